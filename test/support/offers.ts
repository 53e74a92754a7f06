import { ok } from "./http.ts";

export function watch(fields = {}) {
  return {
    category: "watches",
    title: "A plain watch",
    brand: "Testmark",
    price: { amount: "1000", currency: "USD" },
    location: { country: "CH" },
    ...fields,
  };
}

export function usd(amount) {
  return { amount: String(amount), currency: "USD" };
}

export function publish(seller, fields) {
  return ok(seller, "createOffer", { ...watch(fields), publish: true });
}

/** Publishes one watch for each set of fields, and gives their ids in order. */
export async function publishMany(seller, fieldSets) {
  const ids = [];
  for (let start = 0; start < fieldSets.length; start += 500) {
    const offers = fieldSets
      .slice(start, start + 500)
      .map((fields) => watch({ sku: crypto.randomUUID(), ...fields }));
    const { results } = await ok(seller, "upsertOffers", { offers, publish: true });
    const refused = results.find(({ outcome }) => outcome !== "created");
    if (refused) throw new Error(JSON.stringify(refused));
    ids.push(...results.map(({ public_id }) => public_id));
  }
  return ids;
}

export function idsOf(items) {
  return items.map(({ public_id }) => public_id);
}
