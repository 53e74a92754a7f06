import type { JSX } from "hono/jsx/jsx-runtime";
import { allows, Form } from "../../kit/form.tsx";
import { formatNumber, humanize } from "../../kit/format.ts";
import { FormCard, Identifier, LinkIfAllowed, Listing } from "../../kit/listing.tsx";
import { Card, Facts, Heading, Time } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { ReplaceKey } from "./approval.tsx";
import { DealLimit, Delegations, Mandates } from "./authority.tsx";
import { GRANT_COLUMNS, GRANT_FIELDS } from "./grants.tsx";
import { KEY_COLUMNS, statusOf } from "./keys.tsx";
import { Ownership } from "./owners.tsx";
import { idIn } from "./parameters.ts";
import { Standing } from "./participants.tsx";

function Suspension({ of: { id, status, version } }: { of: Output<"getParticipant"> }): JSX.Element {
  const shared = {
    title: "Suspension",
    operation: "setParticipantStatus",
    fields: { reason: {} },
    version,
  } as const;
  return status === "active" ? (
    <FormCard
      {...shared}
      hint="Its keys stop working until it is reinstated."
      fixed={{ id, status: "suspended" }}
      folded="Suspend this participant"
      action="Suspend"
      tone="danger"
    />
  ) : (
    <FormCard {...shared} fixed={{ id, status: "active" }} action="Reinstate" />
  );
}

export async function participant(visit: Visit): Promise<View> {
  const id = idIn(visit);
  const [{ scopes }, profile, limits, keys, delegations, mandates] = await Promise.all([
    visit.read("getOperatorMe", {}),
    visit.read("getParticipant", { id }),
    visit.readIfAllowed("getDealLimits", { id }),
    visit.readIfAllowed("listKeys", { principal_id: id, cursor: visit.parameter("keys") }),
    visit.readIfAllowed("listDelegations", { participant_id: id, cursor: visit.parameter("delegations") }),
    visit.readIfAllowed("listMandates", { participant_id: id, cursor: visit.parameter("mandates") }),
  ]);
  const { name, role, status, invitation } = profile;
  const invitation_public_id = role === "seller" ? invitation?.public_id : undefined;
  const grants = invitation_public_id
    ? await visit.readIfAllowed("listGrants", { invitation_public_id, cursor: visit.parameter("grants") })
    : undefined;
  const keyPage = keys ?? { items: profile.keys, next_cursor: null };
  const mainKey = [...profile.keys, ...keyPage.items].find(
    (key) => key.kind === "participant" && !key.parent_key_id && statusOf(key) === "active",
  );
  const content = (
    <>
      <Heading
        title={name}
        lead={`${humanize(role)} · ${profile.owner?.email ?? invitation?.contact_email ?? "enrolled with a Passport"}`}
      >
        <Standing of={profile} />
      </Heading>
      {status === "suspended" && <p class="notice bad as-written">{`Suspended: ${profile.status_reason}`}</p>}
      <Facts
        kind="figures"
        of={{
          Credits: role === "seller" ? formatNumber(profile.balance) : null,
          "Key works until": mainKey ? <Time at={mainKey.expires_at} /> : "No live key",
          Joined: <Time at={profile.created_at} />,
        }}
      />
      <Card title="Details">
        <Facts
          of={{
            ID: <Identifier of={id} />,
            Invitation: invitation && (
              <LinkIfAllowed
                href={`/console/invitations/${role}/${invitation.public_id}`}
                needs="getSellerInvitation"
              >
                <Identifier of={invitation.public_id} />
              </LinkIfAllowed>
            ),
            History: allows(scopes, "listAuditEvents") ? (
              <a href={`/console/audit?resource_id=${id}`}>Its changes in the audit log</a>
            ) : null,
          }}
        />
      </Card>
      <Listing
        title="Keys"
        page={keyPage}
        cursor="keys"
        columns={KEY_COLUMNS}
        whenEmpty="Its agent has not asked for a key yet."
      />
      <Delegations page={delegations} keyId={mainKey?.id} />
      {role === "seller" && <Mandates page={mandates} keyId={mainKey?.id} />}
      <DealLimit id={id} side={role} limits={limits} />
      <Listing
        title="Grants"
        hint="Open a grant to reverse it."
        page={grants}
        cursor="grants"
        columns={GRANT_COLUMNS}
        whenEmpty="None yet. Grant credits so that a mandate has something to spend."
      >
        <Form
          operation="grantCredits"
          fixed={{ invitation_public_id, credit_class: "promotional" }}
          fields={GRANT_FIELDS}
          folded="Grant credits"
          action="Grant"
        />
      </Listing>
      {invitation && <ReplaceKey invitation={invitation} />}
      <Ownership of={profile} />
      <Suspension of={profile} />
    </>
  );
  return { title: name, content };
}
