import type { Child } from "hono/jsx";
import { invitationSchema, titled } from "../../../../identity/activation/schemas.ts";
import { ROLES } from "../../../../identity/scopes.ts";
import { Filter, FormCard, Listing } from "../../kit/listing.tsx";
import { Badge, Heading, Time } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { chosen } from "./parameters.ts";

const STATUSES = invitationSchema.shape.status.options;

export const INVITATION_FIELDS = {
  display_name: { label: "Name", hint: "" },
  contact_email: { label: "Owner's e-mail", hint: "" },
};

export const INVITATION_COLUMNS: Record<string, (invitation: Output<"getSellerInvitation">) => Child> = {
  Name: ({ role, public_id, display_name }) => (
    <a href={`/console/invitations/${role}/${public_id}`}>{display_name}</a>
  ),
  Owner: ({ contact_email }) => contact_email,
  Status: ({ status }) => <Badge status={status} />,
  Invited: ({ created_at }) => <Time at={created_at} />,
};

export async function invitations(visit: Visit): Promise<View> {
  const role = chosen(visit, "role", ROLES) ?? "seller";
  const status = chosen(visit, "status", STATUSES);
  const page = await visit.readIfAllowed(`list${titled(role)}Invitations`, {
    status,
    cursor: visit.parameter("cursor"),
  });
  const content = (
    <>
      <Heading
        title="Invitations"
        lead="Invite an owner, then record their approval of the agent that acts for them."
      >
        <Filter name="role" options={ROLES} usual="seller" />
      </Heading>
      <FormCard
        title={`Invite a ${role}`}
        operation={`create${titled(role)}Invitation`}
        fields={INVITATION_FIELDS}
        action="Invite"
        next={page && `/console/invitations/${role}/{public_id}`}
      />
      <Listing
        title={`${titled(role)}s invited`}
        page={page}
        filters={<Filter name="status" options={STATUSES} />}
        columns={INVITATION_COLUMNS}
        whenEmpty={
          status ? `No invitation is ${status}.` : `No ${role} has been invited. Start with the form above.`
        }
      />
    </>
  );
  return { title: "Invitations", content };
}
