import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { ROLES } from "../../../../identity/scopes.ts";
import { formatNumber, humanize } from "../../kit/format.ts";
import { Filter, LinkIfAllowed, Listing, Lookup } from "../../kit/listing.tsx";
import { Badge, Heading, Time } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { chosen } from "./parameters.ts";

const STATUSES = ["active", "suspended"] as const;

export function Standing({ of: { status, key_expired } }: { of: Output<"getParticipant"> }): JSX.Element {
  return status === "active" && key_expired ? (
    <Badge status="stale">Key expired</Badge>
  ) : (
    <Badge status={status} />
  );
}

export const PARTICIPANT_COLUMNS: Record<string, (participant: Output<"getParticipant">) => Child> = {
  Name: ({ id, name, owner, invitation }) => (
    <>
      <a href={`/console/participants/${id}`}>{name}</a>
      <p class="hint">{owner?.email ?? invitation?.contact_email}</p>
    </>
  ),
  Role: (row) => humanize(row.role),
  Status: (row) => <Standing of={row} />,
  Credits: (row) => row.role === "seller" && formatNumber(row.balance),
  Joined: ({ created_at }) => <Time at={created_at} />,
};

export async function participants(visit: Visit): Promise<View> {
  const [role, status] = [chosen(visit, "role", ROLES), chosen(visit, "status", STATUSES)];
  const q = visit.parameter("q");
  const page = await visit.read("listParticipants", { role, status, q, cursor: visit.parameter("cursor") });
  const content = (
    <>
      <Heading
        title="Participants"
        lead="Open one to manage its keys, what its owner allows, and its credits."
      />
      <Listing
        title="Sellers and buyers"
        page={page}
        filters={
          <div class="row">
            <Lookup fields={{ q: "Name, e-mail address or ID" }} action="Search" />
            <Filter name="role" options={ROLES} />
            <Filter name="status" options={STATUSES} />
          </div>
        }
        columns={PARTICIPANT_COLUMNS}
        whenEmpty={
          role || status || q ? (
            "No one matches. Try another filter."
          ) : (
            <span>
              No one has joined.{" "}
              <LinkIfAllowed href="/console/invitations" needs="createSellerInvitation">
                Invite the first seller.
              </LinkIfAllowed>
            </span>
          )
        }
      />
    </>
  );
  return { title: "Participants", content };
}
