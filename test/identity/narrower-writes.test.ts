import { expect, it } from "vitest";
import { newAdministrator, newBuyer, newSeller } from "../support/actors.ts";
import { call, ok, send, verdict } from "../support/http.ts";
import { publish } from "../support/offers.ts";
import { ask } from "../support/trade.ts";

const admin = await newAdministrator();

const WANT = { name: "Zenith", search: { brand: ["Zenith"] } };

const narrow = (parent, ...scopes) => ok(parent, "createNarrowerKey", { label: "Delegate", scopes });

it("lets a seller's narrower key quote and decline only with offers:write", async () => {
  const seller = await newSeller(admin);
  const { id } = await ask(await newBuyer(admin), await publish(seller));
  const refused = await call(await narrow(seller, "contact_requests:read"), "declineContactRequest", { id });
  expect([verdict(refused), refused.body.required]).toEqual(["403 insufficient_scope", "offers:write"]);
  expect((await send("GET", refused.body.instance)).text).toContain("offers:write");

  const clerk = await narrow(seller, "contact_requests:read", "offers:write");
  await ok(clerk, "createQuote", { id });
  expect((await ok(clerk, "declineContactRequest", { id })).status).toBe("declined");
});

it("lets a buyer's narrower key keep wants only with contact_requests:write", async () => {
  const buyer = await newBuyer(admin);
  const refused = await call(await narrow(buyer, "offers:read", "messages:write"), "createWant", WANT);
  expect(refused.body.required).toBe("contact_requests:write");

  const scout = await narrow(buyer, "offers:read", "contact_requests:write");
  const { id } = await ok(scout, "createWant", WANT);
  expect(verdict(await call(scout, "deleteWant", { id }))).toBe("200");
});

it("sends a narrower key to its maker for a scope, since no delegation can attach to it", async () => {
  const { body } = await call(await narrow(await newSeller(admin), "offers:read"), "getMyCredits");
  expect(body).toMatchObject({
    required: "credits:read",
    how_to_obtain: expect.stringContaining("/my/keys"),
  });
  expect(body).not.toHaveProperty("ask_owner_for");
});
