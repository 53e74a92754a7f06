import { expect } from "vitest";
import { CAMPAIGN, MANDATE, PUBLISHER } from "./cast.ts";
import {
  creditsOf,
  deletedIntents,
  deliveriesTo,
  INTENT_LIFETIME_MS,
  learn,
  releasedCents,
  SHARE_CENTS,
  settledBy,
  spentUnder,
  sum,
} from "./model.ts";

const amountOf = ({ amount }) => amount;
const having = (rows, column, value) => rows.filter((row) => row[column] === value);
const groupsOf = (items, keyOf) => Object.values(Object.groupBy(items, keyOf));
const balanceIn = (tables, id) => having(tables.ledger_accounts, "id", id)[0]?.balance ?? 0;

/** The rows are these facts and no others, in the given columns. */
function expectSame(rule, rows, facts, columns = ["id"]) {
  const lines = (items) => items.map((item) => columns.map((column) => item[column]).join(" ")).sort();
  expect(lines(rows), rule).toEqual(lines(facts));
}

function ledgerBalances({ ledger_accounts, ledger_entries, ledger_transfers }) {
  for (const { id, amount } of ledger_transfers) {
    const sides = having(ledger_entries, "transfer_id", id).map(amountOf);
    expect(sides, "a transfer has two equal sides").toEqual([-amount, amount]);
  }
  for (const { id, balance, may_be_negative } of ledger_accounts) {
    let running = 0;
    for (const entry of having(ledger_entries, "account_id", id)) {
      running += entry.amount;
      expect(entry.balance_after, "an entry holds the running balance").toBe(running);
      if (!may_be_negative) expect(running, "no balance is ever overdrawn").toBeGreaterThanOrEqual(0);
    }
    expect(balance, "a balance is the sum of its entries").toBe(running);
  }
}

function balancesAreTheModels(tables, model, { sellers, stores, publisher }) {
  const [released, paid] = [releasedCents(model, stores), settledBy(model, publisher)];
  const expected = [
    ...sellers.map((seller) => [`credits:${seller.participant_id}`, creditsOf(model, seller)]),
    ...stores.map((store) => [
      `cents:owed:${store.id}`,
      settledBy(model, store) - deliveriesTo(model, store).length * CAMPAIGN.price_cents,
    ]),
    [`cents:accrued:${publisher.id}`, model.deliveries.length * SHARE_CENTS - released],
    [`cents:payable:${publisher.id}`, released - paid],
    [`cents:paid:${publisher.id}`, paid],
    ["cents:platform", model.deliveries.length * (CAMPAIGN.price_cents - SHARE_CENTS)],
  ];
  for (const [id, balance] of expected) expect(balanceIn(tables, id), `${id} is the model's`).toBe(balance);
  for (const { id } of stores)
    expect(balanceIn(tables, `cents:owed:${id}`), "no store pays more than it owes").toBeLessThanOrEqual(0);
}

function limitsHold(tables, model) {
  for (const mandate of model.mandates) {
    const spent = spentUnder(model, mandate);
    expect(spent, "no mandate is exceeded").toBeLessThanOrEqual(MANDATE.max_total_credits);
    expect(having(tables.mandates, "id", mandate.id)[0].spent_credits, "a mandate counts it all").toBe(spent);
  }
  for (const granted of model.grants) {
    const reversed = sum(having(model.reversals, "granted", granted), amountOf);
    expect(reversed, "no more is reversed than was granted").toBeLessThanOrEqual(granted.amount);
  }
  const monthOf = ({ campaign_id, created_at }) => `${campaign_id} ${created_at.slice(0, 7)}`;
  const months = groupsOf(tables.exchange_charges, monthOf).map((charges) => ({
    campaign_id: charges[0].campaign_id,
    month: charges[0].created_at.slice(0, 7),
    spent_cents: charges.length * CAMPAIGN.price_cents,
  }));
  for (const { spent_cents } of months)
    expect(spent_cents, "no budget is exceeded").toBeLessThanOrEqual(CAMPAIGN.monthly_budget_cents);
  expectSame("a budget counts it all", tables.campaign_months, months, [
    "campaign_id",
    "month",
    "spent_cents",
  ]);
  for (const { length } of groupsOf(model.deliveries, ({ day }) => day))
    expect(length, "no daily cap is exceeded").toBeLessThanOrEqual(PUBLISHER.daily_delivery_cap);
}

