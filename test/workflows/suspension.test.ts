import { env } from "cloudflare:workers";
import { expect, it } from "vitest";
import { newAdministrator, newSeller } from "../support/actors.ts";
import { rows } from "../support/database.ts";
import { allPages, call, ok, runCron, send, usageOf } from "../support/http.ts";
import { idsOf, publish, publishMany } from "../support/offers.ts";

const admin = await newAdministrator();
const [large, small] = [await newSeller(admin), await newSeller(admin)];
const other = await publish(small, { title: "Common" });
const ids = await publishMany(large, Array(1200).fill({ title: "Common", brand: "Vast" }));
const id = large.participant_id;

/** Loses the job that follows the command, as a Worker that is stopped would. */
const withoutJob = {
  settings: {
    DB: {
      prepare: (sql) =>
        env.DB.prepare(
          sql.startsWith(
            'select * from (select "principals"."id", "principals"."status" from "seller_relistings"',
          )
            ? "select ? where 0"
            : sql,
        ),
      batch: (statements) => env.DB.batch(statements),
    },
  },
};
const setStatus = (status, options) =>
  call(admin, "setParticipantStatus", { id, status, reason: "Test" }, options);
const indexed = async () => (await rows("select count(*) as n from offers_by_time"))[0].n;
const derived = () =>
  Promise.all([
    rows("select rowid % 1000000 as position from offers_by_price order by rowid"),
    rows("select * from offer_counts order by 1, 2, 3, 4"),
    rows("select term, count from search_terms order by 1, 2"),
  ]);

it("hides a large seller's offers at once, and moves them in bounded steps either way", async () => {
  const before = await derived();
  const suspended = await setStatus("suspended", withoutJob);
  expect(await indexed()).toBe(701);
  expect(usageOf(suspended).read).toBeLessThan(40_000);

  for (const search of [{}, { q: "common" }, { sort: "price_asc" }, { facets: "brand" }])
    expect(await ok(undefined, "searchOffers", search)).toMatchObject({
      total: 1,
      items: [{ public_id: other.public_id }],
    });
  expect((await send("GET", "/catalog/watches/index.json")).body).toMatchObject({
    count: 1,
    brands: [{ name: "Testmark" }],
  });
  expect((await send("GET", "/catalog/watches/brands/vast/index.json")).body.items).toEqual([]);
  expect((await call(undefined, "getOffer", { public_id: ids[0] })).status).toBe(404);

  await runCron();
  expect(await indexed()).toBe(1);

  await setStatus("active", withoutJob);
  expect(await indexed()).toBe(501);
  expect((await call(undefined, "getOffer", { public_id: ids.at(-1) })).status).toBe(200);
  // The seller works on both sides of the boundary, and the operator turns it round twice.
  for (const public_id of [ids[0], ids.at(-1)])
    await ok(large, "updateOffer", { public_id, images: ["https://pictures.example/a.jpg"] });
  await setStatus("suspended", withoutJob);
  await setStatus("active");
  expect(await derived()).toEqual(before);
  expect(idsOf(await allPages(undefined, "searchOffers", { brand: "Vast", limit: 100 })).sort()).toEqual(
    ids.toSorted(),
  );
  expect(await rows("select * from seller_relistings")).toEqual([]);
});
