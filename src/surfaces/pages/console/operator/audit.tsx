import type { JSX } from "hono/jsx/jsx-runtime";
import { Identifier, Listing, Lookup } from "../../kit/listing.tsx";
import { Heading, Time } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";

function Narrowing({ by, id }: { by: string; id: string }): JSX.Element {
  return (
    <a href={`/console/audit?${new URLSearchParams({ [by]: id })}`}>
      <Identifier of={id} />
    </a>
  );
}

export async function audit(visit: Visit): Promise<View> {
  const page = await visit.read("listAuditEvents", {
    key_id: visit.parameter("key_id")?.trim(),
    resource_id: visit.parameter("resource_id")?.trim(),
    cursor: visit.parameter("cursor"),
  });
  const content = (
    <>
      <Heading
        title="Audit log"
        lead="Who changed what, newest first. Follow an ID to see only its changes."
      />
      <Listing
        title="Changes"
        page={page}
        filters={<Lookup fields={{ resource_id: "Resource ID", key_id: "Key ID" }} action="Filter" />}
        columns={{
          Operation: ({ operation, reason }) => (
            <>
              {operation}
              {reason && <p class="hint as-written">{reason}</p>}
            </>
          ),
          Resource: ({ resource_id }) => <Narrowing by="resource_id" id={resource_id} />,
          Key: ({ key_id }) => (key_id ? <Narrowing by="key_id" id={key_id} /> : "None"),
          When: ({ occurred_at }) => <Time at={occurred_at} exact />,
        }}
        whenEmpty="No change matches. Clear the IDs to see them all."
      />
    </>
  );
  return { title: "Audit log", content };
}
