import { createHmac } from "node:crypto";
import { apiOf } from "../cli/support.ts";

async function newApp(server, role) {
  const operator = apiOf(server, server.operatorKey);
  const app = await operator.post("/api/v1/platform/exchange-apps", { name: `A ${role}`, role });
  const owner = apiOf(server, app.console_key);
  const goLive = async () =>
    apiOf(server, (await owner.post("/api/aix/account/keys", { environment: "live" })).api_key);
  const path = `/api/v1/platform/exchange-apps/${app.id}`;
  return { operator, owner, path, sandbox: apiOf(server, app.test_key), goLive };
}

export async function reportHandoff(api, destination_url) {
  const session_id = crypto.randomUUID();
  const task = { category: "Hiking boots", summary: "Waterproof hiking boots for long autumn walks." };
  await api.post("/api/aix/intents", { session_id, task, country: "US" });
  return api.post("/api/aix/handoffs", { session_id, destination_url });
}

export async function newPublisher(server) {
  const { owner, sandbox, goLive } = await newApp(server, "publisher");
  await reportHandoff(sandbox, "https://store.example/");
  return { owner, sandbox, live: await goLive() };
}

/** Live, with the domain `localhost`. It is the client of its live key, and `owner` that of its console key. */
export async function newStore(server) {
  const { operator, owner, path, sandbox, goLive } = await newApp(server, "receiver");
  const { receipt_id } = await sandbox.post("/api/aix/test-deliveries");
  const { reference } = await sandbox.get(`/api/aix/deliveries/${receipt_id}`);
  const { receiver_secret } = await sandbox.get("/api/aix/receiver/config");
  const payload = {
    schema_version: "aix.delivery-ack.v1",
    reference,
    event: "verified",
    application: "none",
    occurred_at: new Date().toISOString(),
  };
  const signature = createHmac("sha256", Buffer.from(receiver_secret, "hex"))
    .update(`aix-ack-v1\n${JSON.stringify(payload)}`)
    .digest("hex");
  await sandbox.post("/api/aix/deliveries/ack", { payload, signature });
  await operator.request("PATCH", path, { body: { billing_status: "active" } });
  await operator.post(`${path}/domains`, { domain: "localhost", attestation: "The store in this test" });
  const campaign = { name: "Boots", price_cents: 50, monthly_budget_cents: 10_000, min_quality: 0 };
  await owner.post("/api/aix/account/campaigns", campaign);
  return Object.assign(await goLive(), { owner });
}
