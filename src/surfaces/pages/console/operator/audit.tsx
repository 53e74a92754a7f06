import type { JSX } from "hono/jsx/jsx-runtime";
import { humanize, kindOfId } from "../../kit/format.ts";
import { Identifier, Listing, Lookup } from "../../kit/listing.tsx";
import { Heading, Time } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";

function Narrowing({
  by,
  id,
  name,
}: {
  by: string;
  id: string | null;
  name?: string | null;
}): JSX.Element | null {
  return id ? (
    <a href={`/console/audit?${new URLSearchParams({ [by]: id })}`}>{name ?? <Identifier of={id} />}</a>
  ) : null;
}

export async function audit(visit: Visit): Promise<View> {
  const about = visit.parameter("resource_id")?.trim();
  const page = await visit.read("listAuditEvents", {
    key_id: visit.parameter("key_id")?.trim(),
    // A participant's changes are mostly to its keys, grants and offers.
    [about?.startsWith("participant_") ? "participant_id" : "resource_id"]: about,
    cursor: visit.parameter("cursor"),
  });
  const content = (
    <>
      <Heading
        title="Audit log"
        lead="Who changed what, newest first. Follow a name or an ID to see only its changes."
      />
      <Listing
        title="Changes"
        page={page}
        filters={
          <Lookup fields={{ resource_id: "Participant or resource ID", key_id: "Key ID" }} action="Filter" />
        }
        columns={{
          Operation: ({ operation, reason }) => (
            <>
              {humanize(operation.replace(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`))}
              {reason && <p class="hint as-written">{reason}</p>}
            </>
          ),
          By: ({ key_id, principal_name }) => <Narrowing by="key_id" id={key_id} name={principal_name} />,
          Concerns: (row) => (
            <Narrowing by="resource_id" id={row.participant_id} name={row.participant_name} />
          ),
          Resource: ({ resource_id: id, resource_name: name }) => (
            <>
              <Narrowing by="resource_id" id={id} name={name} />
              {name && <p class="hint">{kindOfId(id)}</p>}
            </>
          ),
          When: ({ occurred_at }) => <Time at={occurred_at} exact />,
        }}
        whenEmpty="No change matches. Clear the IDs to see them all."
      />
    </>
  );
  return { title: "Audit log", content };
}
