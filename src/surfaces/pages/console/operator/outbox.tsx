import type { Child } from "hono/jsx";
import { Form } from "../../kit/form.tsx";
import { humanize } from "../../kit/format.ts";
import { Filter, Identifier, Listing } from "../../kit/listing.tsx";
import { Badge, Heading, Time } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { chosen } from "./parameters.ts";

const STATUSES = ["failed", "pending", "sent", "cancelled"] as const;

export const OUTBOX_COLUMNS: Record<string, (item: Output<"retryOutboxItem">) => Child> = {
  Kind: ({ kind }) => humanize(kind),
  About: ({ subject_id }) => <Identifier of={subject_id} />,
  Status: ({ status, last_error }) => (
    <>
      <Badge status={status} />
      {last_error && <p class="hint">{last_error}</p>}
    </>
  ),
  Tries: ({ attempts }) => attempts,
  Queued: ({ created_at }) => <Time at={created_at} exact />,
  Action: ({ id, status }) =>
    (status === "failed" || status === "pending") && (
      <Form operation="retryOutboxItem" fixed={{ id }} action="Retry" tone="quiet" />
    ),
};

export async function outbox(visit: Visit): Promise<View> {
  const status = chosen(visit, "status", STATUSES);
  const page = await visit.read("listOutbox", { status, cursor: visit.parameter("cursor") });
  const content = (
    <>
      <Heading
        title="Outbox"
        lead="Souk tries each message several times. Retry one that failed once its cause is fixed."
      />
      <Listing
        title="E-mail and webhooks"
        page={page}
        filters={<Filter name="status" options={STATUSES} />}
        columns={OUTBOX_COLUMNS}
        whenEmpty={
          status
            ? "Nothing has that status."
            : "Nothing yet. Messages appear once a store sets a webhook or an owner asks for e-mail."
        }
      />
    </>
  );
  return { title: "Outbox", content };
}
