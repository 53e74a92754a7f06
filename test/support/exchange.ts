import { SECOND_MS, travel } from "./clock.ts";
import { call, newAddress, ok } from "./http.ts";
import { signAcknowledgmentWith } from "./store-signatures.ts";

export const BROWSER =
  "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/141.0.0.0 Safari/537.36";

/** `console`, `test` and, once Connected, `live` are actors. */
export async function newApp(admin, role, edition) {
  const { id, console_key, test_key } = await ok(admin, "createApp", { name: `A ${role}`, role, edition });
  return { id, console: { api_key: console_key }, test: { api_key: test_key } };
}

async function goLive(app) {
  return { ...app, live: await ok(app.console, "createAccountKey", { environment: "live" }) };
}

/** A task that no other session has sent, of quality 82. */
export function newIntent(fields = {}) {
  return {
    session_id: `session-${crypto.randomUUID()}`,
    country: "US",
    ...fields,
    task: {
      category: "Running shoes",
      summary: `Wide running shoes for the daily commute, model ${crypto.randomUUID().replace(/[\d-]/g, "x1").slice(0, 24)}`,
      budget: { currency: "USD", max_cents: 15_000 },
      facts: [
        { attribute: "width", value: "wide", strength: "required" },
        { attribute: "brand", value: "Plodder", strength: "excluded" },
        { attribute: "feature", value: "cushioning", strength: "preferred" },
      ],
      ...fields.task,
    },
  };
}

export async function newPublisher(admin, edition) {
  const app = await newApp(admin, "publisher", edition);
  await newHandoff({ live: app.test }, { domain: "store.example" });
  return goLive(app);
}

export async function acknowledgment(as, receipt_id, changes = {}) {
  const [{ reference }, { receiver_secret }] = await Promise.all([
    ok(as, "getIntentContext", { receipt_id }),
    ok(as, "getReceiverConfig"),
  ]);
  return signAcknowledgmentWith(receiver_secret, { reference, ...changes });
}

export async function verify(as, receipt_id) {
  return ok(as, "acknowledgeDelivery", await acknowledgment(as, receipt_id));
}

/** Connected, with a domain of its own, active billing and a campaign. */
export async function newStore(admin, { edition, campaign: terms } = {}) {
  const app = await newApp(admin, "receiver", edition);
  await verify(app.test, (await ok(app.test, "sendTestDelivery")).receipt_id);
  const domain = `${app.id.replace("_", "-")}.example`;
  await ok(admin, "vouchForDomain", { id: app.id, domain, attestation: "Checked in a test" });
  await ok(admin, "updateApp", { id: app.id, billing_status: "active" });
  const campaign = await ok(app.console, "createCampaign", {
    name: "All",
    price_cents: 55,
    monthly_budget_cents: 100_000,
    ...terms,
  });
  return goLive({ ...app, domain, campaign });
}

export function report(publisher, store, session_id, fields, options) {
  const destination_url = `https://${store.domain}/shoes/wide-runner?colour=blue`;
  return call(publisher.live, "reportHandoff", { session_id, destination_url, ...fields }, options);
}

/** An intent and its handoff. The answer has `session_id` and `intent` added. */
export async function newHandoff(publisher, store, { intent: fields, handoff, options } = {}) {
  const intent = newIntent(fields);
  await ok(publisher.live, "submitIntent", intent);
  const { body } = await report(publisher, store, intent.session_id, handoff, options);
  return { ...body, session_id: intent.session_id, intent };
}

export async function newDelivery(publisher, store, terms) {
  const handoff = await newHandoff(publisher, store, terms);
  return {
    ...handoff,
    ...(await ok(store.live, "redeemHandoff", { handoff_id: handoff.handoff_id, order_id: "order-1" })),
  };
}

/** The request options of a person who arrives, by a browser, after a moment's thought. */
export function shopper(headers) {
  travel(2 * SECOND_MS);
  return { headers: { "User-Agent": BROWSER, "CF-Connecting-IP": newAddress(), ...headers } };
}
