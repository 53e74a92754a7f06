import { expect, it } from "vitest";
import { FAULTS } from "./faults.ts";
import { addCounts, simulate } from "./run.ts";

const SEEDS = [1, 2];

/** A run that never reached a limit would prove nothing about it. */
const MUST_HAPPEN = [
  ...FAULTS,
  "batch aborted",
  "openConversation 201",
  "openConversation 402 insufficient_credits",
  "openConversation 403 mandate_exceeded",
  "openConversation 409 contact_request_not_pending",
  "acceptProposal 201",
  "acceptProposal 403 deal_limit_exceeded",
  "acceptProposal 409 offer_unavailable",
  "approveRequest 303",
  "issueToken 200",
  "issueToken 400",
  "runFeed 202",
  "redeemHandoff 200",
  "redeemHandoff 200 not_redeemable",
  "redeemHandoff 200 publisher_cap",
  "recordSettlement 201",
  "recordSettlement 422 settlement_too_large",
  "deleteSession 200",
  "submitIntent 200 privacy_signal",
  "submitIntent 200 sensitive_category",
  "submitIntent 200 session_closed",
];

it("keeps every invariant through races and faults, at the limits", async () => {
  const totals = {};
  for (const seed of SEEDS) addCounts(totals, (await simulate(seed)).counts);
  expect(MUST_HAPPEN.filter((event) => !totals[event])).toEqual([]);
});

it("gives the same trace for the same seed", async () => {
  const { trace } = await simulate(3, 3);
  expect(trace.length).toBeGreaterThan(50);
  expect((await simulate(3, 3)).trace).toEqual(trace);
});
