import { DrizzleQueryError } from "drizzle-orm";
import { DatabaseError } from "./database/connection.ts";
import { Problem } from "./problems/problem.ts";

const DATABASE_RETRY_SECONDS = 2;

export interface Failure {
  /** What the caller is told. */
  readonly problem: Problem;
  /** What the log is told, when the fault is ours. */
  readonly fault?: string;
}

function problemOf({ kind }: DatabaseError): Problem {
  if (kind === "full") return new Problem("storage_full");
  if (kind === "lasting") return new Problem("internal_error");
  return new Problem("temporarily_unavailable", { retry_after: DATABASE_RETRY_SECONDS });
}

/** Drizzle's messages hold bound values and others may quote a request, so only D1's own are logged. */
export function explainFailure(thrown: unknown): Failure {
  const error = thrown instanceof DrizzleQueryError ? thrown.cause : thrown;
  if (error instanceof Problem) return { problem: error };
  if (error instanceof DatabaseError) {
    const problem = problemOf(error);
    return { problem, fault: error.message };
  }
  const { name, message, stack = "" } = error instanceof Error ? error : new Error();
  const frames = stack.slice(stack.indexOf(message) + message.length).replace(/\s+/g, " ");
  return { problem: new Problem("internal_error"), fault: `${name}${frames}` };
}
