import { type ReceiverConfig, signAcknowledgment } from "../../client/index.ts";
import type { Api } from "../api.ts";
import { Failure } from "../failure.ts";
import { CAMPAIGN, connectPublisher, connectStore, newKey, openStore, registerApp } from "../samples/apps.ts";
import { type StoreServer, startStore } from "./store.ts";
import type { Stage } from "./story.ts";

interface Party {
  readonly id: string;
  /** Under the console key. */
  readonly owner: Api;
  /** Under the live key. */
  readonly api: Api;
}

interface Scene extends Stage {
  readonly publisher: Party;
  readonly store: Party;
  readonly domain: string;
  readonly session_id: string;
}

interface Totals {
  readonly charged_cents: number;
  readonly earned_cents: number;
}

async function setScene(stage: Stage): Promise<Scene> {
  const { operator, say } = stage;
  say("Now the intent exchange. The operator registers an assistant's publisher and a store.");
  const publisher = await registerApp(operator, { name: "Demo publisher", role: "publisher" });
  const store = await registerApp(operator, { name: "Demo store", role: "receiver" });

  say(
    "Each becomes Connected in the sandbox: one hands off a shopper, the other acknowledges a test delivery.",
  );
  await connectPublisher(operator.withKey(publisher.test_key));
  await connectStore(operator.withKey(store.test_key));

  say("The operator vouches for the store's domain and turns its billing on. The store starts a campaign.");
  // A domain has one owner, so each run needs its own.
  const domain = `demo-${store.id.slice(-8)}.example`;
  await openStore(operator, store, domain);

  say("Both owners take a live key.");
  const goLive = async ({ id, console_key }: typeof store): Promise<Party> => {
    const owner = operator.withKey(console_key);
    return { id, owner, api: owner.withKey(await newKey(owner, "live")) };
  };
  const parties = { publisher: await goLive(publisher), store: await goLive(store) };
  return { ...stage, ...parties, domain, session_id: crypto.randomUUID() };
}

async function handOff({ publisher, domain, session_id, say }: Scene): Promise<string> {
  say("A shopper writes to the assistant, which shares the request and links to the store. That is free.");
  const message = "I need waterproof hiking boots in a wide fit, under $180";
  await publisher.api.post("/api/aix/intents", { session_id, message, country: "US" });
  const { handoff_id, status } = await publisher.api.post<{ handoff_id: string; status: string }>(
    "/api/aix/handoffs",
    { session_id, destination_url: `https://${domain}/boots`, consent: "granted" },
  );
  if (status !== "delivers_on_click") throw new Failure(`The handoff's status is ${status}.`);
  return handoff_id;
}

async function redeem({ store, say }: Scene, handoffId: string): Promise<void> {
  say("The handoff reaches the store's checkout. The store redeems it, and then again by mistake.");
  const send = (): Promise<{ reason?: string }> =>
    store.api.post(`/api/aix/handoffs/${handoffId}/redeem`, { via: "checkout", order_id: "1042" });
  const { reason } = await send();
  if (reason) throw new Failure(`The redemption was refused: ${reason}.`);
  await send();
}

async function sell({ store, say }: Scene, webhook: StoreServer, config: ReceiverConfig): Promise<string> {
  const { reference, context } = await webhook.firstDelivery();
  say(
    `The store's webhook got a receipt, which verifies against /.well-known/jwks.json: "${context.summary}"`,
  );
  say("The webhook answered with a signed acknowledgment. Posting it too is safe. The store reports a sale.");
  const path = `/api/aix/deliveries/${reference.receipt_id}`;
  await store.api.post("/api/aix/deliveries/ack", signAcknowledgment(reference, config));
  await store.api.post(`${path}/outcome`, { converted: true, order_value_cents: 15_900 });
  const { status } = await store.api.get<{ status: string }>(`${path}/status`);
  say(`The delivery is ${status}.`);
  return reference.receipt_id;
}

async function readStatements({ publisher, store }: Scene): Promise<Totals> {
  const total = async ({ owner }: Party): Promise<number> =>
    (await owner.get<{ total_cents: number }>("/api/aix/account/statement")).total_cents;
  return { charged_cents: await total(store), earned_cents: await total(publisher) };
}

async function account(scene: Scene): Promise<Totals> {
  scene.say("Both owners read their statements.");
  const totals = await readStatements(scene);
  const { charged_cents, earned_cents } = totals;
  if (charged_cents !== CAMPAIGN.price_cents)
    throw new Failure(`A delivery priced at ${CAMPAIGN.price_cents} cents was charged ${charged_cents}.`);
  scene.say(`The store was charged ${charged_cents} cents, once. The publisher earned ${earned_cents}.`);
  return totals;
}

async function forget(scene: Scene, before: Totals): Promise<number> {
  const { publisher, session_id, say } = scene;
  say("The shopper asks to be forgotten.");
  const { receipts_cleared } = await publisher.api.post<{ receipts_cleared: number }>(
    "/api/aix/privacy/delete",
    { session_id },
  );
  if (JSON.stringify(await readStatements(scene)) !== JSON.stringify(before))
    throw new Failure("The deletion changed a statement.");
  say(`Receipts erased: ${receipts_cleared}. The statements are unchanged.`);
  return receipts_cleared;
}

export async function playExchange(stage: Stage): Promise<object> {
  const scene = await setScene(stage);
  const { store, say } = scene;
  say("The store reads its secret, and opens a webhook on this machine.");
  const config = await store.api.get<ReceiverConfig>("/api/aix/receiver/config");
  const webhook = await startStore(config);
  try {
    await store.owner.request("PUT", "/api/aix/account/webhooks/live", { body: { url: webhook.url } });
    await redeem(scene, await handOff(scene));
    const receipt_id = await sell(scene, webhook, config);
    const totals = await account(scene);
    return { store_id: store.id, receipt_id, ...totals, receipts_cleared: await forget(scene, totals) };
  } finally {
    webhook.close();
  }
}
