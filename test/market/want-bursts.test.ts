import { expect, it } from "vitest";
import { newAdministrator, newBuyer, newSeller } from "../support/actors.ts";
import { rows } from "../support/database.ts";
import { call, ok, runCron, verdict } from "../support/http.ts";
import { publish, publishMany } from "../support/offers.ts";
import { newWant } from "../support/wants.ts";

const admin = await newAdministrator();
const seller = await newSeller(admin);

it("refuses a want that asks for nothing", async () => {
  const buyer = await newBuyer(admin);
  for (const search of [{}, { q: "" }, { q: "cheapest" }, { prefer: ["steel"] }, { price_currency: "EUR" }]) {
    const answer = await call(buyer, "createWant", { name: "Anything", search });
    expect(verdict(answer), JSON.stringify(search)).toBe("400 invalid_request");
  }
});

it("takes an empty filter for none", async () => {
  const { fired } = await newWant(admin, { q: "oaken", brand: "", model: [] });
  const { public_id } = await publish(seller, { title: "Oaken" });
  expect(await fired()).toEqual([public_id]);
});

it("never fires a stored want that asks for nothing, and says so once it is read again", async () => {
  const { want, fired, read } = await newWant(admin, { q: "placeholder" });
  await rows(`update wants set search = '{}', expression = '"every_offer"' where id = ?`, want.id);
  await rows("update or replace want_anchors set token = 'every_offer' where want_id = ?", want.id);
  await publish(seller);
  expect(await fired()).toEqual([]);
  await rows("insert into reindex_queue (scope, after_offer, after_want) values ('', 0, 0)");
  await runCron();
  expect((await read()).notices[0].message).toContain("This want cannot fire");
});

it("folds a burst of matches into one event for each 500 offers, and tells of a few one by one", async () => {
  const buyer = await newBuyer(admin);
  const [broad, narrow] = [
    await ok(buyer, "createWant", { name: "Broad", search: { brand: "Flood" } }),
    await ok(buyer, "createWant", { name: "Narrow", search: { q: "rare" } }),
  ];
  const ids = await publishMany(
    seller,
    Array.from({ length: 600 }, (_, n) => ({ brand: "Flood", title: n < 5 ? "Rare" : "Usual" })),
  );
  await runCron();
  const { items } = await ok(buyer, "listEvents", { limit: 100 });
  const toldTo = ({ id }) => items.map(({ data }) => data).filter(({ want_id }) => want_id === id);
  expect(toldTo(broad)).toEqual([
    { want_id: broad.id, public_id: ids[499], count: 500 },
    { want_id: broad.id, public_id: ids[599], count: 100 },
  ]);
  expect(toldTo(narrow)).toEqual(ids.slice(0, 5).map((public_id) => ({ want_id: narrow.id, public_id })));
});
