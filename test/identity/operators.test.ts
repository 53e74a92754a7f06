import { describe, expect, it } from "vitest";
import { newAdministrator, newOperator, newSeller } from "../support/actors.ts";
import { fromNow, HOUR_MS, travel } from "../support/clock.ts";
import { allPages, call, ok, race, verdict } from "../support/http.ts";
import { publish } from "../support/offers.ts";

const admin = await newAdministrator();
const everything = (await ok(admin, "listPermissions")).items.map(({ name }) => name);
const [{ id: adminId }] = (await ok(admin, "listOperators")).items;
const [{ id: adminKeyId }] = (await ok(admin, "listKeys")).items;

describe("operators", () => {
  it("may do what both their permissions and the key's scopes allow", async () => {
    const desk = await newOperator(admin, ["audit:read", "keys:read"], ["audit:read", "participants:read"]);
    const tryAll = async () =>
      (
        await Promise.all(["listAuditEvents", "listKeys", "listParticipants"].map((id) => call(desk, id)))
      ).map(({ status }) => status);
    expect(await tryAll()).toEqual([200, 403, 403]);
    await ok(admin, "updateOperator", { id: desk.id, permissions: ["participants:read"] });
    expect(await tryAll()).toEqual([403, 403, 200]);
    await ok(admin, "updateOperator", { id: desk.id, status: "disabled" });
    expect(verdict(await call(desk, "listParticipants"))).toBe("403 account_suspended");
  });

  it("grant and remove nothing that they lack", async () => {
    const manager = await newOperator(admin, ["operators:write"]);
    const attempts = [
      await call(manager, "createOperator", { name: "Wider", permissions: ["audit:read"] }),
      await call(manager, "updateOperator", {
        id: manager.id,
        permissions: ["operators:write", "audit:read"],
      }),
      await call(manager, "createOperatorKey", { id: adminId, scopes: ["operators:write"] }),
      await call(manager, "updateOperator", { id: adminId, status: "disabled" }),
    ];
    expect(attempts.map(verdict)).toEqual(Array(4).fill("403 insufficient_scope"));
    expect(attempts[0].body.required).toBe("audit:read");
  });

  it("keep the last administrator and that administrator's last key", async () => {
    const attempts = [
      await call(admin, "updateOperator", { id: adminId, status: "disabled" }),
      await call(admin, "updateOperator", { id: adminId, permissions: everything.slice(1) }),
      await call(admin, "revokeKey", { key_id: adminKeyId }),
    ];
    expect(attempts.map(verdict)).toEqual(Array(3).fill("409 last_administrator"));
  });
});

describe("suspension", () => {
  it("refuses keys and hides offers until it is lifted", async () => {
    const seller = await newSeller(admin);
    const { public_id } = await publish(seller, { category: "clocks" });
    const look = async () => [
      verdict(await call(seller, "getMe")),
      verdict(await call(undefined, "getOffer", { public_id })),
      (await ok(undefined, "searchOffers", { category: ["clocks"] })).total,
      (await ok(undefined, "searchOffers", { q: "plain", sort: "price_asc" })).items.length,
    ];
    const set = (status) =>
      ok(admin, "setParticipantStatus", { id: seller.participant_id, status, reason: "Test" });
    await set("suspended");
    await set("suspended");
    expect(await look()).toEqual(["403 account_suspended", "404 not_found", 0, 0]);
    await set("active");
    const profile = await set("active");
    expect(await look()).toEqual(["200", "200", 1, 1]);
    expect(profile).toMatchObject({
      invitation: { public_id: seller.invitation.public_id, status: "activated" },
      keys: [{ id: seller.key_id, expires_at: seller.expires_at }],
    });
  });
});

describe("the audit log", () => {
  it("filters by key, resource and time, and pages through ties", async () => {
    travel(HOUR_MS);
    const since = fromNow(0);
    const seller = await newSeller(admin);
    const offers = await Promise.all([1, 2, 3, 4, 5].map(() => publish(seller)));
    const byKey = await allPages(admin, "listAuditEvents", { key_id: seller.key_id, limit: 2 });
    expect(byKey.map(({ resource_id }) => resource_id).sort()).toEqual(offers.map((o) => o.public_id).sort());
    expect(await allPages(admin, "listAuditEvents", { resource_id: offers[0].public_id })).toMatchObject([
      { principal_id: seller.participant_id, operation: "createOffer", occurred_at: since },
    ]);
    expect(await allPages(admin, "listAuditEvents", { since })).toHaveLength(8);
    expect(await allPages(admin, "listAuditEvents", { key_id: seller.key_id, until: since })).toEqual([]);
    expect(verdict(await call(admin, "listAuditEvents", { cursor: "nonsense" }))).toBe("400 invalid_request");
  });
});

// Last, because it may revoke the key that the other tests use.
it("leaves one of two administrators who revoke themselves at once", async () => {
  const both = [{ ...admin, key_id: adminKeyId }, await newOperator(admin, everything)];
  const { tally } = await race(2, (index) => call(both[index], "revokeKey", { key_id: both[index].key_id }));
  expect(tally).toEqual({ 200: 1, "409 last_administrator": 1 });
});
