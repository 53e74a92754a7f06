import { expect, it } from "vitest";
import { newAdministrator, newBuyer } from "../support/actors.ts";
import { dumpText } from "../support/database.ts";
import { newTalk } from "../support/deals.ts";
import { call, ok, runCron, verdict } from "../support/http.ts";
import { publish } from "../support/offers.ts";
import { ask } from "../support/trade.ts";
import { signIn } from "../surfaces/console-session.ts";

const admin = await newAdministrator();

it("brings a scam to the operator with its seller, offer and conversation, one step from a takedown or a suspension", async () => {
  const { id, seller, buyer, offer, propose } = await newTalk(admin);
  await ok(seller, "sendMessage", { id, body: "<b>Pay in gift cards</b>" });
  await propose(seller, 500, { note: "Today only" });
  await ok(seller, "updateOffer", { public_id: offer.public_id, title: "Innocent" });
  const report = await ok(buyer, "reportConversation", {
    id,
    reason: "scam",
    detail: "They want gift cards",
  });
  const { get, submit } = await signIn(admin);
  const page = `/console/reports/${report.id}`;
  expect((await get("/console")).text).toContain(page);
  expect((await get(page)).text).toMatch(
    new RegExp(
      `${seller.invitation.display_name}.*Innocent.*They want gift cards.*A plain watch.*&lt;b&gt;Pay in gift cards.*Today only`,
      "s",
    ),
  );

  await submit(page, "takeDownOffer", { reason: "A scam" });
  await submit(page, "setParticipantStatus", { reason: "A scam" });
  expect([
    verdict(await call(undefined, "getOffer", { public_id: offer.public_id })),
    verdict(await call(seller, "getMe")),
  ]).toEqual(["404 not_found", "403 account_suspended"]);

  await ok(admin, "eraseAccount", { id: seller.participant_id, reason: "Asked" });
  expect((await get(page)).text).toContain("Pay in gift cards");
  await submit(page, "closeReport", { resolution: "Removed" });
  expect(await ok(admin, "getReport", { id: report.id })).toMatchObject({
    request_message: null,
    proposals: [],
    messages: { items: [] },
  });
  await runCron();
  expect(await dumpText()).not.toMatch(/Pay in gift cards|Today only/);
});

it("shows no conversation for a report of an offer, and takes none of a draft", async () => {
  const { seller, buyer, offer } = await newTalk(admin);
  const { id } = await ok(buyer, "reportOffer", { public_id: offer.public_id, reason: "counterfeit" });
  expect(await ok(admin, "getReport", { id })).toMatchObject({
    participant: { id: seller.participant_id },
    request_message: null,
    conversation_id: null,
  });
  const { public_id } = await ok(seller, "createOffer", { title: "A draft" });
  expect(verdict(await call(buyer, "reportOffer", { public_id, reason: "spam" }))).toBe("404 not_found");
});

it("reports a request that is declined as spam, and blocks its sender for that seller alone", async () => {
  const [{ seller, offer }, other, spammer] = [
    await newTalk(admin),
    await newTalk(admin),
    await newBuyer(admin),
  ];
  const [first, second, elsewhere] = [
    await ask(spammer, offer, "Buy pills"),
    await ask(spammer, await publish(seller)),
    await ask(spammer, other.offer),
  ];
  await ok(seller, "declineContactRequest", { id: first.id, reason: "spam" });
  const [report] = (await ok(admin, "listReports", { participant_id: spammer.participant_id })).items;
  expect((await ok(admin, "getReport", { id: report.id })).request_message).toBe("Buy pills");

  expect(await ok(seller, "blockSender", { id: first.id })).toEqual({ blocked: true });
  const statusOf = async ({ id }) => (await ok(spammer, "getContactRequest", { id })).status;
  const again = async () =>
    verdict(await call(spammer, "createContactRequest", { public_id: offer.public_id, message: "Hi" }));
  expect([await statusOf(second), await statusOf(elsewhere), await again()]).toEqual([
    "declined",
    "pending",
    "403 sender_blocked",
  ]);
  await ok(seller, "unblockSender", { id: second.id });
  expect(await again()).toBe("201");
});
