import { env } from "cloudflare:workers";
import { currentInstant } from "../../src/core/clock.ts";
import { commit } from "../../src/core/database/batch.ts";
import { Connection } from "../../src/core/database/connection.ts";
import { openPlanner } from "../../src/core/database/reader.ts";
import { sha256Hex } from "../../src/core/hashes.ts";
import { appointAdministrator } from "../../src/identity/operators/administrator.ts";
import { ok } from "./http.ts";

export async function newAdministrator() {
  const connection = new Connection(env.DB);
  const { secret, writes } = appointAdministrator(openPlanner(connection), currentInstant());
  await commit(connection, { writes });
  return { api_key: secret };
}

export async function newOperator(admin, permissions, scopes = permissions) {
  const operator = await ok(admin, "createOperator", { name: "Desk", permissions });
  const key = await ok(admin, "createOperatorKey", { id: operator.id, scopes });
  return { ...operator, key_id: key.id, api_key: key.api_key };
}

export function invite(admin, role = "Seller") {
  const owner = crypto.randomUUID();
  return ok(admin, `create${role}Invitation`, {
    display_name: `${role} ${owner}`,
    contact_email: `${owner}@owner.example`,
  });
}

/** An approved invitation, as the agent holds it: usable as `as`, with the `input` of the context call. */
export async function approve(admin, invitation, terms = {}, role = "Seller") {
  const client_secret = sha256Hex(crypto.randomUUID());
  const approval = await ok(admin, `approve${role}Invitation`, {
    public_id: invitation.public_id,
    client_binding_hash: sha256Hex(client_secret),
    owner_attestation: "Approved in a test",
    ...terms,
  });
  const agent = { ...approval, authorization: `CAISICO-Activation ${approval.redemption_token}` };
  const input = { public_id: invitation.public_id, client_secret };
  const { context, context_hash } = await ok(agent, `read${role}ActivationContext`, input);
  return { ...agent, context, input, redemption: { ...input, context_hash } };
}

export async function activate(admin, invitation, terms = {}, role = "Seller") {
  const agent = await approve(admin, invitation, terms, role);
  return { ...(await ok(agent, `redeem${role}Invitation`, agent.redemption)), invitation };
}

export async function newSeller(admin, terms) {
  return activate(admin, await invite(admin), terms);
}

export async function newBuyer(admin) {
  return activate(admin, await invite(admin, "Buyer"), {}, "Buyer");
}
