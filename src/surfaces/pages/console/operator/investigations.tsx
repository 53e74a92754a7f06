import type { Child } from "hono/jsx";
import { Form } from "../../kit/form.tsx";
import { humanize } from "../../kit/format.ts";
import { Filter, Listing, Written } from "../../kit/listing.tsx";
import { Badge, Heading, Time } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { chosen } from "./parameters.ts";
import { Subject } from "./party.tsx";

const STATUSES = ["open", "closed"] as const;

export const INVESTIGATION_COLUMNS: Record<string, (investigation: Output<"getInvestigation">) => Child> = {
  Reason: ({ id, reason }) => <a href={`/console/investigations/${id}`}>{reason}</a>,
  About: ({ about }) => <Subject of={about} />,
  Status: ({ status }) => <Badge status={status} />,
  Opened: ({ created_at }) => <Time at={created_at} />,
};

export const PROBLEM_COLUMNS: Record<string, (report: Output<"listOutcomes">["items"][number]) => Child> = {
  Note: ({ note }) => <Written text={note ?? "No note"} />,
  From: ({ reported_by }) => humanize(reported_by),
  About: ({ about }) => <Subject of={about} />,
  Action: ({ conversation_id }) => (
    <a href={`/console/investigations?conversation=${conversation_id}`}>Look into it</a>
  ),
  Reported: ({ reported_at }) => <Time at={reported_at} />,
};

export async function investigations(visit: Visit): Promise<View> {
  const conversation_id = visit.parameter("conversation");
  const status = chosen(visit, "status", STATUSES);
  const [page, problems] = await Promise.all([
    visit.read("listInvestigations", { conversation_id, status, cursor: visit.parameter("cursor") }),
    visit.read("listOutcomes", { conversation_id, outcome: "problem", cursor: visit.parameter("problems") }),
  ]);
  const content = (
    <>
      <Heading
        title="Investigations"
        lead={
          conversation_id
            ? "Of one conversation."
            : "Look into how a conversation ended, and record what you find."
        }
      >
        {conversation_id && (
          <a class="button quiet" href="/console/investigations">
            Show all
          </a>
        )}
      </Heading>
      <Listing
        title="Reported problems"
        page={problems}
        cursor="problems"
        columns={PROBLEM_COLUMNS}
        whenEmpty="None. A problem that a buyer or a seller reports will appear here."
      />
      <Listing
        title="Cases"
        page={page}
        filters={<Filter name="status" options={STATUSES} />}
        columns={INVESTIGATION_COLUMNS}
        whenEmpty="None. Open one when a report needs looking into."
      >
        <Form
          operation="openInvestigation"
          fields={{ conversation_id: { hint: "" }, reason: {} }}
          initial={{ conversation_id }}
          folded={conversation_id ? undefined : "Open an investigation"}
          action="Open the investigation"
          next="/console/investigations/{id}"
        />
      </Listing>
    </>
  );
  return { title: "Investigations", content };
}
