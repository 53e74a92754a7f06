import { describe, expect, it } from "vitest";
import { newAdministrator, newSeller } from "../support/actors.ts";
import { call, ok, usageOf } from "../support/http.ts";
import { idsOf, publishMany } from "../support/offers.ts";
import { priced, setRates } from "../support/rates.ts";

const admin = await newAdministrator();
await setRates(admin, { USD: "1.25", GBP: "0.8", CHF: "1" });

/** Brand, model, title, price, country, condition and attributes. */
const STOCK = {
  reversoSteel: [
    "Jaeger-LeCoultre",
    "Reverso",
    "Reverso Classic Steel Handaufzug",
    "4800 USD",
    "US",
    "good",
    { year: 1998 },
  ],
  reversoGold: [
    "Jaeger-LeCoultre",
    "Reverso",
    "Reverso Duetto 18k Rose Gold Diamonds Ladies",
    "9000 EUR",
    "FR",
    "very_good",
    { year: 2012 },
  ],
  polaris: [
    "Jaeger-LeCoultre",
    "Polaris",
    "Polaris Date Full Set",
    "8000 USD",
    "JP",
    "unworn",
    { year: 2022, case_material: "steel", diameter_mm: 42 },
  ],
  memovox: [
    "Jaeger-LeCoultre",
    "Memovox",
    "Memovox from 1965, no papers",
    "2400 GBP",
    "GB",
    "fair",
    { diameter_mm: 37 },
  ],
  luminorEu: [
    "Panerai",
    "Luminor Marina",
    "Luminor Marina PAM00111 Box and Papers",
    "5400 EUR",
    "DE",
    "good",
    { year: 2019, case_material: "steel", diameter_mm: 44 },
  ],
  luminorUs: [
    "Panerai",
    "Luminor Marina",
    "Luminor Marina PAM01110 steel 2020 B&P",
    "6800 USD",
    "US",
    "very_good",
    { diameter_mm: 44 },
  ],
  luminor1950: [
    "Panerai",
    "Luminor 1950",
    "Luminor 1950 Titanium, box, No Papers",
    "7000 USD",
    "IT",
    "good",
    { year: 2010, diameter_mm: 47 },
  ],
  radiomir: [
    "Panerai",
    "Radiomir",
    "Radiomir Oro Rosa",
    "15000 CHF",
    "CH",
    "new",
    { year: 2021, diameter_mm: 45 },
  ],
  primero: [
    "Zenith",
    "El Primero",
    "El Primero Chronograph Edelstahl blue dial",
    "5900 USD",
    "NL",
    "very_good",
    { year: 2016, movement: "automatic", diameter_mm: 38 },
  ],
  defy: [
    "Zenith",
    "Defy",
    "Defy Chronograph Titanium rubber strap",
    "7500 EUR",
    "NO",
    "unworn",
    { year: 2023, movement: "automatic", diameter_mm: 41 },
  ],
  ladyZenith: ["Zenith", "Elite", "Damenuhr Gelbgold Quarz", "1900 EUR", "AT", "good", { year: 1988 }],
  lange1: ["A. Lange & Söhne", "Lange 1", "Lange 1 Platinum", "42000 USD", "HK", "very_good", { year: 2005 }],
  saxonia: [
    "A. Lange & Söhne",
    "Saxonia",
    "Saxonia Thin Weißgold",
    "16000 EUR",
    "DE",
    "good",
    { year: 2014 },
  ],
  gmt: ["Rolex", "GMT-Master II", "GMT-Master II 116710BLNR", "15000 USD", "US", "good", { year: 2015 }],
  subDate: ["Rolex", "Submariner Date", "Submariner Date", "11000 USD", "US", "good", { year: 2011 }],
  subNoDate: ["Rolex", "Submariner", "Submariner No Date", "9500 USD", "CA", "good", { year: 2009 }],
  ladyDatejust: [
    "Rolex",
    "Lady-Datejust",
    "Lady-Datejust two tone",
    "6000 USD",
    "US",
    "good",
    { year: 2001 },
  ],
  daytona: ["Rolex", "Daytona", "Daytona with Zenith movement", "30000 USD", "US", "good", { year: 1995 }],
  mille: ["Richard Mille", "RM 011", "RM 011 Carbon", "180000 USD", "AE", "unworn", { year: 2017 }],
  diver: ["Oris", "Aquis", "Aquis Diver 300m", "900 EUR", "ES", "good", { year: 2013 }],
};

const ids = await publishMany(
  await newSeller(admin),
  Object.values(STOCK).map(([brand, model, title, price, country, condition, attributes]) => ({
    brand,
    model,
    title,
    price: priced(price),
    location: { country },
    condition,
    attributes,
  })),
);
const namesOf = (items) => idsOf(items).map((id) => Object.keys(STOCK)[ids.indexOf(id)]);

