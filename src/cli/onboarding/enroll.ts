import type { z } from "zod";
import type { Souk } from "../../client/index.ts";
import type { invitationSchema } from "../../identity/activation/schemas.ts";
import type { Role } from "../../identity/scopes.ts";
import { bindingHash, newClientSecret, type Redemption, redeem, TITLES } from "../activation.ts";
import type { Resource } from "./step.ts";

export type Invitation = z.infer<typeof invitationSchema>;

export interface Invitee {
  readonly role: Role;
  readonly name: string;
  readonly email: string;
}

export function invite(
  operator: Souk,
  { role, name, email }: Invitee,
  idempotencyKey?: string,
): Promise<Invitation> {
  return operator.call(
    `create${TITLES[role]}Invitation`,
    { display_name: name, contact_email: email },
    { idempotencyKey },
  );
}

export function approve(
  operator: Souk,
  { role, public_id }: Invitation,
  client_binding_hash: string,
  owner_attestation: string,
): Promise<Resource & { redemption_token: string }> {
  return operator.call(`approve${TITLES[role]}Invitation`, {
    public_id,
    client_binding_hash,
    owner_attestation,
  });
}

/** Both halves of activation in one process, for made-up participants. A real agent keeps its secret to itself. */
export async function enroll(
  operator: Souk,
  invitee: Invitee,
  attestation: string,
): Promise<Redemption & { invitation: string }> {
  const invited = await invite(operator, invitee);
  const clientSecret = newClientSecret();
  const { redemption_token: token } = await approve(
    operator,
    invited,
    bindingHash(clientSecret),
    attestation,
  );
  const { public_id: invitation, role } = invited;
  return { ...(await redeem(operator, { role, invitation, token, clientSecret })), invitation };
}
