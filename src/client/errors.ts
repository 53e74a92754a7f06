import type { Problem } from "./operations.ts";

/** Any failure of a call. */
export class SoukError extends Error {
  override readonly name: string = "SoukError";
}

/** The server refused, with a problem document. */
export class ProblemError extends SoukError {
  override readonly name = "ProblemError";
  readonly problem: Problem;
  /** The stable code, such as `insufficient_scope`. */
  readonly code: string;
  readonly status: number;

  constructor(problem: Problem) {
    super(problem.detail);
    this.problem = problem;
    this.code = problem.error;
    this.status = problem.status;
  }
}

/** No answer came, or none that is Souk's. A command may still have taken effect. */
export class ConnectionError extends SoukError {
  override readonly name = "ConnectionError";
}
