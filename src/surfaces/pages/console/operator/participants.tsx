import { ROLES } from "../../../../identity/scopes.ts";
import { formatNumber, humanize } from "../../kit/format.ts";
import { Filter, LinkIfAllowed, Listing } from "../../kit/listing.tsx";
import { Badge, Heading, Time } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { chosen } from "./parameters.ts";

const STATUSES = ["active", "suspended"] as const;

export async function participants(visit: Visit): Promise<View> {
  const [role, status] = [chosen(visit, "role", ROLES), chosen(visit, "status", STATUSES)];
  const page = await visit.read("listParticipants", { role, status, cursor: visit.parameter("cursor") });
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
            <Filter name="role" options={ROLES} />
            <Filter name="status" options={STATUSES} />
          </div>
        }
        columns={{
          Name: ({ id, name }) => <a href={`/console/participants/${id}`}>{name}</a>,
          Role: (row) => humanize(row.role),
          Status: (row) => <Badge status={row.status} />,
          Credits: (row) => row.role === "seller" && formatNumber(row.balance),
          Joined: ({ created_at }) => <Time at={created_at} />,
        }}
        whenEmpty={
          role || status ? (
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
