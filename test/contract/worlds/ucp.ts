export const scenes = {
  lookupCatalog: async (world) => ({ input: { ids: [(await world.offer).public_id, "unknown"] } }),
};
