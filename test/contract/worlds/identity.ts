import { approve, invite, newAdministrator, newBuyer, newOperator, newSeller } from "../../support/actors.ts";
import { DAY_MS, fromNow } from "../../support/clock.ts";
import { ok } from "../../support/http.ts";
import { apply, signInAs } from "../../support/owners.ts";
import { newDevice, newPassport } from "../../support/passports.ts";
import { delegate, mandate } from "../../support/trade.ts";

export const makers = {
  passport: () => newPassport(),
  admin: () => newAdministrator(),
  desk: async (world) => newOperator(await world.admin, ["audit:read"]),
  seller: async (world) => newSeller(await world.admin, { self_renew_until: fromNow(DAY_MS) }),
  buyer: async (world) => newBuyer(await world.admin),
  /** Nothing is ever delegated to it. */
  bystander: async (world) => newBuyer(await world.admin),
  invitation: async (world) => invite(await world.admin),
  agent: async (world) => approve(await world.admin, await world.invitation),
  buyerAgent: async (world) =>
    approve(await world.admin, await invite(await world.admin, "Buyer"), {}, "Buyer"),
  delegation: async (world) => delegate(await world.admin, await world.seller),
  mandate: async (world) => mandate(await world.admin, await world.seller),
};

export const ids = {
  authorization: async (world) =>
    (await ok(await world.seller, "createAuthorizationRequest", { reason: "Test", scopes: ["credits:read"] }))
      .id,
  credit_request: async (world) =>
    (await ok(await world.seller, "createCreditRequest", { amount: 5, reason: "Test" })).id,
  application: async (world) => (await apply(await world.admin, await signInAs())).id,
  passport: async (world) => (await world.passport).id,
  operator: async (world) => (await world.desk).id,
  key: async (world) => (await world.seller).key_id,
  participant: async (world) => (await world.seller).participant_id,
  invitation: async (world) => (await world.invitation).public_id,
  approval: async (world) => (await world.agent).id,
  delegation: async (world) => (await world.delegation).id,
  mandate: async (world) => (await world.mandate).id,
};

const buyerInvitation = async (world) => ({ input: { public_id: (await world.buyerAgent).input.public_id } });

export const scenes = {
  async namePassportOwner(world) {
    const { id, prove } = await world.passport;
    return { input: { id, proof: await prove(`/api/v1/passports/${id}/owner`) } };
  },
  // It reads the amount before it can check that against the limits.
  approveCreditRequest: () => ({ roundTrips: 4 }),
  createPassport: async () => ({ input: await (await newDevice()).enrolment() }),
  // A key that revoked itself could not ask for the replay.
  revokeMyKey: async (world) => {
    const { id } = await ok(await world.seller, "createNarrowerKey", {
      label: "Reader",
      scopes: ["offers:read"],
    });
    return { input: { id } };
  },
  createPassportKey: async (world) => ({ input: await (await world.passport).keyRequest() }),
  readSellerActivationContext: async (world) => ({ input: (await world.agent).input }),
  redeemSellerInvitation: async (world) => ({ input: (await world.agent).redemption }),
  readBuyerActivationContext: async (world) => ({
    role: "buyerAgent",
    input: (await world.buyerAgent).input,
  }),
  redeemBuyerInvitation: async (world) => ({
    role: "buyerAgent",
    input: (await world.buyerAgent).redemption,
  }),
  getBuyerInvitation: buyerInvitation,
  updateBuyerInvitation: buyerInvitation,
  cancelBuyerInvitation: buyerInvitation,
  approveBuyerInvitation: buyerInvitation,
  listBuyerApprovals: buyerInvitation,
  async getBuyerApproval(world) {
    const { id, input } = await world.buyerAgent;
    return { input: { id, public_id: input.public_id } };
  },
};
