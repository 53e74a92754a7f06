import { titled } from "../../../../identity/activation/schemas.ts";
import { ROLES } from "../../../../identity/scopes.ts";
import { humanize } from "../../kit/format.ts";
import { Identifier, LinkIfAllowed, Listing, Written } from "../../kit/listing.tsx";
import { Badge, Card, Copyable, Facts, Heading, Time } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { Approve, ReplaceKey } from "./approval.tsx";
import { chosen, idIn } from "./parameters.ts";

export async function invitation(visit: Visit): Promise<View> {
  const role = chosen(visit, "role", ROLES) ?? "seller";
  const public_id = idIn(visit);
  const [invited, approvals] = await Promise.all([
    visit.read(`get${titled(role)}Invitation`, { public_id }),
    visit.read(`list${titled(role)}Approvals`, { public_id, cursor: visit.parameter("cursor") }),
  ]);
  const { display_name, status, participant_id } = invited;
  const activate = `npx souk activate --role ${role}`;
  const content = (
    <>
      <Heading title={display_name} lead={`${titled(role)} · ${invited.contact_email}`}>
        <Badge status={status} />
      </Heading>
      {status === "expired" && (
        <p class="notice wait">This invitation ran out before its agent activated. Invite the owner again.</p>
      )}
      <Card title="Invitation">
        <Facts
          of={{
            ID: <Identifier of={public_id} />,
            Invited: <Time at={invited.created_at} />,
            "Activate by": participant_id ? null : <Time at={invited.expires_at} />,
            Participant: participant_id && (
              <LinkIfAllowed href={`/console/participants/${participant_id}`} needs="getParticipant">
                Keys and credits
              </LinkIfAllowed>
            ),
          }}
        />
      </Card>
      {status === "pending" && (
        <div class="columns">
          <Approve invitation={invited} />
          <Card title="The agent's part">
            <p>First it runs this, and sends you the hash that is printed.</p>
            <Copyable text={activate} label="the first command" />
            <p>Then it runs this, and enters the token that you hand it.</p>
            <Copyable text={`${activate} ${public_id}`} label="the second command" />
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
