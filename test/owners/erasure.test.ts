import { expect, it } from "vitest";
import { newAdministrator, newBuyer } from "../support/actors.ts";
import { dumpTables } from "../support/database.ts";
import { call, ok, runCron, verdict } from "../support/http.ts";
import { publish, publishMany } from "../support/offers.ts";
import { apply, connected, signInAs } from "../support/owners.ts";
import {
  ask,
  eventsOf,
  expectBalancedLedger,
  newConversation,
  newLead,
  newTrader,
  open,
  quote,
} from "../support/trade.ts";

const admin = await newAdministrator();

/** The tables that hold the text, the blocks of the search indexes included. */
async function tablesWith(text) {
  const asText = (_name, value) =>
    Array.isArray(value) && typeof value[0] === "number" ? Buffer.from(value).toString("latin1") : value;
  const tables = Object.entries(await dumpTables());
  return tables
    .filter(([, stored]) => JSON.stringify(stored, asText).toLowerCase().includes(text))
    .map(([name]) => name);
}

const once = () => ({ headers: { "Idempotency-Key": crypto.randomUUID() } });

it("leaves none of a person's words or their address, keeps the other side's, and balances", async () => {
  // Search stores a word without the start that it shares with the one before, so each has a start of its own.
  const [mark, email] = ["quizzaciously", "ann@quizzaciously.example"];
  const said = (start) => `${start}${mark}`;
  const person = await signInAs(email);
  const { id } = await apply(admin, person, { display_name: said("Shop"), about: said("about") });
  await ok(admin, "approveApplication", { id, credits: 50 }, once());
  const dealer = await connected(person, {
    may_converse: "on",
    max_credits_per_opening: "10",
    max_total_credits: "30",
  });
  const [buyer, bystander] = [await newBuyer(admin), await newTrader(admin)];
  const kept = await publish(bystander, { title: "A bystander's watch" });
  await ok(buyer, "createWant", { name: "Any", search: { q: "watch" } });
  await ok(
    admin,
    "createSellerInvitation",
    { display_name: "Never claimed", contact_email: email.toUpperCase() },
    once(),
  );

  const fields = {
    title: said("title "),
    brand: said("brand"),
    description: said("text"),
    sku: said("sku"),
    attributes: { note: said("note") },
  };
  const offer = await publish(dealer, fields);
  await publishMany(dealer, Array(600).fill({ model: said("model") }));
  const request = await ok(
    buyer,
    "createContactRequest",
    { public_id: offer.public_id, message: "The buyer's own words" },
    once(),
  );
  const conversation = await open(dealer, await quote(dealer, request));
  const waiting = await ask(await newBuyer(admin), offer);
  await ok(dealer, "sendMessage", { id: conversation.id, body: said("agent") }, once());
  await person.submit(`${dealer.page}/conversations/${conversation.id}`, "sendMessage", {
    body: said("person"),
  });
  await ok(
    dealer,
    "reportOutcome",
    { id: conversation.id, outcome: "completed", note: said("outcome") },
    once(),
  );
  await ok(dealer, "createWant", { name: said("want"), search: { q: said("want") } }, once());
  await ok(dealer, "createNarrowerKey", { label: said("key"), scopes: ["offers:read"] });
  await ok(dealer, "createCreditRequest", { amount: 5, reason: said("credits") }, once());
  await ok(
    dealer,
    "createAuthorizationRequest",
    { reason: said("reason"), scopes: ["credits:read"] },
    once(),
  );
  await ok(dealer, "createFeed", { url: `https://${mark}.example/stock.csv` }, once());
  await runCron();
  expect(await tablesWith(mark)).toEqual(
    expect.arrayContaining(["offers_by_time_data", "messages", "owners", "idempotency_records"]),
  );

  const erase = (typed) => person.submit("/account/data", "eraseMyAccount", { email: typed });
  expect((await erase("other@owner.example")).status).toBe(400);
  expect((await erase(email)).status).toBe(303);
  expect([verdict(await call(dealer, "getMe")), (await person.get("/account")).status]).toEqual([
    "401 unauthorized",
    401,
  ]);
  await runCron();
  expect(await tablesWith(mark)).toEqual([]);
  expect(await tablesWith(mark.slice(3))).toEqual([]);

  await expectBalancedLedger(admin);
  expect(await ok(undefined, "searchOffers", { facets: "brand" })).toMatchObject({
    total: 1,
    items: [{ public_id: kept.public_id }],
  });
  expect((await ok(buyer, "getContactRequest", { id: request.id })).message).toBe("The buyer's own words");
  expect([
    (await eventsOf(buyer, "conversation.closed")).length,
    (await dumpTables()).contact_requests.find((row) => row.id === waiting.id).status,
  ]).toEqual([1, "declined"]);
  const reinstate = { id: dealer.participant_id, status: "active", reason: "Undo" };
  expect(verdict(await call(admin, "setParticipantStatus", reinstate))).toBe("409 account_erased");
});

it("keeps what an open investigation needs until it closes", async () => {
  const { buyer, seller, conversation } = await newConversation(admin);
  const conversation_id = conversation.id;
  const { id: investigation_id } = await ok(admin, "openInvestigation", {
    conversation_id,
    reason: "A report",
  });
  await ok(buyer, "submitEvidence", { conversation_id, investigation_id, content: "heldword" });
  await ok(buyer, "sendMessage", { id: conversation_id, body: "heldword" });
  await ask(buyer, await publish(seller), "freeword");
  await newLead(seller, await newBuyer(admin));
  await ok(admin, "eraseAccount", { id: buyer.participant_id, reason: "Asked by letter" });
  await runCron();
  expect([await tablesWith("freeword"), await tablesWith(buyer.invitation.contact_email)]).toEqual([[], []]);
  expect((await tablesWith("heldword")).sort()).toEqual(["investigation_evidence", "messages"]);
  await ok(admin, "closeInvestigation", { investigation_id });
  await runCron();
  expect(await tablesWith("heldword")).toEqual([]);
});
