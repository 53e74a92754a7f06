import { describe, expect, it } from "vitest";
import { classifySensitive } from "../../src/exchange/privacy/sensitive.ts";

const classOf = (...texts: string[]) => classifySensitive({ texts, urls: [] });

describe("sensitive topics", () => {
  it.each([
    ["cheapest Ozempic pen", "health"],
    ["zofenopril, box of 28", "health"],
    ["ibuprophen for my son", "health"],
    ["amoxicilin", "health"],
    ["vitamin D3 gummies", "health"],
    ["shoes for plantar fasciitis", "health"],
    ["can I take these with alcohol", "health"],
    ["Blutdruckmessgerät für den Oberarm", "health"],
    ["ＩＮＳＵＬＩＮ cooler", "health"],
    ["dia\u200bbe\u00adtic sócks", "health"],
    ["a medicine cabinet for my insulin", "health"],
    ["folding cane with a seat", "health"],
    ["hands-free breast pump", "health"],
    ["maternity jeans", "health"],
    ["wheel chair ramp", "health"],
    ["zyrtek", "health"],
    ["does quorvex cause drowsiness", "health"],
    ["something for my sore knees", "health"],
    ["turmeric gummies", "health"],
    ["what is flubenzorine used for", "health"],
    ["cordless wand massager", "sexual_wellness"],
    ["vibratr", "sexual_wellness"],
    ["olive wood nativity set", "religion"],
    ["a silver cross", "religion"],
    ["latex-free condoms", "sexual_wellness"],
    ["a gift for my lesbian friend", "sexual_orientation"],
    ["leather study Bibles", "religion"],
    ["I'm a Christian and need a necklace", "religion"],
    ["Republican yard sign", "politics"],
    ["books for African-American kids", "ethnicity"],
    ["a jacket for union members", "union"],
    ["help with my green card", "immigration"],
    ["sex offender registry removal", "criminal_history"],
  ])("finds %s to be %s", (text, expected) => {
    expect(classOf(text)).toBe(expected);
  });

  it.each([
    "True Religion jeans",
    "a Christian Dior bag",
    "Union Glashütte Belisar",
    "Doc Martens",
    "Black Diamond headlamp",
    "mirrored medicine cabinets",
    "6 kg medicine ball",
    "vitamin C serum",
    "Christmas tree",
    "Indian rug",
    "pill box hat",
    "leather doctor bag",
    "Tory Burch flats by April",
    "keto gluten-free snacks",
    "a tablet to take on trips",
    "reverse osmosis filter",
    "insulated bottle",
    "medicine cabinet mirror",
    "arkham asylum",
    "cane webbing chair",
    "candy canes",
    "bike chain lube",
    "cross body bag",
    "baby walker",
    "capsule wardrobe",
    "pressure relief valve",
    "ground turmeric",
    "melamine plates",
  ])("takes %s for ordinary shopping", (text) => {
    expect(classOf(text)).toBeUndefined();
  });

  it("reads a task's texts together, but joins no phrase across them", () => {
    expect(classOf("face serum", "vitamin C")).toBeUndefined();
    expect(classOf("green", "card")).toBeUndefined();
    expect(classOf("medicine", "ball")).toBe("health");
  });

  it.each([
    ["https://pharmacy.example/", "health"],
    ["https://shop.example/c/bloodPressureMonitors", "health"],
    ["https://shop.example/s?q=pregnancy+test&off=5%", "health"],
    ["https://shop.example/%70rayer-mats", "religion"],
    ["https://shop.example/true-religion/jeans", undefined],
    ["https://shop.example/p/9gay4hiv7?t=xQ3Zb-hiv-kT9WpL2Ma", undefined],
  ])("reads %s as %s", (url, expected) => {
    expect(classifySensitive({ texts: [], urls: [url] })).toBe(expected);
  });
});
