import { describe, expect, it } from "vitest";
import { removePersonalDetails } from "../../src/exchange/privacy/personal/remove.ts";

describe("personal details", () => {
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
    "  odd   spacing ,\nstays ﬁne ",
  ])("leaves %s as it is", (text) => {
    expect(removePersonalDetails(text)).toBe(text);
  });
});
