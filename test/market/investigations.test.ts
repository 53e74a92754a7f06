import { describe, expect, it } from "vitest";
import { newAdministrator, newOperator } from "../support/actors.ts";
import { beforeCommit, dumpTables } from "../support/database.ts";
import { allPages, call, ok, race, send, verdict } from "../support/http.ts";
import { newConversation } from "../support/trade.ts";

const CONTENT = { determination: "supported", statement: "The papers were missing." };

async function newCase() {
  const admin = await newAdministrator();
  const { seller, buyer, conversation } = await newConversation(admin);
  const conversation_id = conversation.id;
  const opened = await ok(admin, "openInvestigation", { conversation_id, reason: "Ann Buyer complained" });
  const at = { investigation_id: opened.id };
  const record = async () => ({
    ...at,
    finding_id: (await ok(admin, "recordFinding", { ...at, ...CONTENT })).id,
  });
  return { admin, seller, buyer, opened, at, mine: { ...at, conversation_id }, record };
}

describe("an investigation", () => {
  it("needs a real conversation, and is listed by conversation and state", async () => {
    const { admin, opened, at } = await newCase();
    const missing = await call(admin, "openInvestigation", { conversation_id: "none", reason: "Test" });
    expect(verdict(missing)).toBe("404 not_found");
    const list = (status) =>
      allPages(admin, "listInvestigations", { conversation_id: opened.conversation_id, status });
    expect([await list("open"), await list("closed")]).toMatchObject([[opened], []]);
    const { answers } = await race(5, () => call(admin, "closeInvestigation", at));
    const [{ about, ...closed }] = await list("closed");
    expect(answers.map(({ body }) => body)).toEqual(Array(5).fill(closed));
  });

  it("shows members neither its reason nor its operator", async () => {
    const { seller, buyer, opened, mine } = await newCase();
    const { reason: _reason, opened_by: _operator, ...shown } = opened;
    for (const member of [seller, buyer]) {
      expect(await allPages(member, "listMyInvestigations", { id: mine.conversation_id })).toEqual([shown]);
      expect(await ok(member, "getMyInvestigation", mine)).toEqual(shown);
    }
  });

  it("cannot be reached through the caller's other conversation", async () => {
    const [theirs, { buyer, mine }] = await Promise.all([newCase(), newCase()]);
    const crossed = { ...mine, ...theirs.at };
    for (const id of ["getMyInvestigation", "listMyEvidence"]) {
      expect(verdict(await call(buyer, id, crossed))).toBe("404 not_found");
    }
    expect(verdict(await call(buyer, "submitEvidence", { ...crossed, content: "x" }))).toBe("404 not_found");
  });

  it.each(["addEvidence", "submitEvidence", "recordFinding", "finalizeFinding", "supersedeFinding"])(
    "refuses %s when it closes just before the commit",
    async (id) => {
      const { admin, buyer, at, mine, record } = await newCase();
      const finding = await record();
      const [as, input] = {
        addEvidence: [admin, { ...at, content: "Late" }],
        submitEvidence: [buyer, { ...mine, content: "Late" }],
        recordFinding: [admin, { ...at, ...CONTENT }],
        finalizeFinding: [admin, finding],
        supersedeFinding: [admin, { ...finding, ...CONTENT }],
      }[id];
      const closing = beforeCommit(() => ok(admin, "closeInvestigation", at));
      expect(verdict(await call(as, id, input, closing))).toBe("409 investigation_closed");
      expect(await allPages(admin, "listEvidence", at)).toEqual([]);
      expect(await allPages(admin, "listFindings", at)).toMatchObject([{ status: "draft" }]);
      expect((await ok(admin, "withdrawFinding", { ...finding, reason: "Wrong" })).status).toBe("withdrawn");
    },
  );

  it("changes nothing outside its own record", async () => {
    const { admin, buyer, at, mine, record } = await newCase();
    const before = await dumpTables();
    await ok(buyer, "submitEvidence", { ...mine, content: "Fraud" });
    await ok(admin, "finalizeFinding", await record());
    await ok(admin, "closeInvestigation", at);
    const after = await dumpTables();
    const changed = Object.keys(after).filter(
      (name) => JSON.stringify(after[name]) !== JSON.stringify(before[name]),
    );
    expect(changed.filter((name) => !name.startsWith("investigation"))).toEqual(["audit_events"]);
  });
});

