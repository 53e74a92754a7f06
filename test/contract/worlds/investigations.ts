import { ok } from "../../support/http.ts";

export const makers = {
  async investigation(world) {
    const conversation_id = (await world.conversation).id;
    const { id } = await ok(await world.admin, "openInvestigation", { conversation_id, reason: "Test" });
    return { conversation_id, investigation_id: id };
  },
};

export const ids = {
  investigation: async (world) => (await world.investigation).investigation_id,
  async evidence(world) {
    const submission = { ...(await world.investigation), content: "It was posted." };
    return (await ok(await world.trader, "submitEvidence", submission)).id;
  },
  async finding(world) {
    const { investigation_id } = await world.investigation;
    const finding = { investigation_id, determination: "inconclusive", statement: "Test" };
    return (await ok(await world.admin, "recordFinding", finding)).id;
  },
};
