import { createContext, useContext } from "hono/jsx";
import type { z } from "zod";
import type { Config } from "../../core/config.ts";
import type { Operation } from "../../core/operation.ts";
import type { Answer, Call } from "../../core/pipeline/call.ts";
import { execute } from "../../core/pipeline/execute.ts";
import { found, Problem } from "../../core/problems/problem.ts";
import { sessionCredential } from "../../identity/sessions/sessions.ts";
import type { HttpContext } from "../http/environment.ts";
import { callerOf } from "../http/request.ts";
import { operations } from "../operations.ts";

type Declared = (typeof operations)[number];

export type OperationId = Declared["id"];
export type Input<Id extends OperationId> = z.input<Extract<Declared, { id: Id }>["input"]>;
export type Output<Id extends OperationId> = z.output<Extract<Declared, { id: Id }>["output"]>;

export function operationNamed(id: string): Operation {
  return found(operations.find((operation) => operation.id === id));
}

/** A form that was just sent, and what came of it. */
export interface Submission {
  /** Which of the page's forms it was. */
  readonly name: string;
  readonly typed: URLSearchParams;
  readonly problem?: Problem;
  readonly secrets?: Readonly<Record<string, string>>;
  /** The answer to a form that only asks a question. */
  readonly result?: unknown;
}

/** One request for a page. Pages learn everything by calling operations, and hold no rule of their own. */
export class Visit {
  readonly url: URL;
  readonly config: Config;
  readonly #context: HttpContext;
  /** The console session's secret. Public pages have none. */
  readonly session: string | undefined;
  submission: Submission | undefined;

  constructor(context: HttpContext, session?: string) {
    const { pathname, search } = new URL(context.req.url);
    this.config = context.env.config;
    this.url = new URL(this.config.origin + pathname + search);
    this.#context = context;
    this.session = session;
  }

  /** A parameter of the page's path, or else of its query. */
  parameter(name: string): string | undefined {
    return this.#context.req.param(name) ?? (this.url.searchParams.get(name) || undefined);
  }

  run(operation: Operation, input: unknown, more: Partial<Call> = {}): Promise<Answer> {
    const credential = this.session ? sessionCredential(this.session) : undefined;
    const call = { ...callerOf(this.#context), credential, readInput: () => input, ...more };
    return execute(operation, call, this.#context.env);
  }

  read<Id extends OperationId>(id: Id, input: Input<Id>): Promise<Output<Id>> {
    const operation = operationNamed(id);
    if (operation.kind !== "query") throw new Error(`Showing a page must not run the command ${id}`);
    return this.run(operation, input).then(({ body }) => body as Output<Id>);
  }

  /** The answer to this query, if the form that was just sent asked it. */
  resultOf<Id extends OperationId>(id: Id): Output<Id> | undefined {
    const { typed, result } = this.submission ?? {};
    return typed?.get("_operation") === id ? (result as Output<Id> | undefined) : undefined;
  }

  /** For a part of a page that an operator with fewer permissions simply does not see. */
  readIfAllowed<Id extends OperationId>(id: Id, input: Input<Id>): Promise<Output<Id> | undefined> {
    return this.read(id, input).catch((error) => {
      if (error instanceof Problem && error.code === "insufficient_scope") return undefined;
      throw error;
    });
  }

  /** This page's path and query, with some parameters replaced or, if undefined, removed. */
  link(changes: Readonly<Record<string, string | undefined>>): string {
    const url = new URL(this.url);
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) url.searchParams.delete(name);
      else url.searchParams.set(name, value);
    }
    return url.pathname + url.search;
  }
}

export const CurrentVisit = createContext<Visit | undefined>(undefined);

export function useVisit(): Visit {
  return found(useContext(CurrentVisit));
}
