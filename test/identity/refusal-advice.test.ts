import { describe, expect, it } from "vitest";
import { newAdministrator, newSeller } from "../support/actors.ts";
import { HOUR_MS, travel } from "../support/clock.ts";
import { call, ok, send } from "../support/http.ts";
import { publish } from "../support/offers.ts";
import { newPassport } from "../support/passports.ts";

const seller = await newSeller(await newAdministrator());

describe("how to get a key", () => {
  it.each(["open", "closed"])("names Passports only if they can be had: %s", async (BUYER_ENROLLMENT) => {
    const options = { settings: { BUYER_ENROLLMENT } };
    const { public_id } = await publish(seller);
    const { actions } = await ok(undefined, "getOffer", { public_id });
    const request = { public_id, message: "Still for sale?" };
    const advice = [
      (await send("GET", actions.contact, options)).body.grants[0],
      (await call(undefined, "createContactRequest", request, options)).body,
      (await call(seller, "createContactRequest", request, options)).body,
      (await call(undefined, "listConversations", {}, options)).body,
    ];
    expect(advice.map(({ how_to_obtain }) => how_to_obtain.includes("/api/v1/passports"))).toEqual(
      Array(4).fill(BUYER_ENROLLMENT === "open"),
    );
  });

  it("does not offer a Passport for selling", async () => {
    expect((await call(undefined, "createOffer")).body.how_to_obtain).not.toContain("Passport");
  });

  it("sends a Passport whose key has expired for another, and not to an operator", async () => {
    const passport = await newPassport();
    const buyer = await ok(undefined, "createPassportKey", await passport.keyRequest());
    travel(HOUR_MS);
    expect((await call(buyer, "getMe")).body.detail).toContain("/api/v1/passports/{id}/keys");
  });
});

it.each([
  ["listEvents", "stream", undefined],
  ["listEvents", "limt", "limit"],
  ["listEvents", "LIMIT", "limit"],
  ["searchOffers", "maxPrice", "price_max"],
  ["searchOffers", "color", "dial_color"],
  ["searchOffers", "seller", undefined],
  ["searchOffers", "attr.yeer", "year"],
  ["searchOffers", "attr.wheels", undefined],
])("%s suggests for %s: %s", async (operation, name, suggestion) => {
  const { status, body } = await call(seller, operation, { [name]: "1" });
  expect([status, /Did you mean "(.*?)"/.exec(body.detail)?.[1]]).toEqual([400, suggestion]);
});