async function expectFound(words, expected) {
  const answer = await call(undefined, "searchOffers", { q: words });
  const { items, understood } = answer.body;
  expect(namesOf(items).sort(), JSON.stringify(understood)).toEqual(
    expected.split(" ").filter(Boolean).sort(),
  );
  expect(usageOf(answer).calls).toBeLessThanOrEqual(2);
  expect(idsOf((await ok(undefined, "matchOffers", { message: words })).items)).toEqual(idsOf(items));
  expect(idsOf((await ok(undefined, "searchOffers", understood)).items)).toEqual(idsOf(items));
}

describe.each(
  Object.entries({
    budgets: [
      ["reverso under 5000", "reversoSteel"],
      ["reverso below $5k", "reversoSteel"],
      ["Reverso, 5000 or less", "reversoSteel"],
      ["reverso no more than five thousand dollars", "reversoSteel"],
      ["reverso over 10k", "reversoGold"],
      ["reverso <5000", "reversoSteel"],
      ["zenith between $4,000 and $6,000", "primero"],
      ["zenith over 4000 and under $6000", "primero"],
      ["zenith 4-6k", "primero"],
      ["zenith around 6000", "primero"],
      ["panerai 5500€ max", "luminorEu luminorUs"],
      ["Panerai bis 5.400 Euro", "luminorEu"],
      ["panerai at least CHF 10'000", "radiomir"],
      ["a watch for under £800", "diver"],
      ["my budget is 2 grand, any watch", "diver"],
      ["montre Zenith moins de 2 000 €", "ladyZenith"],
      ["Panerai bis 5.400,- €", "luminorEu"],
      ["reloj de mujer de oro por menos de 3000 euros", "ladyZenith"],
      ["Taucheruhr unter 1000 Euro", "diver"],
    ],
    "years and sizes": [
      ["panerai 2020 or newer", "luminorUs radiomir"],
      ["panerai after 2020", "radiomir"],
      ["pre-1970 jaeger", "memovox"],
      ["a JLC from the 1960s", "memovox"],
      ["rolex after 2005 and before 2010", "subNoDate"],
      ["90s rolex", "daytona"],
      ["rolex 2009-2011", "subDate subNoDate"],
      ["Zenith dal 2016 in poi", "primero defy"],
      ["zenith size 38", "primero"],
      ["Zenith ab 2016", "primero defy"],
      ["zenith at most 40mm", "primero"],
      ["panerai 45 mm or larger", "luminor1950 radiomir"],
      ["chronograph 40-42mm", "defy"],
    ],
    exclusions: [
      ["panerai not gold", "luminorEu luminorUs luminor1950"],
      ["zenith, no quartz", "primero defy"],
      ["reverso without diamonds", "reversoSteel"],
      ["panerai, not titanium or gold", "luminorEu luminorUs"],
      ["Zenith ohne Titan", "primero ladyZenith"],
      ["chronograph, anything but defy", "primero"],
      ["rolex but I don't want a submariner", "gmt ladyDatejust daytona"],
      ["zenith no qaurtz", "primero defy"],
      ["zenith -quartz", "primero defy"],
      ["non-gold reverso", "reversoSteel"],
      ["neither gold nor titanium panerai", "luminorEu luminorUs"],
      ["Panerai weder Gold noch Titan", "luminorEu luminorUs"],
      ["zenith, I don't like quartz", "primero defy"],
      ["zenith quartz excluded", "primero defy"],
    ],
    "what does not matter": [
      ["luminor, box and papers not required", "luminorEu luminorUs luminor1950"],
      ["luminor papers optional", "luminorEu luminorUs luminor1950"],
      ["luminor, don't care about box or papers", "luminorEu luminorUs luminor1950"],
      ["luminor with or without papers", "luminorEu luminorUs luminor1950"],
      ["chronograph, doesn't have to be unworn", "primero defy"],
    ],
    alternatives: [
      ["panerai box or papers", "luminorEu luminorUs luminor1950"],
      ["rolex daytona or zenith defy", "daytona defy"],
      ["zenith green or blue dial", "primero"],
    ],
    "choices and conditions": [
      ["ladies gold watch under 3k", "ladyZenith"],
      ["women's reverso", "reversoGold"],
      ["Zenith Chronograph Stahl", "primero"],
      ["pink gold panerai", "radiomir"],
      ["zenith with a blue dial", "primero"],
      ["chronograph on a rubber strap", "defy"],
      ["je cherche une Reverso en or rose", "reversoGold"],
      ["Zenith mit blauem Zifferblatt", "primero"],
      ["hand-wound reverso", "reversoSteel"],
      ["unworn zenith", "defy"],
      ["brand new panerai", "radiomir"],
      ["pre-owned chronograph", "primero"],
      ["luminor with box and papers", "luminorEu luminorUs"],
      ["full set", "polaris luminorEu luminorUs"],
      ["luminor with box but no papers", "luminor1950"],
      ["Panerai mit Box und Papieren", "luminorEu luminorUs"],
    ],
    places: [
      ["panerai in Germany", "luminorEu"],
      ["zenith from an EU seller", "primero ladyZenith"],
      ["zenith in the EEA", "primero defy ladyZenith"],
      ["jaeger from Japan or the UK", "polaris memovox"],
      ["swiss dealer, panerai", "radiomir"],
    ],
    sentences: [
      [
        "steel Panerai Luminor, 2018 or newer, with box and papers, under 5,500 euros, preferably from an EU seller",
        "luminorEu luminorUs",
      ],
      ["Hi! Can you find me an automatic Zenith for less than $6,500 please?", "primero"],
      ["My old watch broke and I need a Reverso, up to $5,000", "reversoSteel"],
      ["I'm looking for a Zenith or a Panerai in titanium", "defy luminor1950"],
      ["a steel Speedmaster, 2018 or newer, box and papers", ""],
    ],
    "names, which stay text": [
      ["Lange 1", "lange1"],
      ["lange 1 under 50k", "lange1"],
      ["Luminor 1950", "luminor1950"],
      ["Luminor 1950 2005 or newer", "luminor1950"],
      ["Lady-Datejust", "ladyDatejust"],
      ["submariner no date", "subNoDate"],
      ["sub date", "subDate"],
    ],
    "spellings of one thing": [
      ["PAM 111", "luminorEu"],
      ["pam111", "luminorEu"],
      ["gmt master 2", "gmt"],
      ["BLNR", "gmt"],
      ["rolex batman", "gmt"],
      ["radiomr paneri", "radiomir"],
      ["richardmille", "mille"],
      ["rm011", "mille"],
      ["lange and sohne saxonia", "saxonia"],
      ["lange & soehne saxonia", "saxonia"],
      ["Jaeger Le Coultre Polaris", "polaris"],
      ["jaegar lecoultre memovox", "memovox"],
    ],
  }),
)("search, matching and `understood` agree on %s", (_, wordings) => {
  it.each(wordings)("%s", expectFound);
});

