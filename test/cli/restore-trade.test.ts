import { copyFileSync, cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { bindingHash, newClientSecret, redeem } from "../../src/cli/activation.ts";
import { enroll } from "../../src/cli/onboarding/enroll.ts";
import { startLocalServer } from "../../src/cli/runner/start.ts";
import { standInAccount } from "./account.ts";
import { onStored, sampleApi } from "./stored.ts";
import { apiOf, scratch, souk, temporaryFolder } from "./support.ts";

// Each test starts several commands, and a server or wrangler.
vi.setConfig({ testTimeout: 480_000, hookTimeout: 480_000 });

const home = temporaryFolder();
const [data, past, file] = ["market", "past", "market.jsonl.gz"].map((name) => join(home, name));
const owner_attestation = "Yes";
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
const [soon, late] = [inDays(50), inDays(100)];
const RENEWALS = { ended: { carry_over: false }, kept: {}, shortened: { self_renew_until: soon } };
const LISTING = [
  "select public_id, status, paused_by from offers order by seq",
  "select * from offer_counts order by 1, 2, 3, 4",
  "select * from search_terms order by id",
  "select count(*) from offers_by_time",
];
const sellers = {};
let id: string;
let backedUpAt: string;

async function serving(folder, use) {
  if (folder !== data) copyFileSync(join(data, "secrets.json"), join(folder, "secrets.json"));
  const server = await startLocalServer({ data: folder, port: 0 });
  const [operator, seller, buyer] = ["operator", "seller", "buyer"].map((as) => sampleApi(server, data, as));
  return use({ server, operator, seller, buyer }).finally(() => server.stop());
}

async function restored(...flags) {
  const folder = scratch();
  const { code, stderr } = await souk(["restore", file, "--data", folder, ...flags]);
  expect([code, stderr]).toEqual([0, expect.not.stringContaining("could not be read")]);
  return folder;
}

async function renew(operator, { invitation }, terms = {}) {
  const clientSecret = newClientSecret();
  const { redemption_token: token } = await operator.call("approveSellerInvitation", {
    public_id: invitation,
    client_binding_hash: bindingHash(clientSecret),
    owner_attestation,
    renewal: true,
    ...terms,
  });
  return redeem(operator, { role: "seller", invitation, token, clientSecret });
}

async function converse({ seller, buyer }, place) {
  const { public_id } = (await seller.call("listMyOffers", { status: "active" })).items[place];
  const request = await buyer.call("createContactRequest", { public_id, message: "Still for sale?" });
  const quote = await seller.call("createQuote", { id: request.id });
  return (await seller.call("openConversation", { quote_id: quote.id })).id;
}

/** Sends two messages, which a poll from `after` must get after those in `before`. Gives the next cursor. */
async function expectHeard({ seller, buyer }, after, before = []) {
  for (const body of ["One", "Two"]) await buyer.call("sendMessage", { id, body });
  const { items } = await seller.call("listMessages", { id, after });
  expect(items.map(({ body }) => body)).toEqual([...before, "One", "Two"]);
  const { last_sequence } = await seller.call("getConversation", { id });
  expect(last_sequence).toBe(items.at(-1).sequence);
  expect((await seller.call("listConversations")).items[0]).toMatchObject({ id, last_sequence });
  const { items: events } = await seller.call("listEvents", { limit: 100 });
  const told = events.filter(({ type }) => type === "message.received").map(({ data }) => data.sequence);
  expect(told.slice(-items.length)).toEqual(items.map(({ sequence }) => sequence));
  return last_sequence;
}

beforeAll(async () => {
  const offers = [];
  await serving(data, async (market) => {
    const { operator, seller, buyer } = market;
    id = await converse(market, 0);
    await buyer.call("sendMessage", { id, body: "Kept" });
    for (const name of Object.keys(RENEWALS)) {
      sellers[name] = await enroll(operator, { role: "seller", name, email: `${name}@owner.example` }, "Yes");
      const { key_id } = await renew(operator, sellers[name], { self_renew_until: late });
      const limits = { max_credits_per_opening: 10, max_total_credits: 100 };
      await operator.call("createMandate", { key_id, ...limits, owner_attestation });
      await operator.call("createDelegation", { key_id, scopes: ["conversations:read"], owner_attestation });
    }
    for (const title of ["Withdrawn quokka", "Sold quokka", "Paused quokka", "Kept quokka"]) {
      const fields = { category: "watches", brand: "Quokka", price: { amount: "100.00", currency: "USD" } };
      offers.push(
        await seller.call("createOffer", { ...fields, title, location: { country: "DE" }, publish: true }),
      );
    }
  });
  expect((await souk(["backup", file, "--data", data])).code).toBe(0);
  backedUpAt = new Date().toISOString();
  cpSync(join(data, "state"), join(past, "state"), { recursive: true });
  await serving(data, async (market) => {
    const { operator, seller } = market;
    expect(await expectHeard(market, 1)).toBe(3);
    for (const [name, terms] of Object.entries(RENEWALS)) await renew(operator, sellers[name], terms);
    for (const [place, change] of ["withdrawOffer", "markOfferSold", "pauseOffer"].entries())
      await seller.call(change, { public_id: offers[place].public_id });
  });
});
afterAll(() => rmSync(home, { recursive: true, force: true }));

it("keeps ended what a renewal ended, and no more", async () => {
  const found = await serving(await restored("--from-data", data), async ({ operator }) => {
    const held = {};
    for (const [name, seller] of Object.entries(sellers)) {
      const { self_renew_until, participant_id } = await renew(operator, seller);
      held[name] = [self_renew_until];
      for (const listing of ["listMandates", "listDelegations"])
        held[name].push((await operator.call(listing, { participant_id })).items[0].status);
    }
    return held;
  });
  expect(found).toEqual({
    ended: [null, "revoked", "revoked"],
    kept: [late, "active", "active"],
    shortened: [soon, "active", "active"],
  });
});

it("keeps withdrawn, sold and paused offers out of search and its counters", async () => {
  const folder = await restored();
  const { items } = await serving(folder, ({ server }) =>
    apiOf(server).call("searchOffers", { q: "quokka" }),
  );
  expect(items.map(({ title }) => title)).toEqual(["Kept quokka"]);
  for (const sql of LISTING) expect(await onStored(folder, sql), sql).toEqual(await onStored(data, sql));
});

it("skips no message for a saved cursor without the old database, also at a second restore", async () => {
  let after = 3;
  for (const _restore of [1, 2]) {
    const folder = await restored("--no-carry-over");
    await serving(folder, async (market) => {
      after = await expectHeard(market, after);
      const first = await market.buyer.call("sendMessage", { id: await converse(market, 0), body: "New" });
      expect(first.sequence).toBe(1);
    });
    expect(
      await onStored(folder, "select buyer_messages, seller_messages from conversations limit 1"),
    ).toEqual([{ buyer_messages: 3, seller_messages: 0 }]);
  }
});

it("skips no message after Time Travel, even one sent just after the rewind", async () => {
  await serving(past, ({ buyer }) => buyer.call("sendMessage", { id, body: "Early" }));
  const account = standInAccount();
  account.write({ calls: [], databases: [{ name: "souk", uuid: "one" }], workers: {} });
  cpSync(join(data, "state"), join(account.folder, "state"), { recursive: true });
  cpSync(join(past, "state"), join(account.folder, "past"), { recursive: true });
  expect(await account.run(["restore", "--remote", "--at", backedUpAt])).toMatchObject({ code: 0 });
  await serving(account.folder, (market) => expectHeard(market, 3, ["Early"]));
});
