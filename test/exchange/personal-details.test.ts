import { describe, expect, it } from "vitest";
import { removePersonalDetails } from "../../src/exchange/privacy/personal/remove.ts";
import { newAdministrator } from "../support/actors.ts";
import { dumpText } from "../support/database.ts";
import { newIntent, newPublisher, newStore, report } from "../support/exchange.ts";
import { ok } from "../support/http.ts";

const admin = await newAdministrator();
const publisher = await newPublisher(admin);
const store = await newStore(admin);

describe("numbers and e-mail addresses", () => {
  it.each([
    ["boots, mail jo.o'neil+x@mail.example.org today", "boots, mail today"],
    ["boots (jo@example.com), size 9", "boots, size 9"],
    ["jo [at] example [dot] com wants boots", "wants boots"],
    ["ｊｏ＠ｅｘａｍｐｌｅ．ｃｏｍ café 👢", "café 👢"],
    ["boots (202) 555-0143.", "boots."],
    ["boots 202.555.0143", "boots"],
    ["boots 202\u200b555\u200b0143", "boots"],
    ["boots, +44 20 7946 0958, jo@example.com", "boots"],
    ["bottes 06.39.98.12.34", "bottes"],
    ["a reference or a French phone number: 03.0520.4021", "a reference or a French phone number"],
    ["sko 412 34 567", "sko"],
    ["under $200 202-555-0143", "under $200"],
    ["size 10 202-555-0143", "size 10"],
    ["pay with 4111 1111 1111 1111 please", "pay with please"],
    ["from GB82 WEST 1234 5698 7654 32 for boots", "from for boots"],
    ["account no. 1234567", "account no."],
    ["jo@example.com", ""],
    ["boots, 555 0143", "boots"],
    ["60-56-85-91", ""],
    ["boots (99) 645-791", "boots"],
    ["555 0143 is my number", "is my number"],
    ["call me on 21 202 555 0143", "call me on"],
    ["Nike 2025550143", "Nike"],
  ])("turns %s into %s", (text, expected) => {
    expect(removePersonalDetails(text)).toBe(expected);
  });

  it.each([
    "Zenith 95.9000.670/51.R790",
    "Rolex 116610LN",
    "Oris 01 752 7698 4164-07 5 22 17FC",
    "Oris 01 400 7769 4135-07 8 22 09",
    "Zenith 03.2040.400/69.c494",
    "Omega 311.30.42.30.01.005",
    "EAN 4006381333931",
    "12,000 or 200-300",
    "1 200 000 kr",
    "1500-2500",
    "from 2018-2022, by 2027-01-15",
    "sizes 38 40 42 44, or 36 38 40 42 44",
    "3840 x 2160",
    "57 1/2",
    "56-5/8 - 59-5/8 in. shower door",
    "ryobi 140295003 12 volt",
    "  odd   spacing ,\nstays ﬁne ",
  ])("leaves %s as it is", (text) => {
    expect(removePersonalDetails(text)).toBe(text);
  });
});

describe("names", () => {
  it.each([
    ["My name is Xolani A Dube and I need a steel watch", "I need a steel watch"],
    ["my name is calvin klein, boots please", "boots please"],
    ["Hi, Ágnes Földesy here. I need boots", "Hi. I need boots"],
    ["olga krylova wants a black backpack", "wants a black backpack"],
    ["I'M MARK BROWN, LOOKING FOR A TENT", "LOOKING FOR A TENT"],
    ["a scarf for my wife Tiffany", "a scarf for my wife"],
    ["a tent for Anna van der Berg under $200", "a tent under $200"],
    ["a tent for Emma and Liam", "a tent"],
    ["Buy Dr. Amit Patel a tent", "Buy a tent"],
    ["a kite for Sarah's birthday", "a kite for birthday"],
    ["Need a tent. Thanks, Oyelaran", "Need a tent. Thanks"],
    ["My son Zubin needs boots. Get Zubin red ones", "My son needs boots. Get red ones"],
    ["Jane Okafor wants a Vera Bradley bag", "wants a Vera Bradley bag"],
    ["John F. Miller", ""],
    ["jane smith", ""],
  ])("turns %s into %s", (text, expected) => {
    expect(removePersonalDetails(text)).toBe(expected);
  });

  it.each([
    "Calvin Klein",
    "a shirt for Ralph Lauren fans",
    "a Rebecca Minkoff purse",
    "Rebecca Minkoff purse for work",
    "harry potter lego",
    "books by Ann Patchett",
    "Mr. Coffee filter",
    "Hunter Green",
    "Rose Gold",
    "a gift for Christmas",
    "a case for Samsung Galaxy",
    "my son loves Batman",
    "I'm vegan and need boots",
    "Kitchen needs a new tap",
  ])("leaves %s as it is", (text) => {
    expect(removePersonalDetails(text)).toBe(text);
  });
});

