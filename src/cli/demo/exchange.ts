import type { Souk } from "../../client/index.ts";
import { type Output, type ReceiverConfig, signAcknowledgment } from "../../client/index.ts";
import { Failure } from "../failure.ts";
import { CAMPAIGN, connectPublisher, connectStore, newKey, openStore, registerApp } from "../samples/apps.ts";
import { type StoreServer, startStore } from "./store.ts";
import type { Stage } from "./story.ts";

interface Party {
  readonly id: string;
  /** Under the console key. */
  readonly owner: Souk;
  /** Under the live key. */
  readonly api: Souk;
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
  await connectPublisher(operator.with({ key: publisher.test_key }));
  await connectStore(operator.with({ key: store.test_key }));

  say("The operator vouches for the store's domain and turns its billing on. The store starts a campaign.");
  // A domain has one owner, so each run needs its own.
  const domain = `demo-${store.id.slice(-8)}.example`;
  await openStore(operator, store, domain);

  say("Both owners take a live key.");
  const goLive = async ({ id, console_key }: typeof store): Promise<Party> => {
    const owner = operator.with({ key: console_key });
    return { id, owner, api: owner.with({ key: await newKey(owner, "live") }) };
  };
  const parties = { publisher: await goLive(publisher), store: await goLive(store) };
  return { ...stage, ...parties, domain, session_id: crypto.randomUUID() };
}

async function handOff({ publisher, domain, session_id, say }: Scene): Promise<string> {
  say("A shopper writes to the assistant, which shares the request and links to the store. That is free.");
  const message = "I need waterproof hiking boots in a wide fit, under $180";
  await publisher.api.call("submitIntent", { session_id, message, country: "US" });
  const handoff = await publisher.api.call("reportHandoff", {
    session_id,
    destination_url: `https://${domain}/boots`,
    consent: "granted",
  });
  if ("handoff_id" in handoff && handoff.handoff_id && handoff.status === "delivers_on_click")
    return handoff.handoff_id;
  throw new Failure(`The handoff's status is ${handoff.status}.`);
}

async function redeem({ store, say }: Scene, handoffId: string): Promise<void> {
  say("The handoff reaches the store's checkout. The store redeems it, and then again by mistake.");
  const send = (): Promise<Output<"redeemHandoff">> =>
    store.api.call("redeemHandoff", { handoff_id: handoffId, via: "checkout", order_id: "1042" });
  const first = await send();
  if (!first.redeemed) throw new Failure(`The redemption was refused: ${first.reason}.`);
  await send();
}

async function sell({ store, say }: Scene, webhook: StoreServer, config: ReceiverConfig): Promise<string> {
  const { reference, context } = await webhook.firstDelivery();
  say(
    `The store's webhook got a receipt, which verifies against /.well-known/jwks.json: "${context.summary}"`,
  );
  say("The webhook answered with a signed acknowledgment. Posting it too is safe. The store reports a sale.");
  const { receipt_id } = reference;
  await store.api.call("acknowledgeDelivery", signAcknowledgment(reference, config));
  await store.api.call("reportDeliveryOutcome", { receipt_id, converted: true, order_value_cents: 15_900 });
  const { status } = await store.api.call("deliveryStatus", { receipt_id });
  say(`The delivery is ${status}.`);
  return receipt_id;
}

async function readStatements({ publisher, store }: Scene): Promise<Totals> {
  const total = async ({ owner }: Party): Promise<number> =>
    (await owner.call("getAccountStatement")).total_cents;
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
  const { receipts_cleared } = await publisher.api.call("deleteSession", { session_id });
  if (JSON.stringify(await readStatements(scene)) !== JSON.stringify(before))
    throw new Failure("The deletion changed a statement.");
  say(`Receipts erased: ${receipts_cleared}. The statements are unchanged.`);
  return receipts_cleared;
}

export async function playExchange(stage: Stage): Promise<object> {
  const scene = await setScene(stage);
  const { store, say } = scene;
  say("The store reads its secret, and opens a webhook on this machine.");
  const config = await store.api.call("getReceiverConfig");
  const webhook = await startStore(config);
  try {
    await store.owner.call("setWebhook", { environment: "live", url: webhook.url });
    await redeem(scene, await handOff(scene));
    const receipt_id = await sell(scene, webhook, config);
    const totals = await account(scene);
    return { store_id: store.id, receipt_id, ...totals, receipts_cleared: await forget(scene, totals) };
  } finally {
    webhook.close();
  }
}
