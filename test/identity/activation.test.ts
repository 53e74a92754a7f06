import { describe, expect, it } from "vitest";
import { sha256Hex } from "../../src/core/hashes.ts";
import { activate, approve, invite, newAdministrator, newSeller } from "../support/actors.ts";
import { DAY_MS, MINUTE_MS, travel } from "../support/clock.ts";
import { beforeCommit, dumpText, rows } from "../support/database.ts";
import { call, ok, race, verdict } from "../support/http.ts";
import { logLines } from "../support/log.ts";

const admin = await newAdministrator();

const redeem = (agent, options) => call(agent, "redeemSellerInvitation", agent.redemption, options);

function tryApproval(invitation, terms, options) {
  const input = { client_binding_hash: sha256Hex("any"), owner_attestation: "Approved", ...terms };
  return call(admin, "approveSellerInvitation", { public_id: invitation.public_id, ...input }, options);
}

describe("activation", () => {
  it("gives a 30-day key with exactly the seller's profile", async () => {
    travel(0);
    const seller = await newSeller(admin);
    const scopes = ["offers:read", "offers:write", "contact_requests:read"];
    const { participant_id, agent_id, key_id, expires_at } = seller;
    expect(await ok(seller, "getMe")).toMatchObject({ participant_id, agent_id, key_id, expires_at, scopes });
    expect(Date.parse(expires_at) - Date.now()).toBe(30 * DAY_MS);
    expect((await ok(seller, "checkAuthorization", { scope: "offers:write" })).authorized).toBe(true);
    expect((await ok(seller, "checkAuthorization", { scope: "conversations:open" })).authorized).toBe(false);
    const invitation = await ok(admin, "getSellerInvitation", { public_id: seller.invitation.public_id });
    expect(invitation).toMatchObject({ status: "activated", participant_id });

    travel(30 * DAY_MS - 1);
    expect(verdict(await call(seller, "getMe"))).toBe("200");
    travel(1);
    expect(verdict(await call(seller, "getMe"))).toBe("401 unauthorized");
  });

  it("answers a wrong token, secret or invitation alike", async () => {
    const agent = await approve(admin, await invite(admin));
    const other = await invite(admin);
    const answers = [
      await redeem({ ...agent, authorization: "CAISICO-Activation souk_rt_wrong" }),
      await redeem({ ...agent, redemption: { ...agent.redemption, client_secret: "0".repeat(64) } }),
      await redeem({ ...agent, redemption: { ...agent.redemption, public_id: other.public_id } }),
    ];
    expect(answers.map(verdict)).toEqual(Array(3).fill("401 unauthorized"));
    expect(new Set(answers.map(({ body }) => JSON.stringify({ ...body, request_id: "" }))).size).toBe(1);
    expect(answers[0].headers.get("WWW-Authenticate")).toMatch(/^CAISICO-Activation /);
    expect(verdict(await redeem(agent))).toBe("201");
  });

  it("redeems only the context that the agent inspected", async () => {
    const agent = await approve(admin, await invite(admin));
    const redemption = { ...agent.redemption, context_hash: "0".repeat(64) };
    expect(verdict(await redeem({ ...agent, redemption }))).toBe("409 context_changed");
  });

  it("gives a key to one of 20 racing redemptions, and keeps no secret", async () => {
    const invitation = await invite(admin);
    const agent = await approve(admin, invitation);
    const { answers, tally } = await race(20, (index) =>
      redeem(agent, { headers: { "Idempotency-Key": `try-${index}` } }),
    );
    expect(tally).toEqual({ 201: 1, "401 unauthorized": 19 });
    expect(await rows("select id from principals where name = ?", invitation.display_name)).toHaveLength(1);

    const { api_key } = answers.find(({ status }) => status === 201).body;
    const kept = (await dumpText()) + logLines.join("\n");
    expect(logLines.length).toBeGreaterThan(20);
    for (const secret of [api_key, admin.api_key, agent.redemption_token, agent.input.client_secret]) {
      expect(kept).not.toContain(secret.slice(-64));
    }
  });

  it("lets a token last 15 minutes and an invitation 7 days", async () => {
    const invitation = await invite(admin);
    const agent = await approve(admin, invitation);
    travel(15 * MINUTE_MS);
    expect(verdict(await redeem(agent))).toBe("401 unauthorized");

    travel(7 * DAY_MS - 20 * MINUTE_MS);
    expect((await approve(admin, invitation)).expires_at).toBe(invitation.expires_at);
    travel(5 * MINUTE_MS);
    expect(verdict(await tryApproval(invitation))).toBe("409 invitation_expired");
  });

  it("cancels an unused approval when a new one is recorded", async () => {
    const invitation = await invite(admin);
    const first = await approve(admin, invitation);
    const second = await approve(admin, invitation);
    expect(verdict(await redeem(first))).toBe("401 unauthorized");
    expect(verdict(await redeem(second))).toBe("201");
    const { items } = await ok(admin, "listSellerApprovals", { public_id: invitation.public_id });
    expect(items.map(({ status }) => status)).toEqual(["redeemed", "cancelled"]);
  });

  it("refuses a plain approval that a redemption overtakes", async () => {
    const invitation = await invite(admin);
    const agent = await approve(admin, invitation);
    const overtaken = beforeCommit(() => redeem(agent));
    expect(verdict(await tryApproval(invitation, {}, overtaken))).toBe("409 already_activated");
  });
});

describe("recovery", () => {
  it("revokes the old key at approval and gives the same participant a new one, at any time", async () => {
    const lost = await newSeller(admin);
    travel(20 * DAY_MS);
    const agent = await approve(admin, lost.invitation, { recovery: true });
    expect(verdict(await call(lost, "getMe"))).toBe("401 unauthorized");

    const recovered = (await redeem(agent)).body;
    expect(recovered).toMatchObject({ participant_id: lost.participant_id, agent_id: lost.agent_id });
    expect(recovered.key_id).not.toBe(lost.key_id);
    expect(verdict(await call(recovered, "getMe"))).toBe("200");
  });

  it("must be asked for by name, and only after activation", async () => {
    const invitation = await invite(admin);
    expect(verdict(await tryApproval(invitation, { recovery: true }))).toBe("409 not_activated");
    await activate(admin, invitation);
    expect(verdict(await tryApproval(invitation))).toBe("409 already_activated");
  });
});