describe("evidence", () => {
  it("is all shown to operators, in order, and to a member only if it is theirs", async () => {
    const { admin, seller, buyer, at, mine } = await newCase();
    const written = { content: " <b>No papers</b>\n", references: ["https://photos.example/1"] };
    const all = [
      await ok(buyer, "submitEvidence", { ...mine, ...written }),
      await ok(seller, "submitEvidence", { ...mine, content: "They were in the box." }),
      await ok(admin, "addEvidence", { ...at, content: "The carrier weighed it." }),
    ];
    expect(all).toMatchObject([
      { ...written, source: "buyer" },
      { source: "seller" },
      { source: "operator" },
    ]);
    expect(await allPages(admin, "listEvidence", { ...at, limit: 2 })).toEqual(all);
    expect(await allPages(buyer, "listMyEvidence", mine)).toEqual([all[0]]);
    expect(await allPages(seller, "listMyEvidence", mine)).toEqual([all[1]]);
    const reads = await Promise.all(
      all.map(({ id }) => call(buyer, "getMyEvidence", { ...mine, evidence_id: id })),
    );
    expect(reads.map(verdict)).toEqual(["200", "404 not_found", "404 not_found"]);
  });

  it("cannot be changed or removed", async () => {
    const { admin, at } = await newCase();
    const url = (await call(admin, "addEvidence", { ...at, content: "Kept" })).headers.get("Location");
    for (const method of ["PUT", "PATCH", "DELETE"]) {
      expect(verdict(await send(method, url, { as: admin }))).toBe("405 method_not_allowed");
    }
  });

  it("stops at 100 from one member, even in a race, and leaves the other its own 100", async () => {
    const { seller, buyer, mine } = await newCase();
    const submit = (as) => call(as, "submitEvidence", { ...mine, content: "More" });
    expect((await race(103, () => submit(buyer))).tally).toEqual({
      201: 100,
      "409 evidence_limit_reached": 3,
    });
    expect(verdict(await submit(seller))).toBe("201");
  });

  it("can be left to an operator who may not record findings", async () => {
    const { admin, at } = await newCase();
    const clerk = await newOperator(admin, ["evidence:write"]);
    expect((await ok(clerk, "addEvidence", { ...at, content: "Noted" })).submitted_by).toBe(clerk.id);
    expect(verdict(await call(clerk, "recordFinding", { ...at, ...CONTENT }))).toBe("403 insufficient_scope");
  });
});

describe("a finding", () => {
  it("cites only its own investigation's evidence, and is found only there", async () => {
    const [{ admin, at }, other] = await Promise.all([newCase(), newCase()]);
    const add = async (address) => (await ok(admin, "addEvidence", { ...address, content: "Seen" })).id;
    const [own, foreign] = [await add(at), await add(other.at)];
    const record = (evidence_ids) => call(admin, "recordFinding", { ...at, ...CONTENT, evidence_ids });
    expect((await record([own, foreign])).body.issues).toMatchObject([{ path: "evidence_ids.1" }]);
    const { body } = await record([own, own]);
    expect(body.evidence_ids).toEqual([own]);
    expect(verdict(await call(admin, "finalizeFinding", { ...other.at, finding_id: body.id }))).toBe(
      "404 not_found",
    );
  });

  it("is finalized in place and once, with its content unchanged", async () => {
    const { admin, record } = await newCase();
    const finding = await record();
    const draft = await ok(admin, "getFinding", finding);
    const { answers } = await race(10, () => call(admin, "finalizeFinding", finding));
    const final = await ok(admin, "getFinding", finding);
    expect(final).toEqual({ ...draft, status: "final", finalized_at: expect.any(String) });
    expect(answers.map(({ body }) => body)).toEqual(Array(10).fill(final));
  });

  it.each([
    ["supersedeFinding", CONTENT, "superseded"],
    ["withdrawFinding", { reason: "Wrong" }, "withdrawn"],
  ])(
    "after %s, shows a retried finalization its present state and moves no further",
    async (id, body, status) => {
      const { admin, record } = await newCase();
      const finding = await record();
      const retry = { headers: { "Idempotency-Key": "adopt" } };
      const { finalized_at } = await ok(admin, "finalizeFinding", finding, retry);
      await ok(admin, id, { ...finding, ...body });
      const again = await call(admin, "finalizeFinding", finding, retry);
      expect(again.body).toMatchObject({ ...CONTENT, status, finalized_at });
      expect(again.headers.get("Idempotent-Replayed")).toBe("true");
      const refusals = [
        await call(admin, "finalizeFinding", finding),
        await call(admin, "supersedeFinding", { ...finding, ...CONTENT }),
        await call(admin, "withdrawFinding", { ...finding, reason: "Another" }),
      ];
      expect(refusals.map(verdict)).toEqual(Array(3).fill("409 finding_not_current"));
    },
  );

  it("gets one replacement when many race", async () => {
    const { admin, at, record } = await newCase();
    const finding = await record();
    const { tally } = await race(10, () => call(admin, "supersedeFinding", { ...finding, ...CONTENT }));
    expect(tally).toEqual({ 201: 1, "409 finding_not_current": 9 });
    const [old, ...replacements] = await allPages(admin, "listFindings", at);
    expect(replacements).toMatchObject([{ id: old.superseded_by, supersedes: old.id, status: "draft" }]);
    expect(await allPages(admin, "listFindings", { ...at, status: "superseded" })).toEqual([old]);
  });

  it("is not revived by a finalization that a withdrawal overtakes", async () => {
    const { admin, record } = await newCase();
    const finding = await record();
    const withdraw = () => ok(admin, "withdrawFinding", { ...finding, reason: "Wrong" });
    const late = await call(admin, "finalizeFinding", finding, beforeCommit(withdraw));
    expect(verdict(late)).toBe("409 finding_not_current");
    expect(await withdraw()).toMatchObject({ status: "withdrawn", finalized_at: null });
  });
});
