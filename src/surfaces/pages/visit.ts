import { createContext, useContext } from "hono/jsx";
import type { z } from "zod";
import type { Credential } from "../../core/access.ts";
import type { Config } from "../../core/config.ts";
import type { Operation } from "../../core/operation.ts";
import type { Answer, Call } from "../../core/pipeline/call.ts";
import { execute } from "../../core/pipeline/execute.ts";
import { found, Problem } from "../../core/problems/problem.ts";
import type { HttpContext } from "../http/environment.ts";
import { callerOf } from "../http/request.ts";
import { operations, pageOperations } from "../operations.ts";

type Declared = (typeof operations | typeof pageOperations)[number];

export type OperationId = Declared["id"];
export type Input<Id extends OperationId> = z.input<Extract<Declared, { id: Id }>["input"]>;
export type Output<Id extends OperationId> = z.output<Extract<Declared, { id: Id }>["output"]>;

const BY_ID = new Map<string, Operation>([...operations, ...pageOperations].map((each) => [each.id, each]));

export function operationNamed(id: string): Operation {
  return found(BY_ID.get(id));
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

export interface Session {
  readonly secret: string;
  credentialFor(operation: Operation, visit: Visit): Credential;
}

/** One request for a page. Pages learn everything by calling operations, and hold no rule of their own. */
export class Visit {
  readonly url: URL;
  readonly config: Config;
  readonly #context: HttpContext;
  readonly #given: Readonly<Record<string, string>>;
  /** Public pages have none. */
  readonly session: Session | undefined;
  submission: Submission | undefined;

  constructor(context: HttpContext, session?: Session, given: Readonly<Record<string, string>> = {}) {
    const { pathname, search } = new URL(context.req.url);
    this.config = context.env.config;
    this.url = new URL(this.config.origin + pathname.replace(/\/$/, "") + search);
    this.#context = context;
    this.#given = given;
    this.session = session;
  }

  /** A parameter of the page's path, or else of its query. */
  parameter(name: string): string | undefined {
    return (
      this.#given[name] ?? this.#context.req.param(name) ?? (this.url.searchParams.get(name) || undefined)
    );
  }

  run(operation: Operation, input: unknown, more: Partial<Call> = {}): Promise<Answer> {
    const credential = this.session?.credentialFor(operation, this);
    const call = { ...callerOf(this.#context), credential, readInput: () => input, ...more };
    return execute(operation, call, this.#context.env);
  }

  read<Id extends OperationId>(id: Id, input: Input<Id>): Promise<Output<Id>> {
    const operation = operationNamed(id);
    if (operation.kind !== "query") throw new Error(`Showing a page must not run the command ${id}`);
    return this.run(operation, input).then(({ body }) => body as Output<Id>);
  }

  /** The same visit, as if its path had these parameters too. */
  with(parameters: Readonly<Record<string, string>>): Visit {
    return new Visit(this.#context, this.session, parameters);
  }

  /** For a public command, which no console's form may run. */
  async send<Id extends OperationId>(id: Id, input: Input<Id>): Promise<Output<Id>> {
    return (await this.run(operationNamed(id), input)).body as Output<Id>;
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
