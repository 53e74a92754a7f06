import { z } from "zod";
import type { Operation } from "./operation.ts";
import type { Problem } from "./problems/problem.ts";

export const problemDocument = z
  .looseObject({
    type: z.string().meta({ description: "A page about this kind of problem" }),
    title: z.string(),
    status: z.int(),
    detail: z.string().meta({ description: "What to do next" }),
    instance: z.string().optional().meta({
      description: "The requirements of the operation that was called",
    }),
    error: z.string().meta({ description: "The stable code", example: "insufficient_scope" }),
    request_id: z.string(),
    issues: z.array(z.object({ path: z.string(), message: z.string() })).optional(),
    required: z
      .string()
      .optional()
      .meta({ description: "The scope that the key lacks, or the fields that a redemption needs" }),
    retry_after: z.int().optional().meta({ description: "Seconds to wait" }),
  })
  .meta({ id: "Problem", description: "RFC 9457 problem details" });

export type ProblemDocument = z.infer<typeof problemDocument>;

export interface Occasion {
  readonly origin: string;
  readonly requestId: string;
  readonly operation?: Operation;
}

export function actionUrl(origin: string, operationId: string): string {
  return `${origin}/api/v1/actions/${operationId}`;
}

export function describeProblem(problem: Problem, occasion: Occasion): ProblemDocument {
  const { origin, requestId, operation } = occasion;
  const { issues, ...members } = problem.members;
  return {
    type: `${origin}/problems/${problem.code}`,
    title: problem.title,
    status: problem.status,
    detail: problem.message,
    instance: operation && actionUrl(origin, operation.id),
    error: problem.code,
    ...members,
    ...(operation?.sourceErrors?.omitsRetryAfterMember && { retry_after: undefined }),
    issues: issues && [...issues],
    request_id: requestId,
  };
}

/** RFC 6749 allows only some of ASCII in the description. */
export function oauthError({ code, message }: Problem): { error: string; error_description: string } {
  return { error: code, error_description: message.replaceAll('"', "'").replace(/[^ -[\]-~]/g, "?") };
}
