import { newWorld, REAL_IDS } from "./world.ts";

const EXAMPLE_ID = /^(\w+)_0123456789abcdef/;

/** Only for an operation whose own example, with real ids put in, is not enough. */
const SPECIAL = {
  readSellerActivationContext: async (world) => ({ input: (await world.agent).input }),
  redeemSellerInvitation: async (world) => ({ input: (await world.agent).redemption }),
  getCatalogCategory: (world) => world.offer.then(() => ({})),
};

function usualCaller({ access }) {
  return access === "public"
    ? undefined
    : { operator: "admin", participant: "seller", activation: "agent" }[access.credential];
}

export function namesResource(operation) {
  return Object.values(operation.example).some((value) => EXAMPLE_ID.test(value));
}

/** A call that will succeed, in a world of its own. `role` names the caller in that world. */
export async function sceneFor(operation) {
  const world = newWorld();
  const special = await SPECIAL[operation.id]?.(world);
  const input = { ...operation.example, ...special?.input };
  for (const [name, value] of Object.entries(input)) {
    const prefix = EXAMPLE_ID.exec(value)?.[1];
    if (prefix) input[name] = await REAL_IDS[prefix](world);
  }
  const role = special?.role ?? usualCaller(operation);
  return { world, role, as: role && (await world[role]), input };
}
