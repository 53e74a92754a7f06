import type { JSX } from "hono/jsx/jsx-runtime";
import { titled } from "../../../../identity/activation/schemas.ts";
import { ROLES } from "../../../../identity/scopes.ts";
import { Form } from "../../kit/form.tsx";
import { humanize } from "../../kit/format.ts";
import { Identifier, LinkIfAllowed, Listing, Written } from "../../kit/listing.tsx";
import { Badge, Card, Facts, Heading, Time } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { AgentSteps } from "./agent-steps.tsx";
import { Approve, ReplaceKey } from "./approval.tsx";
import { INVITATION_FIELDS } from "./invitations.tsx";
import { chosen, idIn } from "./parameters.ts";

function Changes({ of }: { of: Output<"getSellerInvitation"> }): JSX.Element {
  const [role, fixed] = [titled(of.role), { public_id: of.public_id }];
  return (
    <>
      <Form
        operation={`update${role}Invitation`}
        fixed={fixed}
        fields={INVITATION_FIELDS}
        initial={of}
        folded="Correct the name or address"
        action="Save"
      />
      {of.status === "pending" && (
        <Form
          operation={`cancel${role}Invitation`}
          fixed={fixed}
          folded="Cancel this invitation"
          action="Cancel it for good"
          tone="danger"
        />
      )}
    </>
  );
}

export async function invitation(visit: Visit): Promise<View> {
  const role = chosen(visit, "role", ROLES) ?? "seller";
  const public_id = idIn(visit);
  const [invited, approvals] = await Promise.all([
    visit.read(`get${titled(role)}Invitation`, { public_id }),
    visit.read(`list${titled(role)}Approvals`, { public_id, cursor: visit.parameter("cursor") }),
  ]);
  const { display_name, status, participant_id } = invited;
  const hasEnded = status === "expired" || status === "cancelled";
  const content = (
    <>
      <Heading title={display_name} lead={`${titled(role)} · ${invited.contact_email}`}>
        <Badge status={status} />
      </Heading>
      {hasEnded && (
        <p class="notice wait">
          {`This invitation ${status === "expired" ? "ran out" : "was cancelled"} before its agent activated. Invite the owner again.`}
        </p>
      )}
      <Card title="Invitation">
        <Facts
          of={{
            ID: <Identifier of={public_id} />,
            Invited: <Time at={invited.created_at} />,
            "Activate by": participant_id || status === "cancelled" ? null : <Time at={invited.expires_at} />,
            Participant: participant_id && (
              <LinkIfAllowed href={`/console/participants/${participant_id}`} needs="getParticipant">
                Keys and credits
              </LinkIfAllowed>
            ),
          }}
        />
        {!hasEnded && <Changes of={invited} />}
      </Card>
      {status === "pending" && (
        <div class="columns">
          <Approve invitation={invited} />
          <Card title="The agent's part">
            <AgentSteps invitation={invited} />
          </Card>
        </div>
      )}
      {status === "activated" && <ReplaceKey invitation={invited} />}
      <Listing
        title="Approvals"
        page={approvals}
        columns={{
          Purpose: ({ purpose }) => humanize(purpose),
          Status: (approval) => <Badge status={approval.status} />,
          Attestation: ({ owner_attestation }) => <Written text={owner_attestation} />,
          Recorded: ({ created_at }) => <Time at={created_at} exact />,
        }}
        whenEmpty="None yet. The agent gets no key until its owner's approval is recorded."
      />
    </>
  );
  return { title: display_name, content };
}
