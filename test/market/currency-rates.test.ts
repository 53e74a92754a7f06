import { beforeEach, describe, expect, it, vi } from "vitest";
import { newAdministrator, newSeller } from "../support/actors.ts";
import { DAY_MS, HOUR_MS, travel } from "../support/clock.ts";
import { rows } from "../support/database.ts";
import { call, ok, runCron, verdict } from "../support/http.ts";
import { logLines } from "../support/log.ts";
import { publish } from "../support/offers.ts";
import { daysAgo, priced, setRates } from "../support/rates.ts";

const RATES_URL = "http://127.0.0.1:9/rates.xml";

const admin = await newAdministrator();
await publish(await newSeller(admin), { price: priced("100 USD") });

const readRates = () => ok(undefined, "getCurrencyRates");

/** What 100 dollars come to. */
async function convertedTo(price_currency) {
  return (await ok(undefined, "searchOffers", { price_currency })).items[0].converted_price;
}

/** In the form of the European Central Bank's daily file. */
function bankFile(date, rates) {
  const cubes = Object.entries(rates).map(([code, rate]) => `<Cube currency='${code}' rate='${rate}'/>`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<gesmes:Envelope xmlns:gesmes="http://www.gesmes.org/xml/2002-08-01" xmlns="http://www.ecb.int/vocabulary/2002-08-01/eurofxref">
  <gesmes:subject>Reference rates</gesmes:subject>
  <Cube><Cube time='${date}'>${cubes.join("\n")}</Cube></Cube>
</gesmes:Envelope>`;
}

/** Runs cron while the bank gives this answer. Gives the number of times that it was asked. */
async function fetchFromBank(body, init) {
  const bank = vi.spyOn(globalThis, "fetch").mockImplementation(async () => new Response(body, init));
  await runCron({ RATES_URL });
  const asked = bank.mock.calls.filter(([url]) => url === RATES_URL).length;
  bank.mockRestore();
  return asked;
}

beforeEach(() => rows("delete from currency_rates"));

describe("an operator's rates", () => {
  it("are public, and replace the last ones whole", async () => {
    expect(await readRates()).toMatchObject({ base: null, date: null, rates: {}, others: [] });
    await setRates(admin, { GBP: "0.8" });
    const stored = await setRates(admin, { usd: 1.25, JPY: "160" });
    expect(stored).toEqual({
      base: "EUR",
      date: daysAgo(0),
      rates: { USD: "1.25", JPY: "160" },
      source: "operator",
      version: expect.any(Number),
      is_stale: false,
      others: [],
    });
    expect(await readRates()).toEqual(stored);
    expect(await convertedTo("JPY")).toEqual({ ...priced("12800 JPY"), rate_date: daysAgo(0) });
    expect(await convertedTo("GBP")).toBeUndefined();
  });

  it.each([
    [{ rates: { USD: "0" } }, "rates.USD"],
    [{ rates: { USD: -1 } }, "rates.USD"],
    [{ rates: { USD: "1,16" } }, "rates.USD"],
    [{ rates: { ZZZ: "1" } }, "rates.ZZZ"],
    [{ rates: { EUR: "2" } }, "rates.EUR"],
    [{ base: "euro" }, "base"],
    [{ date: "2026-02-30" }, "date"],
    [{ date: daysAgo(-3) }, "date"],
  ])("with %j are refused", async (fields, path) => {
    const answer = await call(admin, "setCurrencyRates", {
      base: "EUR",
      date: daysAgo(0),
      rates: {},
      ...fields,
    });
    expect([verdict(answer), answer.body.issues[0].path]).toEqual(["400 invalid_request", path]);
  });

  it("serve for 7 days", async () => {
    await setRates(admin, { USD: "1.25" });
    travel(7 * DAY_MS);
    expect([(await readRates()).is_stale, (await convertedTo("EUR")).amount]).toEqual([false, "80.00"]);
    travel(DAY_MS);
    expect([(await readRates()).is_stale, await convertedTo("EUR")]).toEqual([true, undefined]);
  });

  it("end the sample rates", async () => {
    expect((await setRates(admin, { USD: "1", GBP: "1" }, { sample: true })).source).toBe("sample");
    expect(await setRates(admin, { USD: "2" }, { date: daysAgo(2) })).toMatchObject({
      source: "operator",
      others: [],
    });
    expect(await convertedTo("GBP")).toBeUndefined();
  });

  it("give a plain decimal, however far apart they are", async () => {
    await setRates(admin, { USD: "0.000000000001", JPY: "999999999999" });
    expect((await convertedTo("JPY")).amount).toMatch(/^\d{26}$/);
    const { products } = await ok(undefined, "searchCatalog", {
      filters: { categories: ["watches"] },
      context: { currency: "JPY" },
    });
    expect(products.map(({ metadata }) => metadata.converted_price)).toEqual([undefined]);
  });
});

describe("the bank's rates", () => {
  it("are not fetched without RATES_URL", async () => {
    const bank = vi.spyOn(globalThis, "fetch");
    await runCron();
    expect(bank).not.toHaveBeenCalled();
  });

  it("are read once an hour, passing over a currency that Souk does not know", async () => {
    expect(await fetchFromBank(bankFile(daysAgo(1), { USD: "1.25", ZZZ: "3" }))).toBe(1);
    const { rates, ...rest } = await readRates();
    expect([rates, rest]).toMatchObject([{ USD: "1.25" }, { base: "EUR", date: daysAgo(1), source: "ecb" }]);
    expect(await fetchFromBank("")).toBe(0);
    travel(HOUR_MS);
    await fetchFromBank(bankFile(daysAgo(0), { USD: "2" }));
    expect((await convertedTo("EUR")).amount).toBe("50.00");
  });

  it.each([
    ["an error", "", { status: 503 }, "http_503"],
    ["a web page", "<html><body>Sorry</body></html>", {}, "unreadable_rates"],
    ["half a file", bankFile(daysAgo(0), { USD: "9" }).slice(0, -30), {}, "unreadable_rates"],
    ["no rates", bankFile(daysAgo(0), {}), {}, "unreadable_rates"],
    ["a rate of zero", bankFile(daysAgo(0), { USD: "0" }), {}, "unreadable_rates"],
    ["a day to come", bankFile(daysAgo(-9), { USD: "9" }), {}, "unreadable_rates"],
    ["a second rate for the euro", bankFile(daysAgo(0), { EUR: "9" }), {}, "unreadable_rates"],
  ])("stay as they were after %s, which is logged", async (_what, body, init, error) => {
    await fetchFromBank(bankFile(daysAgo(1), { USD: "1.25" }));
    travel(HOUR_MS);
    logLines.length = 0;
    await fetchFromBank(body, init);
    expect((await readRates()).rates).toEqual({ USD: "1.25" });
    expect(logLines.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ job: "fetchRates", error }),
    );
  });

  it("join an operator's, and for each currency the newer counts", async () => {
    await fetchFromBank(bankFile(daysAgo(1), { USD: "1.25", GBP: "0.8" }));
    await setRates(admin, { EUR: "0.5", AED: "3.67" }, { base: "USD" });
    expect([await convertedTo("EUR"), await convertedTo("AED"), await convertedTo("GBP")]).toEqual([
      { ...priced("50.00 EUR"), rate_date: daysAgo(0) },
      { ...priced("367.00 AED"), rate_date: daysAgo(0) },
      { ...priced("40.00 GBP"), rate_date: daysAgo(1) },
    ]);
  });

  it("still serve beside newer ones that share no currency with them", async () => {
    await fetchFromBank(bankFile(daysAgo(1), { USD: "1.25" }));
    await setRates(admin, { SAR: "1.02" }, { base: "AED" });
    expect([(await convertedTo("EUR")).amount, await convertedTo("SAR")]).toEqual(["80.00", undefined]);
  });
});

it("refuses rates that were written from a stale reading", async () => {
  const { version } = await setRates(admin, { USD: "1.25" });
  await setRates(admin, { USD: "1.25", AED: "4.5" });
  const stale = { base: "EUR", date: daysAgo(0), rates: { USD: "1.3" } };
  const answer = await call(admin, "setCurrencyRates", stale, { headers: { "If-Match": `"${version}"` } });
  expect([verdict(answer), (await readRates()).rates.AED]).toEqual(["412 version_conflict", "4.5"]);
});