function eachIsChargedOnce(tables, model) {
  const transfers = (kind) => having(tables.ledger_transfers, "kind", kind);
  const debits = model.conversations.map(({ id, amount }) => ({ reference: id, amount }));
  expectSame("a conversation has one charge", transfers("conversation"), debits, ["reference", "amount"]);
  const receipts = model.deliveries.map(({ id }) => ({ receipt_id: id, price_cents: CAMPAIGN.price_cents }));
  const paid = tables.deliveries.filter(({ price_cents }) => price_cents > 0);
  expectSame("a delivery is one that was answered", paid, receipts, ["receipt_id"]);
  expectSame("a delivery has one charge", tables.exchange_charges, receipts, ["receipt_id", "price_cents"]);
  const shares = model.deliveries.map(({ id }) => ({ reference: `${id}:publisher_share` }));
  expectSame("a delivery earns once", transfers("publisher_share"), shares, ["reference"]);
}

function eachRequestNotifiesOnce(tables, model) {
  const notices = model.requests.map(({ id }) => ({ contact_request_id: id }));
  expectSame("a request has one notification", tables.notifications, notices, ["contact_request_id"]);
  for (const { id } of model.deliveries)
    expect(having(tables.outbox, "subject_id", id), "a push is queued once").toHaveLength(1);
}

function acknowledgedWritesAreThere(tables, model) {
  const settlements = tables.exchange_settlements.map((row) => ({ ...row, isReversed: !!row.reversed_at }));
  for (const [name, rows, columns] of [
    ["grants", tables.credit_grants, ["amount"]],
    ["reversals", tables.credit_reversals, ["amount"]],
    ["mandates", tables.mandates, []],
    ["requests", tables.contact_requests, ["status"]],
    ["conversations", tables.conversations, ["status"]],
    ["messages", tables.messages, ["conversation_id", "sequence", "body"]],
    ["campaigns", tables.campaigns, []],
    ["settlements", settlements, ["isReversed"]],
  ])
    expectSame(`the ${name} are those acknowledged`, rows, model[name], ["id", ...columns]);
  for (const name of ["quotes", "handoffs"])
    for (const { id } of model[name])
      expect(having(tables[name], "id", id), `${id} is there`).toHaveLength(1);
  for (const messages of groupsOf(model.messages, (each) => each.conversation_id))
    expect(Math.max(...messages.map((each) => each.sequence)), "no gap in a sequence").toBe(messages.length);
  for (const { id, session_id, firstSentAt } of model.intents) {
    const mayBeGone =
      Date.now() - firstSentAt >= INTENT_LIFETIME_MS ||
      having(model.deletions, "session_id", session_id).length;
    if (id && !mayBeGone) expect(having(tables.intents, "id", id), `${id} is there`).toHaveLength(1);
  }
}

export function expectErased(tables, intents) {
  const stored = JSON.stringify(tables);
  for (const { id, words } of intents) {
    expect(stored.includes(words), `deleted words are gone (${words})`).toBe(false);
    const copies = [
      ...having(tables.handoffs, "intent_id", id).map((row) => row.destination_url),
      ...having(tables.deliveries, "intent_id", id).flatMap((row) => [row.receipt, row.order_hash]),
    ];
    expect(copies.filter(Boolean), "a deleted intent's links, receipts and orders are gone").toEqual([]);
  }
}

export function checkInvariants(tables, model, cast) {
  for (const { handoff, day } of model.doubtfulClicks.splice(0))
    for (const { receipt_id } of having(tables.exchange_charges, "handoff_id", handoff.id))
      learn(model.deliveries, { id: receipt_id, handoff, day });
  ledgerBalances(tables);
  limitsHold(tables, model);
  eachIsChargedOnce(tables, model);
  eachRequestNotifiesOnce(tables, model);
  acknowledgedWritesAreThere(tables, model);
  balancesAreTheModels(tables, model, cast);
  expectErased(tables, deletedIntents(model));
}

/** Once the faults have stopped, nothing waits, and whatever is marked as sent did arrive. */
export function expectDrained(tables, { mails, pushes }) {
  expect(having(tables.outbox, "status", "pending"), "the outbox drains").toEqual([]);
  const sent = new Set(having(tables.outbox, "status", "sent").map(({ subject_id }) => subject_id));
  const failed = having(tables.outbox, "status", "failed").map(({ lane }) => lane);
  for (const { notification_id, waiting_in } of tables.notification_deliveries) {
    const [{ artifact, expires_at }] = having(tables.notifications, "id", notification_id);
    if (Date.parse(expires_at) > Date.now() && !failed.includes(waiting_in))
      expect(mails.join().includes(artifact), "each notification is in a mail").toBe(true);
  }
  for (const { receipt_id } of tables.deliveries)
    if (sent.has(receipt_id)) expect(pushes.has(receipt_id), "a sent push arrived").toBe(true);
}
