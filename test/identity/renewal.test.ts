import { describe, expect, it } from "vitest";
import { activate, approve, newAdministrator } from "../support/actors.ts";
import { DAY_MS, fromNow, travel } from "../support/clock.ts";
import { beforeCommit } from "../support/database.ts";
import { ok } from "../support/http.ts";
import { newTrader } from "../support/trade.ts";
import { signIn } from "../surfaces/console-session.ts";

const admin = await newAdministrator();

const APPROVAL = { client_binding_hash: "0".repeat(64), owner_attestation: "By telephone" };

const newRenewer = () => newTrader(admin, { terms: { self_renew_until: fromNow(10 * DAY_MS) } });

describe("a new key", () => {
  it.each([
    [{ renewal: true }, "active", true],
    [{ renewal: true, carry_over: true }, "active", true],
    [{ renewal: true, self_renew_until: null }, "active", false],
    [{ renewal: true, carry_over: false }, "ended_with_key", false],
    [{ recovery: true }, "ended_with_key", false],
    [{ recovery: true, carry_over: true }, "active", true],
  ])("approved with %j leaves grants %s, and self-renewal %s", async (terms, status, renewsItself) => {
    const old = await newRenewer();
    const next = await activate(admin, old.invitation, terms);
    expect(await ok(admin, "getMandate", { id: old.mandate.id })).toMatchObject({ status });
    expect(await ok(admin, "getDelegation", { id: old.delegation.id })).toMatchObject({ status });
    expect(next.self_renew_until).toBe(renewsItself ? old.self_renew_until : null);
  });

  it("takes a new date for self-renewal, and drops one that has passed", async () => {
    const { invitation } = await newRenewer();
    const self_renew_until = fromNow(DAY_MS);
    expect(await activate(admin, invitation, { renewal: true, self_renew_until })).toMatchObject({
      self_renew_until,
    });
    travel(2 * DAY_MS);
    expect((await activate(admin, invitation, { renewal: true })).self_renew_until).toBeNull();
  });

  it("does not bring back a self-renewal that ends while it is being approved", async () => {
    const { invitation } = await newRenewer();
    const agent = await approve(admin, invitation, { renewal: true, self_renew_until: null });
    const overtaken = beforeCommit(() => ok(agent, "redeemSellerInvitation", agent.redemption));
    const input = { public_id: invitation.public_id, renewal: true, ...APPROVAL };
    expect((await ok(admin, "approveSellerInvitation", input, overtaken)).self_renew_until).toBeNull();
  });

  it("keeps everything when the console's renewal form is sent as it comes", async () => {
    const { invitation, participant_id, self_renew_until } = await newRenewer();
    const { get, submit } = await signIn(admin);
    const path = `/console/participants/${participant_id}`;
    const boxes = (await get(path)).text.match(/<input[^>]*name="carry_over"[^>]*>/g);
    expect(boxes.map((box) => box.includes("checked"))).toEqual([true, false]);
    await submit(path, "approveSellerInvitation", { ...APPROVAL, carry_over: "on", self_renew_until: "" });
    const { items } = await ok(admin, "listSellerApprovals", { public_id: invitation.public_id });
    expect(items[0]).toMatchObject({ purpose: "renewal", carry_over: true, self_renew_until });
  });
});
