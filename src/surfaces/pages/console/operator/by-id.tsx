import type { JSX } from "hono/jsx/jsx-runtime";
import { isIdField } from "../../kit/fields.ts";
import type { FormProps, Wording } from "../../kit/form.tsx";
import { allows, Form } from "../../kit/form.tsx";
import { kindOfId } from "../../kit/format.ts";
import { Lookup } from "../../kit/listing.tsx";
import { Card, Heading } from "../../kit/parts.tsx";
import type { Input, OperationId, Visit } from "../../visit.ts";
import { operationNamed } from "../../visit.ts";
import { LIMIT_FIELDS } from "../limit-fields.ts";
import type { View } from "../shell.tsx";
import { APPROVAL_FIELDS } from "./approval.tsx";
import { MANDATE_FIELDS } from "./authority.tsx";
import { GRANT_FIELDS } from "./grants.tsx";
import { INVITATION_FIELDS } from "./invitations.tsx";

// A form usually stands beside what it changes. A key that may change a thing but not read it gets the form here.

type Asked = { readonly [Id in OperationId]?: readonly (keyof Input<Id>)[] };

const APPROVAL = [
  "public_id",
  "client_binding_hash",
  "owner_attestation",
  "renewal",
  "recovery",
  "self_renew_until",
] as const;
const INVITATION = ["public_id", "display_name", "contact_email"] as const;
const FINDING = ["investigation_id", "finding_id"] as const;

/** The reads that lead to some forms, and what those forms must ask without them. */
const FORMS: readonly [usuallyAfter: readonly OperationId[], forms: Asked][] = [
  [
    ["listSellerInvitations"],
    {
      approveSellerInvitation: APPROVAL,
      approveBuyerInvitation: APPROVAL,
      updateSellerInvitation: INVITATION,
      updateBuyerInvitation: INVITATION,
      cancelSellerInvitation: ["public_id"],
      cancelBuyerInvitation: ["public_id"],
      approveApplication: ["id"],
      declineApplication: ["id", "reason"],
    },
  ],
  [
    ["getParticipant"],
    {
      setParticipantStatus: ["id", "status", "reason"],
      setDealLimits: ["id", "max_price", "max_discount_percent", "from_current_prices"],
      grantCredits: ["invitation_public_id", "amount", "grant_reference", "reason"],
      createClaimCode: ["id"],
      eraseAccount: ["id", "reason"],
    },
  ],
  [
    ["getParticipant", "listMandates"],
    {
      createDelegation: ["key_id", "scopes", "owner_attestation", "expires_at"],
      createMandate: [
        "key_id",
        "max_credits_per_opening",
        "max_total_credits",
        "owner_attestation",
        "expires_at",
      ],
    },
  ],
  [["listMandates"], { revokeDelegation: ["id"], revokeMandate: ["id"] }],
  [["listKeys"], { revokeKey: ["key_id"] }],
  [["listGrants"], { reverseGrant: ["grant_id", "amount", "reference", "reason"] }],
  [["listOutbox"], { retryOutboxItem: ["id"] }],
  [
    ["listInvestigations"],
    {
      openInvestigation: ["conversation_id", "reason"],
      closeInvestigation: ["investigation_id"],
      closeReport: ["id", "resolution"],
      addEvidence: ["investigation_id", "content", "references"],
      recordFinding: ["investigation_id", "determination", "statement", "evidence_ids"],
      finalizeFinding: FINDING,
      supersedeFinding: [...FINDING, "determination", "statement", "evidence_ids"],
      withdrawFinding: [...FINDING, "reason"],
    },
  ],
  [
    ["listApps"],
    {
      updateApp: ["id", "status", "billing_status"],
      replaceConsoleKey: ["id"],
      vouchForDomain: ["id", "domain", "attestation"],
      removeAppDomain: ["id", "domain"],
      recordSettlement: ["id", "kind", "amount_cents", "reference"],
      reverseSettlement: ["id", "settlement_id", "reason"],
    },
  ],
  [["listOperators"], { createOperatorKey: ["id", "scopes"], updateOperator: ["id", "status"] }],
];

/** As the forms on other pages word these fields. */
const WORDING: Readonly<Record<string, Wording>> = {
  ...INVITATION_FIELDS,
  ...MANDATE_FIELDS,
  ...APPROVAL_FIELDS,
  ...GRANT_FIELDS,
  ...LIMIT_FIELDS.buyer,
  ...LIMIT_FIELDS.seller,
  content: { label: "What you learned" },
  evidence_ids: { label: "Evidence relied on", hint: "IDs, one a line" },
};

/** An ID is labelled by whose it is, which its example tells. */
function wordingOf(operation: OperationId, name: string): Wording {
  if (!isIdField(name)) return WORDING[name] ?? {};
  const { example, input } = operationNamed(operation);
  const { description = "" } = input.shape[name].meta() ?? {};
  const saysNoMore = /^The \w+'s id$/.test(description);
  return { label: `${kindOfId(String(example[name]))} ID`, hint: saysNoMore ? "" : description };
}

function formsFor(scopes: readonly string[]): FormProps<OperationId>[] {
  return FORMS.filter(([reads]) => !reads.every((read) => allows(scopes, read)))
    .flatMap(([, forms]) => Object.entries(forms) as [OperationId, readonly string[]][])
    .filter(([operation]) => allows(scopes, operation))
    .map(([operation, names]) => {
      const { summary } = operationNamed(operation);
      const fields = Object.fromEntries(names.map((name) => [name, wordingOf(operation, name)]));
      const fixed = operation === "grantCredits" ? ({ credit_class: "promotional" } as const) : {};
      return { operation, fixed, fields, folded: summary, action: summary };
    });
}

function exportsById(scopes: readonly string[]): boolean {
  return allows(scopes, "exportAccount") && !allows(scopes, "listOwners");
}

export function actsById(scopes: readonly string[]): boolean {
  return formsFor(scopes).length > 0 || exportsById(scopes);
}

function Export({ id }: { id: string | undefined }): JSX.Element {
  return (
    <Card title="Export an account">
      <Lookup fields={{ account: "ID of the owner or participant" }} action="Find" />
      {id && (
        <a href={`/console/accounts/${encodeURIComponent(id.trim())}/export.json`}>Download their data</a>
      )}
    </Card>
  );
}

export async function byId(visit: Visit): Promise<View> {
  const { scopes } = await visit.read("getOperatorMe", {});
  const forms = formsFor(scopes);
  const content = (
    <>
      <Heading
        title="Act by ID"
        lead="Your key may change these things but not list them, so a colleague gives you the ID."
      />
      {forms.length > 0 && (
        <Card title="Changes">
          {forms.map((form) => (
            <Form {...form} />
          ))}
        </Card>
      )}
      {exportsById(scopes) && <Export id={visit.parameter("account")} />}
    </>
  );
  return { title: "Act by ID", content };
}
