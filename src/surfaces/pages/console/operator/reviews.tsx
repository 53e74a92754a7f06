import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { Form, useAllowed } from "../../kit/form.tsx";
import { formatNumber } from "../../kit/format.ts";
import { Written } from "../../kit/listing.tsx";
import type { Output } from "../../visit.ts";
import { Party } from "./party.tsx";

// What sellers and would-be sellers ask of the operator, each answered where it is listed.

const REASON = { reason: { label: "Reason", hint: "They see it." } };

export const APPLICATION_COLUMNS: Record<string, (application: Output<"approveApplication">) => Child> = {
  Applicant: ({ display_name, email }) => (
    <>
      {display_name}
      <p class="hint">{email}</p>
    </>
  ),
  "In their words": ({ about }) => <Written text={about} />,
  Answer: ({ id }) => <ApplicationAnswer id={id} />,
};

function Decline({
  operation,
  id,
}: {
  operation: "declineApplication" | "declineCreditRequest";
  id: string;
}): JSX.Element {
  return (
    <Form
      operation={operation}
      fixed={{ id }}
      fields={REASON}
      folded="Decline"
      action="Decline"
      tone="danger"
    />
  );
}

function ApplicationAnswer({ id }: { id: string }): JSX.Element {
  const fields = useAllowed("grantCredits") ? { credits: { label: "Credits to start with", hint: "" } } : {};
  return (
    <div class="stack">
      <Form operation="approveApplication" fixed={{ id }} fields={fields} action="Approve" />
      <Decline operation="declineApplication" id={id} />
    </div>
  );
}

export const CREDIT_REQUEST_COLUMNS: Record<string, (request: Output<"approveCreditRequest">) => Child> = {
  Seller: ({ participant_id, seller_name, balance }) => (
    <>
      <Party id={participant_id} name={seller_name} />
      <p class="hint">{formatNumber(balance)} credits left</p>
    </>
  ),
  "In their words": ({ reason }) => <Written text={reason} />,
  Answer: ({ id, amount }) => (
    <div class="stack">
      <Form
        operation="approveCreditRequest"
        fixed={{ id }}
        fields={{ amount: { label: "Credits", hint: "" } }}
        initial={{ amount }}
        action="Grant"
      />
      <Decline operation="declineCreditRequest" id={id} />
    </div>
  ),
};
