import { catalogue, type ProblemCode } from "./catalogue.ts";

export interface Issue {
  readonly path: string;
  readonly message: string;
}

interface Members {
  /** Replaces the catalogue's advice where more is known. */
  readonly detail?: string;
  readonly retry_after?: number;
  readonly issues?: readonly Issue[];
  readonly [name: string]: unknown;
}

/** A refusal. Thrown anywhere, it becomes the answer. */
export class Problem extends Error {
  readonly code: ProblemCode;
  readonly status: number;
  readonly members: Members;

  constructor(code: ProblemCode, members: Members = {}) {
    super(members.detail ?? catalogue[code].advice);
    this.code = code;
    this.status = catalogue[code].status;
    this.members = members;
  }
}

export function invalid(...issues: Issue[]): Problem {
  const causes = issues.map(({ path, message }) => (path ? `${path}: ${message}` : message));
  return new Problem("invalid_request", { detail: causes.join("; "), issues });
}

/** Finders take the owner's id, so another party's row is missing too. */
export function found<Row>(row: Row | undefined): Row {
  if (row === undefined) throw new Problem("not_found");
  return row;
}