describe("a request", () => {
  const search = (input) => ok(undefined, "searchOffers", input);
  const codes = ({ notices }) => notices.map(({ code }) => code);

  it("is given back as parameters", async () => {
    expect((await search({ q: "find me a reverso under 5000" })).understood).toEqual({
      q: "reverso",
      price_max: 5000,
    });
  });

  it.each([
    ["panerai, ideally from a Swiss seller", "radiomir"],
    ["panerai, preferably titanium", "luminor1950"],
    ["zenith, unworn if possible", "defy"],
  ])("is ordered, and not narrowed, by the preference in %j", async (q, best) => {
    const [preferring, plain] = [await search({ q }), await search({ q: q.split(",")[0] })];
    expect([namesOf(preferring.items)[0], preferring.total]).toEqual([best, plain.total]);
  });

  it("yields to a parameter, and says so", async () => {
    const answer = await search({ q: "reverso under 5000", price_max: 20_000 });
    expect([answer.total, codes(answer)]).toEqual([2, ["overridden", "currency_assumed"]]);
  });

  it("is plain words when it is literal", async () => {
    const answer = await search({ q: "reverso under 5000", literal: true });
    expect([answer.total, answer.understood.price_max]).toEqual([0, undefined]);
  });

  it.each([
    ["a nice reverso", "nice"],
    ["reverso for my father", "for my father"],
    ["reverso that ships to Canada", "ships to Canada"],
    ["reverso under 2 kg", "under 2 kg"],
    ["reverso under 5000 and over 9000", "over 9000"],
    ["zenith not from 2023", "not from 2023"],
    ["zenith not between 2000 and 2010", "not between 2000 and 2010"],
    ["zenith not in Germany", "not in Germany"],
    ["zenith, not too keen on quartz", "not too keen on quartz"],
    ["zenith, wouldn't touch quartz", "wouldn't touch quartz"],
    ["oris at least 200m", "at least 200m"],
    ["panerai under 44", "under 44"],
    ["reverso xylophone", "xylophone"],
  ])("%j names what was not applied", async (q, words) => {
    expect((await search({ q })).notices.map(({ message }) => message).join()).toContain(`"${words}"`);
  });

  it("says when prices could not be shown in the currency that was asked for", async () => {
    expect(codes(await search({ q: "reverso", price_currency: "JPY" }))).toEqual(["not_converted"]);
    expect(codes(await search({ q: "reverso", price_currency: "GBP" }))).toEqual([]);
  });

  it("gives up a stray word before a brand or a model", async () => {
    expect((await search({ q: "panerai movement" })).near_matches[0].brand).toBe("Panerai");
  });

  it("has no item of another brand, whether or not its own is listed", async () => {
    const zenith = await search({ q: "zenith daytona" });
    expect([zenith.total, zenith.near_matches.find(({ brand }) => brand === "Rolex").missing]).toEqual([
      0,
      ["zenith"],
    ]);
    expect((await search({ q: "omega chronograph" })).items).toEqual([]);
  });
});
