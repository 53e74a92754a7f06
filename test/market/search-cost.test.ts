import { describe, expect, it } from "vitest";
import { newAdministrator, newSeller } from "../support/actors.ts";
import { DAY_MS, fromNow, travel } from "../support/clock.ts";
import { rows } from "../support/database.ts";
import { call, ok, usageOf } from "../support/http.ts";
import { publishMany, usd, watch } from "../support/offers.ts";

const seller = await newSeller(await newAdministrator());
const search = (input) => call(undefined, "searchOffers", input);

describe("a catalog too large to count", async () => {
  // Listed brand by brand, so that neither the oldest nor the newest are a fair sample.
  const BRANDS = { Firstmark: 1200, Lonemark: 1, Mainmark: 6000, Raremark: 3, Lastmark: 1800, Dearmark: 5 };
  await publishMany(
    seller,
    Object.entries(BRANDS).flatMap(([brand, count]) =>
      Array(count).fill({
        brand,
        price: usd(brand === "Dearmark" ? 50_000 : 100),
        ...(brand === "Lastmark" && { expires_at: fromNow(DAY_MS) }),
      }),
    ),
  );

  async function expectFacets(expected) {
    const answer = await search({ q: "watch", price_max: 20_000, facets: "brand,country" });
    const { facets, total, total_is_exact } = answer.body;
    const matches = expected.reduce((sum, brand) => sum + BRANDS[brand], 0);
    expect(facets.brand.map(({ value }) => value).sort()).toEqual(expected.toSorted());
    for (const { value, count } of facets.brand.filter(({ value }) => BRANDS[value] >= matches / 10))
      expect(Math.abs(count / BRANDS[value] - 1)).toBeLessThan(0.15);
    expect([total_is_exact, Math.abs(total / matches - 1) < 0.15]).toEqual([false, true]);
    expect(usageOf(answer).read).toBeLessThan(12_000);
  }

  it("has every value in its facets, and fair estimates of the common ones", () =>
    expectFacets(["Firstmark", "Lonemark", "Mainmark", "Raremark", "Lastmark"]));

  it("costs no more, and shows none of them, while offers are overdue", async () => {
    const searches = [{ q: "raremark" }, { q: "watch" }, { category: "watches" }, { sort: "price_asc" }];
    travel(DAY_MS);
    for (const input of searches) {
      const answer = await search(input);
      expect(answer.body.items.length).toBe(Math.min(answer.body.total, 20));
      expect(answer.body.items.filter(({ brand }) => brand === "Lastmark")).toEqual([]);
      expect(usageOf(answer).read).toBeLessThan(4000);
    }
    await expectFacets(["Firstmark", "Lonemark", "Mainmark", "Raremark"]);
  });
});

it("an offer of made-up words writes few rows, and leaves none of its words behind", async () => {
  const word = () =>
    crypto
      .randomUUID()
      .slice(-10)
      .replace(/\d/g, (digit) => "ghijklmnop"[digit]);
  const words = (characters) => Array.from({ length: Math.floor(characters / 11) }, word).join(" ");
  const countTerms = () =>
    rows(
      "select (select count(*) from search_terms) as terms, (select count(*) from term_spellings) as spellings",
    );
  const before = await countTerms();
  const attributes = Object.fromEntries(Array.from({ length: 50 }, (_, n) => [`note_${n}`, words(200)]));
  const fields = watch({ title: words(200), description: words(5000), attributes });

  const created = await call(seller, "createOffer", { ...fields, publish: true });
  expect([created.status, usageOf(created).written < 600]).toEqual([201, true]);
  await ok(seller, "withdrawOffer", { public_id: created.body.public_id });
  expect(await countTerms()).toEqual(before);
});
