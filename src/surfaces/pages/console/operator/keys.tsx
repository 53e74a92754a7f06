import type { Child } from "hono/jsx";
import { currentInstant } from "../../../../core/clock.ts";
import { keyStatus } from "../../../../identity/keys/status.ts";
import { Form } from "../../kit/form.tsx";
import { Identifier, Listing, Lookup } from "../../kit/listing.tsx";
import { Badge, Heading, Time } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";

type Key = Output<"getKey">;

export function statusOf(key: Key): ReturnType<typeof keyStatus> {
  return keyStatus(key, currentInstant());
}

export const KEY_COLUMNS: Record<string, (key: Key) => Child> = {
  Key: ({ id, kind, label, parent_key_id }) => (
    <>
      <Identifier of={id} />
      {kind === "connection" && <p class="hint">{`Connected by its owner: ${label}`}</p>}
      {parent_key_id && <p class="hint">{label ? `Narrower: ${label}` : "Narrower"}</p>}
    </>
  ),
  Status: (key) => <Badge status={statusOf(key)} />,
  Scopes: ({ scopes }) => (
    <details>
      <summary>{scopes.length === 1 ? "1 scope" : `${scopes.length} scopes`}</summary>
      <p class="hint">{scopes.join(", ")}</p>
    </details>
  ),
  Issued: ({ created_at }) => <Time at={created_at} />,
  Expires: ({ expires_at }) => (expires_at ? <Time at={expires_at} /> : "Never"),
  Action: (key) =>
    statusOf(key) === "active" && (
      <Form
        operation="revokeKey"
        fixed={{ key_id: key.id }}
        folded="Revoke"
        action="Revoke this key for good"
        tone="danger"
      />
    ),
};

export async function keysPage(visit: Visit): Promise<View> {
  const principal_id = visit.parameter("holder")?.trim();
  const page = await visit.read("listKeys", { principal_id, cursor: visit.parameter("cursor") });
  const content = (
    <>
      <Heading title="Keys" lead="Keys of every kind, newest first. Souk keeps none of their secrets." />
      <Listing
        title="Issued"
        page={page}
        filters={<Lookup fields={{ holder: "Holder's ID" }} action="Filter" />}
        columns={{ Holder: ({ principal_name }) => principal_name, ...KEY_COLUMNS }}
        whenEmpty="That holder has no key."
      />
    </>
  );
  return { title: "Keys", content };
}
