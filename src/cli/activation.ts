import { createHash, randomBytes } from "node:crypto";
import type { z } from "zod";
import type { activationContext } from "../identity/activation/handshake.ts";
import type { Role } from "../identity/scopes.ts";
import { Api, type Server } from "./api.ts";

export type ActivationContext = z.infer<typeof activationContext>;

export interface Redemption {
  readonly api_key: string;
  readonly key_id: string;
  readonly participant_id: string;
  readonly agent_id: string;
  readonly scopes: string[];
  readonly expires_at: string;
}

export interface Approval extends Server {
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
  approval: Approval,
  inspect?: (context: ActivationContext) => void,
): Promise<Redemption> {
  const { origin, witness, role, invitation, token, clientSecret: client_secret } = approval;
  const api = new Api({ origin, witness, authorization: `CAISICO-Activation ${token}` });
  const path = `/api/v1/activation/${role}-invitations/${encodeURIComponent(invitation)}`;
  const { context, context_hash } = await api.request<{ context: ActivationContext; context_hash: string }>(
    "POST",
    `${path}/context`,
    { body: { client_secret } },
  );
  inspect?.(context);
  return api.request("POST", `${path}/redeem`, { body: { client_secret, context_hash } });
}
