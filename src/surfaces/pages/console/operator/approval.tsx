import type { JSX } from "hono/jsx/jsx-runtime";
import { titled } from "../../../../identity/activation/schemas.ts";
import { Form, useAllowed } from "../../kit/form.tsx";
import { FormCard } from "../../kit/listing.tsx";
import { Card } from "../../kit/parts.tsx";
import type { Output } from "../../visit.ts";
import { AgentSteps } from "./agent-steps.tsx";

type Invitation = Output<"getSellerInvitation">;

export const APPROVAL_FIELDS = {
  client_binding_hash: {
    label: "The agent's hash",
    hint: "The 64 characters that the agent sends you",
  },
  owner_attestation: { label: "How the owner approved", hint: "Such as: by telephone on 15 January" },
  self_renew_until: {
    label: "The agent may renew its own key until",
    hint: "Optional, and at most a year away",
  },
};

const TOKEN_HINT = "You get a token to hand to the agent privately. It works once, for 15 minutes.";

export function Approve({ invitation: { role, public_id } }: { invitation: Invitation }): JSX.Element {
  return (
    <FormCard
      title="Record the owner's approval"
      hint={TOKEN_HINT}
      operation={`approve${titled(role)}Invitation`}
      fixed={{ public_id }}
      fields={APPROVAL_FIELDS}
      action="Approve"
    />
  );
}

export function ReplaceKey({ invitation }: { invitation: Invitation }): JSX.Element | null {
  const { role, public_id } = invitation;
  const operation = `approve${titled(role)}Invitation` as const;
  const fields = {
    ...APPROVAL_FIELDS,
    self_renew_until: {
      ...APPROVAL_FIELDS.self_renew_until,
      hint: "At most a year away. Leave it blank to keep a date that is carried over.",
    },
    carry_over: { label: "Carry over delegations, mandates and self-renewal", hint: "" },
  };
  if (!useAllowed(operation)) return null;
  return (
    <Card title="Renew or recover" hint={TOKEN_HINT}>
      <details class="folded">
        <summary>The agent's part</summary>
        <AgentSteps invitation={invitation} />
      </details>
      <Form
        operation={operation}
        fixed={{ public_id, renewal: true }}
        fields={fields}
        initial={{ carry_over: true }}
        folded="Renew a key that is expiring"
        action="Approve the renewal"
      />
      <Form
        operation={operation}
        fixed={{ public_id, recovery: true }}
        fields={fields}
        folded="Recover from a lost or leaked key"
        action="Revoke every key and approve"
        tone="danger"
      />
    </Card>
  );
}
