import {
  acknowledgment,
  newDelivery,
  newHandoff,
  newPublisher,
  newStore,
  shopper,
  verify,
} from "../../support/exchange.ts";
import { ok } from "../../support/http.ts";

export const makers = {
  publisher: async (world) => newPublisher(await world.admin),
  store: async (world) => newStore(await world.admin),
  publisherKey: async (world) => (await world.publisher).live,
  storeKey: async (world) => (await world.store).live,
  storeTestKey: async (world) => (await world.store).test,
  storeConsole: async (world) => (await world.store).console,
  handoff: async (world) => newHandoff(await world.publisher, await world.store),
  delivery: async (world) => newDelivery(await world.publisher, await world.store),
  async settlement(world) {
    await world.delivery;
    const terms = {
      id: (await world.store).id,
      kind: "collection",
      amount_cents: 55,
      reference: crypto.randomUUID(),
    };
    return ok(await world.admin, "recordSettlement", terms);
  },
};

export const ids = {
  aixapp: async (world) => (await world.store).id,
  aixho: async (world) => (await world.handoff).handoff_id,
  aindeliv: async (world) => (await world.delivery).receipt_id,
  campaign: async (world) => (await world.store).campaign.id,
  settlement: async (world) => (await world.settlement).id,
};

const ownDomain = async (world) => ({ input: { domain: (await world.store).domain } });
const ownKey = async (world) => ({ input: { id: (await world.storeKey).id } });
const newDomain = () => ({ input: { domain: `${crypto.randomUUID()}.example` } });

async function arrival(world) {
  const [{ domain }] = await Promise.all([world.store, world.handoff]);
  return (isLanding) => shopper(isLanding && { Origin: `https://${domain}` });
}

export const scenes = {
  reportHandoff: async (world) => ({ input: { session_id: (await world.handoff).session_id } }),
  clickHandoff: async (world) => ({ options: (await arrival(world)).bind(null, false) }),
  landHandoff: async (world) => ({ options: (await arrival(world)).bind(null, true) }),
  sendTestDelivery: () => ({ role: "storeTestKey" }),
  acknowledgeDelivery: async (world) => ({
    input: await acknowledgment(await world.storeKey, (await world.delivery).receipt_id),
  }),
  reportDeliveryOutcome: async (world) =>
    verify(await world.storeKey, (await world.delivery).receipt_id).then(() => ({})),
  async retryDelivery(world) {
    await world.delivery;
    await ok(await world.storeConsole, "setWebhook", {
      environment: "live",
      url: "https://store.example/hook",
    });
    // It waits for the push, and then reads how that ended.
    return { roundTrips: 4 };
  },
  recordSettlement: (world) => world.delivery.then(() => ({})),
  // What to undo depends on the settlement, which is therefore read first.
  reverseSettlement: () => ({ roundTrips: 4 }),
  getAccountKey: ownKey,
  revokeAccountKey: ownKey,
  addDomain: newDomain,
  vouchForDomain: newDomain,
  ...Object.fromEntries(
    ["verifyDomain", "getAccountDomain", "removeAccountDomain", "getAppDomain", "removeAppDomain"].map(
      (id) => [id, ownDomain],
    ),
  ),
};
