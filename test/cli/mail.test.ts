import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { verifyAttention } from "../../src/client/index.ts";
import { sha256Hex } from "../../src/core/hashes.ts";
import { apiOf, newSellerKey, startServer } from "./support.ts";

async function newBuyerKey(server) {
  const post = (api, path, body) => api.request("POST", `/api/v1/${path}`, { body });
  const operator = apiOf(server, server.operatorKey);
  const owner = { display_name: "Test buyer", contact_email: "buyer@owner.example" };
  const invitation = `buyer-invitations/${(await post(operator, "platform/buyer-invitations", owner)).public_id}`;
  const client_secret = sha256Hex(invitation);
  const terms = { client_binding_hash: sha256Hex(client_secret), owner_attestation: "Approved in a test" };
  const { redemption_token } = await post(operator, `platform/${invitation}/approvals`, terms);
  const agent = apiOf(server, redemption_token, "CAISICO-Activation");
  const { context_hash } = await post(agent, `activation/${invitation}/context`, { client_secret });
  return (await post(agent, `activation/${invitation}/redeem`, { client_secret, context_hash })).api_key;
}

/** E-mail leaves after the answer, so this waits for the file. */
function nthEmail({ data }, position) {
  return vi.waitFor(
    () => {
      const names = readdirSync(join(data, "mail")).filter((name) => name.endsWith(".json"));
      const path = join(data, "mail", names.sort()[position]);
      return { email: JSON.parse(readFileSync(path, "utf8")), mode: statSync(path).mode & 0o777 };
    },
    { timeout: 30_000 },
  );
}

it("writes each e-mail to the data folder, with an artifact that its own keys verify", async () => {
  const server = await startServer(["--empty"]);
  onTestFinished(() => server.stop());
  const seller = apiOf(server, await newSellerKey(server));
  await seller.request("POST", "/api/v1/my/notification-email/verification", { body: {} });
  const { email, mode } = await nthEmail(server, 0);
  expect(Object.keys(email)).toEqual(["to", "subject", "text", "html"]);
  expect([email.to, mode]).toEqual([expect.stringMatching(/@owner\.example$/), 0o600]);
  const token = /confirm\?token=(\w+)/.exec(email.text)[1];
  await apiOf(server).request("POST", "/api/v1/notification-email/confirm", {
    body: { token, consent: true },
  });

  const offer = { title: "A bicycle", category: "bicycles", location: { country: "NL" }, publish: true };
  const { public_id } = await seller.request("POST", "/api/v1/my/offers", { body: offer });
  const buyer = apiOf(server, await newBuyerKey(server));
  await buyer.request("POST", `/api/v1/offers/${public_id}/contact-requests`, {
    body: { message: "Which size?" },
  });
  const artifact = /^eyJ\S+$/m.exec((await nthEmail(server, 1)).email.text)[0];
  const { notification_audience: audience } = await seller.request("GET", "/api/v1/me");
  const { jti } = await verifyAttention(artifact, { origin: server.origin, audience });
  const { contact_request } = await seller.request("GET", `/api/v1/my/notifications/${jti}`);
  expect(contact_request.message).toBe("Which size?");

  const { NOTIFICATION_SIGNING_KEY } = JSON.parse(readFileSync(join(server.data, "secrets.json"), "utf8"));
  for (const secret of [token, JSON.parse(NOTIFICATION_SIGNING_KEY).d]) {
    expect(server.output.stdout + server.output.stderr).not.toContain(secret);
  }
});

it("runs with the sender unset", async () => {
  const server = await startServer(["--empty", "--set", "EMAIL_FROM="]);
  onTestFinished(() => server.stop());
  const { capabilities } = await apiOf(server).request("GET", "/api/v1/status");
  expect(capabilities.notification_email.state).toBe("unavailable");
  expect(capabilities.authenticated_contact_requests.state).toBe("implemented_conditional");
});
