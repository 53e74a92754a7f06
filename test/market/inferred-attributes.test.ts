import { expect, it } from "vitest";
import { newAdministrator, newSeller } from "../support/actors.ts";
import { countsOf, titlesFound } from "../support/categories.ts";
import { ok } from "../support/http.ts";
import { publish, publishMany } from "../support/offers.ts";

const seller = await newSeller(await newAdministrator());

it.each([
  [
    "Diver Stainless Steel 42mm Automatic 2019",
    { case_material: "steel", diameter_mm: 42, movement: "automatic", year: 2019 },
  ],
  ["Damenuhr Roségold Handaufzug", { gender: "women", case_material: "rose_gold", movement: "manual" }],
  [
    "18k Yellow Gold, black dial, leather strap",
    { case_material: "yellow_gold", dial_color: "black", bracelet_material: "leather" },
  ],
  ["Diver, full set", { box: true, papers: true }],
  ["Diver with Box, No Papers", { box: true, papers: false }],
  ["Diver Box No Papers", { box: true, papers: false }],
  ["Diver No Box Papers", { box: false, papers: false }],
  ["Diver no box or papers", { box: false, papers: false }],
  ["Diver w/o box & papers", { box: false, papers: false }],
  ["Diver Box/Papers not included", { box: false, papers: false }],
  ["Diver Box: No, Papers: Yes", { box: false, papers: true }],
  ["Diver Box: No Papers: Yes", { box: false, papers: true }],
  ["Diver Box: Yes Papers: No", { box: true, papers: false }],
  ["Diver Box, Papers (not included)", { box: true, papers: false }],
  ["Diver Box, missing papers", { box: true, papers: false }],
  ["Taucher ohne Papiere", { papers: false }],
  ["Submariner No Date Box Papers", { box: true, papers: true }],
  ["Diver, not a full set", {}],
  ["Diver, ceramic bezel", {}],
  ["Diver gold plated", {}],
  ["Diver in steel or titanium", {}],
  ["Luminor 1950", {}],
  ["El Primero 03.2010.400, limited to 2000 pieces", {}],
  ["Black Bay with 20mm strap", {}],
])("%s says %j", async (title, inferred) => {
  const { public_id, ...own } = await publish(seller, { title });
  for (const offer of [own, await ok(undefined, "getOffer", { public_id })])
    expect([offer.inferred_attributes, offer.attributes]).toEqual([inferred, {}]);
});

it("yields to what the seller gives, and follows the title", async () => {
  const { public_id, inferred_attributes } = await publish(seller, {
    title: "Steel quartz",
    attributes: { case_material: "titanium" },
  });
  expect(inferred_attributes).toEqual({ movement: "quartz" });
  const changed = await ok(seller, "updateOffer", { public_id, title: "Steel", attributes: null });
  expect([changed.inferred_attributes, changed.attributes]).toEqual([{ case_material: "steel" }, {}]);
});

it("infers nothing in a category with no definition", async () => {
  const offer = await publish(seller, { category: "toys", title: "Steel robot with box" });
  expect(offer.inferred_attributes).toEqual({});
});

it("serves filters and facets, beside stated values", async () => {
  const brand = "Inferred";
  await publishMany(seller, [
    { brand, title: "Box and Papers" },
    { brand, title: "Box, No Papers" },
    { brand, title: "Full set", attributes: { papers: false } },
    { brand, title: "Stated", attributes: { box: true, papers: true } },
    { brand, title: "Silent" },
  ]);
  expect(await titlesFound({ brand, box: true, papers: true })).toEqual(["Box and Papers", "Stated"]);
  expect(await titlesFound({ brand, papers: false })).toEqual(["Box, No Papers", "Full set"]);
  const { facets } = await ok(undefined, "searchOffers", { brand, facets: "papers" });
  expect(countsOf(facets.papers)).toEqual({ false: 2, true: 2 });
});
