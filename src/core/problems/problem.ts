import { commonProblems } from "./common.ts";

/** A way that a call can fail. Answers, OpenAPI and the problem pages are all made from it. */
export interface ProblemKind {
  readonly code: string;
  readonly status: number;
  readonly title: string;
  readonly advice: string;
}

/** A feature's own kind, or the code of a common one. */
export type ProblemName = ProblemKind | keyof typeof commonProblems;

export function problemKind(
  code: string,
  status: number,
  title: string,
  { advice }: { advice: string },
): ProblemKind {
  return { code, status, title, advice };
}

export function kindOf(name: ProblemName): ProblemKind {
  return typeof name === "string" ? { code: name, ...commonProblems[name] } : name;
}

export interface Issue {
  readonly path: string;
  readonly message: string;
}

interface Members {
  /** Replaces the kind's advice where more is known. */
  readonly detail?: string;
  readonly retry_after?: number;
  readonly issues?: readonly Issue[];
  readonly [name: string]: unknown;
}

/** A refusal. Thrown anywhere, it becomes the answer. */
export class Problem extends Error {
  readonly code: string;
  readonly title: string;
  readonly status: number;
  readonly members: Members;

  constructor(name: ProblemName, members: Members = {}) {
    const { code, status, title, advice } = kindOf(name);
    super(members.detail ?? advice);
    this.code = code;
    this.title = title;
    this.status = status;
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
