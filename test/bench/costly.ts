import { printTable } from "../../src/cli/output.ts";
import { heading, measure, percentile, searchUrl, target, UNCACHED } from "./measure.ts";

const ROUNDS = 15;
const USUAL_PER_ROUND = 20;
const MAX_RATIO = 5;

// The costliest requests that the limits allow, of each kind.
const COMMON =
  `steel automatic panerai luminor zenith oris jaeger lecoultre gold black blue date chronograph master el
  primero reverso marina box papers new dial full set power reserve days big crown mm ref sinn`.split(/\s+/);
const FACETS = `category,brand,model,condition,country,region,locality,currency,movement,case_material,bracelet_material,dial_color,gender,box,papers`;
const COUNTRIES = "US DE GB IT FR JP CH ES NL HK AT BE CA AU SE PL SG AE DK PT GR CZ TR CN KR".split(" ");

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const common = (count, from = 0) => times(count, (n) => COMMON[(from + n) % COMMON.length]);
const mistyped = (word) => `${word.slice(0, 2)}x${word.slice(2)}`;
const long = (from) => common(60, from).join(" ").slice(0, 240);
const facts = (strength, count) => times(count, (n) => ({ attribute: "feature", value: long(n), strength }));
const task = (list) => ({ task: { category: "watch", summary: "Any", facts: list } });

const filters = {
  country: COUNTRIES,
  brand: times(50, (n) => COMMON[n] ?? `brand${n}`),
  model: times(50, (n) => COMMON[n] ?? `model${n}`),
  price_min: 1111.11,
  price_max: 88_888.88,
  year_min: 1911,
  year_max: 2018,
  diameter_min: 21.11,
  diameter_max: 48.88,
};

export const COSTLY_SEARCHES = {
  "32 common words": { q: common(32).join(" ") },
  "32 mistyped words": { q: common(32).map(mistyped).join(" ") },
  "16 alternatives": { q: common(16).join(" or ") },
  "endless conditions": { q: "steel under 5k not gold in Germany 2018 or newer, ".repeat(80) },
  "endless numbers": { q: times(800, (n) => 1000 + n).join(" ") },
  "short prefixes": { q: times(32, (n) => `01${730 + n}`).join(" ") },
  "many exclusions": { q: "watch", exclude: common(45).join(" ").slice(0, 300) },
  "24 preferences": { q: "watch", prefer: times(24, long) },
  "every filter": { q: "watch", ...filters },
  "every filter, by price": { q: "watch", ...filters, sort: "price_desc" },
  "every filter and 8 words": { q: common(8).join(" "), ...filters },
  "one facet": { q: "watch", facets: "brand" },
  "every facet": { q: "watch", facets: FACETS },
  "every facet and filter": { q: "watch", ...filters, facets: FACETS },
  "100 to a page": { q: "steel zenith", limit: 100 },
};

export const COSTLY_MATCHES = {
  "12 long preferred facts": task(facts("preferred", 12)),
  "24 long preferred facts": task(facts("preferred", 24)),
  "24 long required facts": task(facts("required", 24)),
  "24 long excluded facts": task(facts("excluded", 24)),
  "a message of 4,000 characters": {
    message: `${common(20).join(" ")}, ideally blue, not gold. `.repeat(40).slice(0, 4000),
  },
};

/** One request at a time on one machine, so the time to answer is processor time. The kinds take turns. */
export async function benchCostly(market, queries) {
  heading("The costliest requests (p50)");
  const search = (input) => measure(searchUrl(market, input), { headers: UNCACHED });
  const match = (input) =>
    measure(`${market.origin}/api/v1/offers/match`, { method: "POST", body: JSON.stringify(input) });
  const kinds = [
    ...Object.entries(COSTLY_SEARCHES).map(([name, input]) => ({
      name,
      send: () => search(input),
      samples: [],
    })),
    ...Object.entries(COSTLY_MATCHES).map(([name, input]) => ({
      name,
      send: () => match(input),
      samples: [],
    })),
  ];
  const usual = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    for (
      let index = round;
      usual.length < (round + 1) * USUAL_PER_ROUND;
      index += Math.floor(queries.length / USUAL_PER_ROUND)
    )
      usual.push(await search({ q: queries[index % queries.length].q, limit: undefined }));
    for (const { send, samples } of kinds) samples.push(await send());
  }
  const ratioOf = (samples) => percentile(samples, "ms", 50) / percentile(usual, "ms", 50);
  printTable(
    ["request", "ms", "× usual", "rows read"],
    [{ name: "a usual search", samples: usual }, ...kinds].map(({ name, samples }) => [
      name,
      percentile(samples, "ms", 50).toFixed(1),
      ratioOf(samples).toFixed(1),
      percentile(samples, "read", 50),
    ]),
  );
  const over = kinds.filter(({ samples }) => ratioOf(samples) > MAX_RATIO).map(({ name }) => name);
  target(`none takes over ${MAX_RATIO} times a usual search ${over.join(", ")}`, over.length === 0);
}