describe("street addresses", () => {
  it.each([
    ["I live at Pagari 18 and need a tent", "need a tent"],
    ["a tent delivered to Flat 3, 45 Elm Rd, Leeds LS1 4AB by Friday", "a tent by Friday"],
    ["ship to 901 n. main st., salt lake city, utah 84101. i need a tent", "i need a tent"],
    ["ship to 12 oak st, black backpack", "black backpack"],
    ["Address:\n15 rue de la Paix\n75002 Paris\ntent under $200", "tent under $200"],
    ["a tent (Hauptstraße 5, 10115 Berlin)", "a tent"],
    ["a tent, zip code 90210", "a tent"],
    ["PO Box 1234, Austin, TX 78701", ""],
    ["Rose Cottage, 3 Church Lane, Little Snoring, Norfolk NR21 0AA", ""],
    ["Calle Mayor 10, 28013 Madrid", ""],
    ["1-2-3 Jingumae, Shibuya-ku, Tokyo", ""],
  ])("turns %s into %s", (text, expected) => {
    expect(removePersonalDetails(text)).toBe(expected);
  });

  it.each([
    "2 TB Hard Drive",
    "29 inch road bike",
    "3 way switch",
    "ship to Canada",
    "deliver to 2 locations",
  ])("leaves %s as it is", (text) => {
    expect(removePersonalDetails(text)).toBe(text);
  });
});

describe("a field that is not a request", () => {
  it.each([
    ["product", "Rebecca Minkoff", "Rebecca Minkoff"],
    ["product", "Sinn 656.1090 656", "Sinn 656.1090 656"],
    ["product", "Mug, gift for Jane Okafor", "Mug"],
    ["product", "Doormat, 12 Oak Street, Dayton", "Doormat"],
    ["path", "jane-okafor", ""],
    ["path", "12_oak_street", ""],
    ["path", "harry-potter-lego", "harry-potter-lego"],
  ])("as a %s turns %s into %s", (field, text, expected) => {
    expect(removePersonalDetails(text, field)).toBe(expected);
  });
});

describe("a store's preview", () => {
  const DETAILS = /Xolani|Dube|Okafor|Larkspur|Leeds|LS1 4AB|555 0143/i;

  async function previewOf(intent, handoff?) {
    expect((await ok(publisher.test, "submitIntent", intent)).status).toBe("accepted");
    const { body } = await report({ live: publisher.test }, store, intent.session_id, handoff);
    expect(JSON.stringify(body.receiver_preview)).not.toMatch(DETAILS);
    expect(await dumpText()).not.toMatch(DETAILS);
    return body.receiver_preview;
  }

  it("holds no detail from any field of a task or a product", async () => {
    const feature = (value) => ({ attribute: "feature", value, strength: "required" });
    const task = {
      category: "Running shoes for Jane Okafor",
      summary: "Xolani Dube wants running shoes delivered to 45 Larkspur Rd, Leeds LS1 4AB",
      facts: [
        ...["Jane Okafor", "45 Larkspur Rd, Leeds", "555 0143", "cushioning"].map(feature),
        { attribute: "brand", value: "Calvin Klein", strength: "preferred" },
      ],
    };
    const preview = await previewOf(newIntent({ task }), {
      product: { title: "Racer, gift for Jane Okafor" },
    });
    expect(preview.shopping_context.category.id).toBe("running-shoes");
    for (const kept of ["Calvin Klein", "cushioning"]) expect(JSON.stringify(preview)).toContain(kept);
    expect(await dumpText()).toContain("Racer");
  });

  it.each([
    "My name is Xolani Dube and I need a black backpack",
    "xolani dube wants a black backpack",
    "I live at 45 Larkspur Rd, Leeds LS1 4AB and need a black backpack",
  ])("holds the product and no detail of: %s", async (message) => {
    const preview = await previewOf({ ...newIntent(), task: undefined, message });
    expect(preview.shopping_context.category.id).toMatch(/backpack/);
  });
});
