import { approve, invite, newAdministrator, newOperator, newSeller } from "../support/actors.ts";
import { publish } from "../support/offers.ts";

/** How to make each thing that an operation may need. Each is made once in a world, when first asked for. */
const MAKERS = {
  admin: () => newAdministrator(),
  desk: async (world) => newOperator(await world.admin, ["audit:read"]),
  seller: async (world) => newSeller(await world.admin),
  invitation: async (world) => invite(await world.admin),
  agent: async (world) => approve(await world.admin, await world.invitation),
  offer: async (world) => publish(await world.seller, { brand: "Zenith" }),
};

export function newWorld() {
  const made = {};
  const world = new Proxy(made, {
    get(_target, name) {
      made[name] ??= MAKERS[name](world);
      return made[name];
    },
  });
  return world;
}

/** The real id that stands in for an example's, by its prefix. */
export const REAL_IDS = {
  operator: async (world) => (await world.desk).id,
  key: async (world) => (await world.seller).key_id,
  participant: async (world) => (await world.seller).participant_id,
  invitation: async (world) => (await world.invitation).public_id,
  approval: async (world) => (await world.agent).id,
  offer: async (world) => (await world.offer).public_id,
};
