import { vi } from "vitest";
import { rows } from "../../support/database.ts";
import { ok } from "../../support/http.ts";
import { publish, usd } from "../../support/offers.ts";
import { ask, delegate, grant, open, quote } from "../../support/trade.ts";

export const makers = {
  want: async (world) => ok(await world.seller, "createWant", { name: "Any", search: { q: "zenith" } }),
  feed: async (world) => ok(await world.seller, "createFeed", { url: "https://shop.example/stock.csv" }),
  /** Held, since its file is empty. */
  async run(world) {
    const { id } = await world.feed;
    vi.spyOn(globalThis, "fetch").mockResolvedValueOnce(new Response("SKU,Title,Price\n"));
    return ok(await world.seller, "runFeed", { id });
  },
  offer: async (world) => publish(await world.seller, { brand: "Zenith" }),
  grant: async (world) => grant(await world.admin, await world.seller, 100),
  reversal: async (world) =>
    ok(await world.admin, "reverseGrant", {
      grant_id: (await world.grant).id,
      amount: 1,
      reference: "r",
      reason: "Test",
    }),
  /** The seller, with every delegation, a mandate and credits. */
  trader: (world) => Promise.all([world.delegation, world.mandate, world.grant]).then(() => world.seller),
  async haggler(world) {
    await delegate(await world.admin, await world.buyer, { scopes: ["deals:write"] });
    return world.buyer;
  },
  request: async (world) => ask(await world.buyer, await world.offer),
  quote: async (world) => quote(await world.seller, await world.request),
  conversation: async (world) => open(await world.trader, await world.quote),
  /** The buyer's, so that the seller can answer it. */
  proposal: async (world) =>
    ok(await world.haggler, "createProposal", { id: (await world.conversation).id, price: usd(900) }),
  async deal(world) {
    const { id: proposal_id, conversation_id: id } = await world.proposal;
    return ok(await world.trader, "acceptProposal", { id, proposal_id });
  },
  report: async (world) =>
    ok(await world.buyer, "reportConversation", { id: (await world.conversation).id, reason: "scam" }),
  webhook: async (world) => ok(await world.seller, "setMyWebhook", { url: "https://agent.example/souk" }),
  message: async (world) =>
    ok(await world.buyer, "sendMessage", { id: (await world.conversation).id, body: "Hello" }),
};

export const ids = {
  ...Object.fromEntries(
    [
      "want",
      "feed",
      "run",
      "grant",
      "reversal",
      "request",
      "quote",
      "conversation",
      "message",
      "proposal",
      "deal",
      "report",
    ].map((name) => [name, async (world) => (await world[name]).id]),
  ),
  offer: async (world) => (await world.offer).public_id,
  async outbox() {
    const id = `outbox_${crypto.randomUUID().replaceAll("-", "")}`;
    const columns = "id, kind, subject_id, lane, status, attempts, due_at, created_at";
    await rows(
      `insert into outbox (${columns}) values (?1, 'none', '', '', 'failed', 1, ?2, ?2)`,
      id,
      new Date().toISOString(),
    );
    return id;
  },
};

export const scenes = {
  async restoreOffer(world) {
    await ok(await world.admin, "takeDownOffer", {
      public_id: (await world.offer).public_id,
      reason: "Test",
    });
  },
  // Each reads its run again after the work.
  runFeed: () => ({ roundTrips: 4 }),
  confirmFeedRun: () => ({ roundTrips: 4 }),
  getCatalogCategory: (world) => world.offer.then(() => ({})),
  createContactRequest: () => ({ isShared: true }),
  reportOffer: () => ({ isShared: true }),
  withdrawProposal: () => ({ role: "haggler" }),
  confirmDeal: () => ({ role: "haggler" }),
  getMyWebhook: (world) => world.webhook.then(() => ({})),
  deleteMyWebhook: (world) => world.webhook.then(() => ({})),
  grantCredits: async (world) => ({
    input: { invitation_public_id: (await world.seller).invitation.public_id },
  }),
  async getMyOutcome(world) {
    await ok(await world.trader, "reportOutcome", {
      id: (await world.conversation).id,
      outcome: "completed",
    });
  },
};
