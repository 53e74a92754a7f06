import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect } from "vitest";
import { withDatabase } from "../../src/cli/backup/local.ts";
import { Identities } from "../../src/cli/identities.ts";
import { apiOf } from "./support.ts";

/** Runs statements on the database of a folder that is not being served. Gives the last one's rows. */
export function onStored(data, ...statements) {
  return withDatabase(join(data, "state"), async (database) => {
    let rows = [];
    for (const sql of statements) rows = await database.query(sql);
    return rows;
  });
}

export function readBackup(file) {
  const [header, ...lines] = gunzipSync(readFileSync(file)).toString().trimEnd().split("\n");
  return { ...JSON.parse(header), lines };
}

/** That the folder has exactly the backup's rows, in the columns that the backup knew, but for some tables and columns. */
export function expectRowsOf(file, data, except = []) {
  const { tables, lines } = readBackup(file);
  const rows = lines.map((line) => JSON.parse(line));
  const plain = tables.filter(({ name }) => !["offers_changed", "sqlite_sequence", ...except].includes(name));
  return withDatabase(join(data, "state"), async (database) => {
    for (const { name, columns } of plain) {
      const stored = await database.query(`select "${columns.join('", "')}" from ${name} order by rowid`);
      const compared = (values) => values.filter((_, place) => !except.includes(`${name}.${columns[place]}`));
      expect(
        stored.map((row) => compared(Object.values(row))),
        name,
      ).toEqual(rows.filter(([table]) => table === name).map(([, ...values]) => compared(values)));
    }
  });
}

export function sampleApi({ origin }, data, name) {
  return apiOf({ origin }, new Identities(data).read(name).api_key);
}

/** What a market with the samples says, asked with the keys in the folder `keys`. */
export async function answersOf(server, keys) {
  const [operator, seller, store] = ["operator", "seller", "store-console"].map((name) =>
    sampleApi(server, keys, name),
  );
  const search = (query) => apiOf(server).get("/api/v1/offers", query);
  const { items: apps } = await operator.call("listApps");
  const answers = {
    newest: await search({ facets: "brand,category" }),
    cheapest: await search({ q: "titanium", sort: "price_asc", facets: "brand" }),
    misspelled: await search({ q: "titanuim" }),
    categories: await apiOf(server).call("listCategories"),
    rates: await apiOf(server).call("getCurrencyRates"),
    inEuros: await search({ price_currency: "EUR", price_max: 2500, sort: "price_asc" }),
    credits: await seller.call("getMyCredits"),
    entries: await seller.call("listMyCreditEntries"),
    events: await seller.call("listEvents"),
    account: await store.call("getAccountStatement"),
    statements: await Promise.all(apps.map(({ id }) => operator.call("getAppStatement", { id }))),
    ledger: await operator.call("checkLedger"),
  };
  expect(answers.cheapest.total).toBeGreaterThan(1);
  expect(answers.misspelled.total).toBe(answers.cheapest.total);
  expect(answers.rates.source).toBe("sample");
  expect(new Set(answers.inEuros.items.map(({ price }) => price.currency))).toEqual(
    new Set(["EUR", "GBP", "JPY", "USD"]),
  );
  expect(answers.ledger.balanced).toBe(true);
  // A cursor holds the time of its search.
  const text = JSON.stringify(answers, (name, value) => (name === "next_cursor" ? Boolean(value) : value));
  return JSON.parse(text.replaceAll(server.origin, ""));
}
