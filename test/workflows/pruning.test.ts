import { describe, expect, it } from "vitest";
import operations from "../../docs/operations.md?raw";
import { activate, newAdministrator, newBuyer, newSeller } from "../support/actors.ts";
import { DAY_MS, MINUTE_MS, travel } from "../support/clock.ts";
import { rows } from "../support/database.ts";
import { newDelivery, newPublisher, newStore } from "../support/exchange.ts";
import { call, ok, runCron, send, usageOf } from "../support/http.ts";
import { publish } from "../support/offers.ts";
import { newLead, newTrader } from "../support/trade.ts";

const admin = await newAdministrator();

const count = async (from) => (await rows(`select count(*) as n from ${from}`))[0].n;
const renew = (seller) => activate(admin, seller.invitation, { renewal: true });

it("states a bound, or a reason to have none, for every table", async () => {
  const tables = await rows(
    "select name from pragma_table_list where schema = 'main' and type in ('table', 'virtual') and name not glob 'sqlite_*' and name not glob '_cf_*'",
  );
  const section = operations.split("# What each table keeps")[1].split("\n#")[0];
  const stated = [...section.matchAll(/^\|(.*?)\|\s*\w.*\|$/gm)].flatMap(
    ([, names]) => names.match(/(?<=`)\w+(?=`)/g) ?? [],
  );
  expect(stated.sort()).toEqual(tables.map(({ name }) => name).sort());
});

describe("the event feed", () => {
  async function takeOneDown(seller) {
    const { public_id } = await publish(seller);
    await ok(admin, "takeDownOffer", { public_id, reason: "Test" });
  }

  it("tells an old cursor of what was pruned, and uses no number again", async () => {
    const seller = await newSeller(admin);
    await takeOneDown(seller);
    const early = (await ok(seller, "listEvents")).next_cursor;
    await takeOneDown(seller);
    const { items, next_cursor: current } = await ok(seller, "listEvents");
    travel(91 * DAY_MS);
    const renewed = await renew(seller);
    await runCron();
    expect(await count("events")).toBe(0);

    await takeOneDown(renewed);
    const page = await ok(renewed, "listEvents", { after: early, limit: 1 });
    expect(page.items).toEqual([{ ...items[1], type: "events.pruned", data: { scope: "offers:read" } }]);
    for (const after of [page.next_cursor, current]) {
      const next = await ok(renewed, "listEvents", { after });
      expect(next.items).toMatchObject([{ type: "offer.taken_down", sequence: items[1].sequence + 1 }]);
    }
  });

  it("reads few rows for a poll, however many events the key may not see or has yet to read", async () => {
    const seller = await newSeller(admin);
    const narrow = await ok(seller, "createNarrowerKey", {
      label: "Poller",
      scopes: ["contact_requests:read"],
    });
    await rows(
      `with recursive n(i) as (select 1 union all select i + 1 from n where i < 5000)
      insert into events (participant_id, type, data, created_at) select ?, iif(i % 2, 'offer.restored', 'offer.taken_down'), '{"public_id":"offer_1"}', ? from n`,
      seller.participant_id,
      new Date().toISOString(),
    );
    const [empty, full] = [await call(narrow, "listEvents"), await call(seller, "listEvents")];
    expect([empty.body.items.length, full.body.items.length]).toEqual([0, 20]);
    expect(usageOf(empty).read).toBeLessThan(40);
    expect(usageOf(full).read).toBeLessThan(150);
  });
});

it("prunes dead keys and unused quotes, but not the key that a renewal starts from", async () => {
  const first = await newSeller(admin);
  const latest = await renew(first);
  await ok(latest, "createNarrowerKey", { label: "Poller", scopes: ["offers:read"] });
  const keys = `api_keys where principal_id = '${latest.participant_id}'`;
  await newLead(await newTrader(admin), await newBuyer(admin));
  await runCron();
  expect([await count(keys), await count("quotes")]).toEqual([3, 1]);
  travel(121 * DAY_MS);
  await runCron();
  expect([await count("api_keys where parent_key_id is not null"), await count("quotes")]).toEqual([0, 0]);
  expect(await count(keys)).toBe(1);
  expect((await call(await renew(latest), "getMe")).status).toBe(200);
});

it("looks at every range of a large table in turn", async () => {
  const id = (await newSeller(admin)).participant_id;
  await rows(
    `with recursive n(i) as (select 1 union all select i + 1 from n where i < 2500)
    insert into passports (id, participant_id, public_key, address_hash, created_at) select i, ?, i, 'hash', ? from n`,
    id,
    new Date().toISOString(),
  );
  await runCron();
  expect(await count("passports where address_hash <> ''")).toBe(2500);
  travel(DAY_MS);
  for (let minute = 0; minute < 3; minute += 1) {
    travel(MINUTE_MS);
    await runCron();
  }
  expect(await count("passports where address_hash <> ''")).toBe(0);
});

it("prunes the exchange's hashes, handoffs and pushes, and keeps the link and the paid delivery's record", async () => {
  const [publisher, store] = [await newPublisher(admin), await newStore(admin)];
  const { handoff_id, receipt_id } = await newDelivery(publisher, store);
  await rows(
    "insert into outbox (id, kind, subject_id, lane, status, attempts, due_at, last_error, created_at) values ('push', 'webhook', ?1, '', 'failed', 3, ?2, 'timeout', ?2)",
    receipt_id,
    new Date().toISOString(),
  );
  await rows("update deliveries set outbox_id = 'push' where receipt_id = ?", receipt_id);
  const hashes = async () => [
    await count("deliveries where order_hash is not null"),
    await count("handoffs where reporter_hash <> ''"),
  ];
  expect(await hashes()).toEqual([1, 2]);
  travel(2 * DAY_MS);
  await runCron();
  expect(await hashes()).toEqual([0, 0]);
  const records = () => ok(store.console, "listAccountDeliveries", { environment: "live" });
  const before = await records();
  expect(before.items).toMatchObject([{ attempts: 3, error: "timeout" }]);

  travel(90 * DAY_MS);
  await runCron();
  for (const table of ["handoffs", "outbox", "exchange_activity", "delivery_acknowledgments"])
    expect(await count(table), table).toBe(0);
  expect([await count("deliveries"), await records()]).toEqual([1, before]);
  expect((await send("GET", `/h/${handoff_id}`)).headers.get("Location")).toBe(`https://${store.domain}/`);
});
