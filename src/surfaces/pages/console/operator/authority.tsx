import type { JSX } from "hono/jsx/jsx-runtime";
import type { Role } from "../../../../identity/scopes.ts";
import { Form } from "../../kit/form.tsx";
import { formatNumber } from "../../kit/format.ts";
import { FormCard, Identifier, Listing, Written } from "../../kit/listing.tsx";
import { Badge, Heading, Time } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import { LIMIT_FIELDS } from "../limit-fields.ts";
import type { View } from "../shell.tsx";
import { Party } from "./party.tsx";

interface Props<Listed> {
  readonly page: Listed | undefined;
  /** The key that a new one would apply to, if any works now. */
  readonly keyId: string | undefined;
}

const TERMS = {
  owner_attestation: { label: "How the owner approved", hint: "" },
  expires_at: { label: "Last day", hint: "Optional. With none, it lasts as long as the key." },
};

export const MANDATE_FIELDS = {
  max_credits_per_opening: { label: "Most credits for one opening", hint: "" },
  max_total_credits: { label: "Most credits in all", hint: "" },
  ...TERMS,
};

type Grant = Output<"listDelegations" | "listMandates">["items"][number];

const TERM_COLUMNS = {
  Key: ({ key_id, participant_id, participant_name }: Grant) => (
    <>
      <Party id={participant_id} name={participant_name} />
      <p class="hint">
        <Identifier of={key_id} />
      </p>
    </>
  ),
  Status: ({ status }: Grant) => <Badge status={status} />,
  Attestation: ({ owner_attestation }: Grant) => <Written text={owner_attestation} />,
  Ends: ({ expires_at }: Grant) => (expires_at ? <Time at={expires_at} /> : "With its key"),
};

export function Delegations({ page, keyId }: Props<Output<"listDelegations">>): JSX.Element {
  return (
    <Listing
      title="Delegations"
      hint="What the owner lets a key do, beyond what it could at activation."
      page={page}
      cursor="delegations"
      columns={{
        Scopes: ({ scopes }) => scopes.join(", "),
        ...TERM_COLUMNS,
        Action: ({ id, status }) =>
          status === "active" && (
            <Form
              operation="revokeDelegation"
              fixed={{ id }}
              folded="Revoke"
              action="Revoke this delegation"
              tone="danger"
            />
          ),
      }}
      whenEmpty="None yet. To answer buyers, a seller needs conversations:open, conversations:read and messages:write."
    >
      {keyId && (
        <Form
          operation="createDelegation"
          fixed={{ key_id: keyId }}
          fields={{ scopes: { hint: "" }, ...TERMS }}
          folded="Record a delegation"
          action="Record the delegation"
        />
      )}
    </Listing>
  );
}

export function Mandates({ page, keyId }: Props<Output<"listMandates">>): JSX.Element {
  return (
    <Listing
      title="Mandates"
      hint="How many credits the owner lets a key spend."
      page={page}
      cursor="mandates"
      columns={{
        Spent: (mandate) =>
          `${formatNumber(mandate.spent_credits)} of ${formatNumber(mandate.max_total_credits)}`,
        "Per opening": ({ max_credits_per_opening }) => `Up to ${formatNumber(max_credits_per_opening)}`,
        ...TERM_COLUMNS,
        Action: ({ id, status }) =>
          status === "active" && (
            <Form
              operation="revokeMandate"
              fixed={{ id }}
              folded="Revoke"
              action="Revoke this mandate"
              tone="danger"
            />
          ),
      }}
      whenEmpty="None yet. Record one so that this seller can pay to open conversations."
    >
      {keyId && (
        <Form
          operation="createMandate"
          fixed={{ key_id: keyId }}
          fields={MANDATE_FIELDS}
          folded="Record a mandate"
          action="Record the mandate"
        />
      )}
    </Listing>
  );
}

export function DealLimit({
  id,
  side,
  limits,
}: {
  id: string;
  side: Role;
  limits: Output<"getDealLimits"> | undefined;
}): JSX.Element {
  return (
    <FormCard
      title="Limit on deals"
      hint="The owner's limit, for all of its agents. Leave it blank for none."
      operation="setDealLimits"
      fixed={{ id }}
      fields={LIMIT_FIELDS[side]}
      initial={limits}
      version={limits?.version}
      action="Set the limit"
    />
  );
}

export async function authorityPage(visit: Visit): Promise<View> {
  const [delegations, mandates] = await Promise.all([
    visit.read("listDelegations", { cursor: visit.parameter("delegations") }),
    visit.read("listMandates", { cursor: visit.parameter("mandates") }),
  ]);
  const content = (
    <>
      <Heading
        title="Authority"
        lead="What owners have allowed, newest first. A participant's page adds to it."
      />
      <Delegations page={delegations} keyId={undefined} />
      <Mandates page={mandates} keyId={undefined} />
    </>
  );
  return { title: "Authority", content };
}
