import { createHash, randomBytes } from "node:crypto";
import type { z } from "zod";
import type { Output } from "../client/operations.ts";
import type { Souk } from "../client/souk.ts";
import type { activationContext } from "../identity/activation/handshake.ts";
import type { Role } from "../identity/scopes.ts";

export type ActivationContext = z.infer<typeof activationContext>;

export type Redemption = Output<"redeemSellerInvitation">;

/** A role as the ids of its operations spell it. */
export const TITLES = { seller: "Seller", buyer: "Buyer" } as const;

export interface Approval {
  readonly role: Role;
  readonly invitation: string;
  readonly token: string;
  readonly clientSecret: string;
}

export function newClientSecret(): string {
  return randomBytes(32).toString("hex");
}

export function bindingHash(clientSecret: string): string {
  return createHash("sha256").update(clientSecret).digest("hex");
}

/** The agent's half of the handshake. `inspect` sees the terms first, and throws to decline them. */
export async function redeem(
  souk: Souk,
  { role, invitation, token, clientSecret }: Approval,
  inspect?: (context: ActivationContext) => void,
): Promise<Redemption> {
  const agent = souk.with({ key: token, scheme: "CAISICO-Activation" });
  const claim = { public_id: invitation, client_secret: clientSecret };
  const { context, context_hash } = await agent.call(`read${TITLES[role]}ActivationContext`, claim);
  inspect?.(context);
  return agent.call(`redeem${TITLES[role]}Invitation`, { ...claim, context_hash });
}
