import { z } from "zod";
import type { Instant } from "../../core/clock.ts";
import { instant } from "../../core/fields.ts";
import { Problem, problemKind } from "../../core/problems/problem.ts";
import { REVIEW_STATUSES } from "./tables.ts";

// What a seller's application and a request for credits share.

export const reviewStatus = z.enum(REVIEW_STATUSES);

export const reviewFields = {
  status: reviewStatus,
  decline_reason: z.string().nullable().meta({ description: "The operator's words" }),
  created_at: instant,
  decided_at: instant.nullable(),
};

export const ALREADY_DECIDED = problemKind("already_decided", 409, "Already decided", {
  advice: "An operator has already approved or declined this.",
});

export function pendingSince(now: Instant): {
  status: "pending";
  decline_reason: null;
  created_at: Instant;
  decided_at: null;
} {
  return { status: "pending", decline_reason: null, created_at: now, decided_at: null };
}

export function checkUndecided({ status }: { status: string }): void {
  if (status !== "pending") throw new Problem(ALREADY_DECIDED);
}
