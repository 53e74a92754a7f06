import type { SQL } from "drizzle-orm";
import type { z } from "zod";
import type { Access, Actor, Credential } from "./access.ts";
import type { Instant } from "./clock.ts";
import type { Config, PerMinute } from "./config.ts";
import type { Assignments, Write } from "./database/batch.ts";
import type { Planner, Reader } from "./database/reader.ts";
import type { Problem, ProblemName } from "./problems/problem.ts";

export const DEFAULT_MAX_BODY_BYTES = 64 * 1024;
export const DEFAULT_PER_MINUTE: PerMinute = 600;

/** For the few rules that are about who is visiting, and not about what was asked. */
export interface RequestFacts {
  readonly address: string;
  header(name: string): string | undefined;
}

export interface QueryContext<Who = Actor> {
  readonly db: Reader;
  readonly now: Instant;
  readonly config: Config;
  readonly caller: Who;
  /** On a public operation, whoever sent a good key anyway. */
  readonly visitor?: Actor;
  readonly request: RequestFacts;
}

export interface CommandContext<Who = Actor> extends QueryContext<Who> {
  readonly db: Planner;
  /** Nothing may leave the Worker. */
  readonly isDryRun: boolean;
  /** When the request began to arrive. `now` is later, by a slow body and by each try that lost a race. */
  readonly receivedAt: Instant;
  /** Refuses with 412 when the request's If-Match names another version. */
  checkVersion(current: number): void;
}

/** What a command would do. The pipeline commits it, with the audit row and the replay record, as one batch. */
export interface Outcome<Result> {
  readonly result: Result;
  readonly writes: readonly Write[];
  /** The id that the audit row names. */
  readonly resource: string;
  /** The participant that it concerns, for the audit row, if that is not the caller. */
  readonly concerns?: string | SQL | null;
  /** The reason that the caller gave, for the audit row. */
  readonly reason?: string;
  /** One of the operation's `statuses`, when not the first. At 400 or above, nothing is committed. */
  readonly status?: number;
  /** Members of the result whose values SQL assigns. */
  readonly assigned?: Assignments;
  /** Outbox items among the writes, to try as soon as they commit. */
  readonly dispatch?: readonly string[];
  /** Work that the writes queue for cron, to start as soon as they commit. */
  readonly job?: Job;
  /** Waits this long for those items and that job, then answers with the operation's `reread`. */
  readonly waitMs?: number;
}

/** A failure that must leave a mark, such as a wrong guess. It is thrown once the writes have committed. */
export interface MarkedRefusal extends Pick<Outcome<never>, "writes" | "resource" | "concerns"> {
  readonly refusal: Problem;
}

type CallerFor<A extends Access> = A extends "public" ? undefined : Actor;

/** Rules for letting a call in, beyond who makes it and how often. */
interface Admission<Input> {
  /** Throws if the deployment has turned it off. That answer comes before any about the input. */
  checkAvailable?(config: Config): void;
  /** A second limit, for inputs that cost more. */
  lowerRate?(input: Input): PerMinute | undefined;
  readonly maxBodyBytes?: number;
}

/** What only HTTP needs to know. The pipeline reads none of it. */
interface HttpTerms<Result> {
  /** For a result that is text, not JSON. */
  readonly mediaType?: string;
  /** A text result may instead be `{redirect: URL}`, which is a 302. */
  readonly redirects?: true;
  /** Another form of the result, for a request whose Accept header prefers it. */
  readonly alternate?: { readonly mediaType: string; render(result: Result): string };
  readonly headers?: Readonly<Record<string, string>>;
  /** For a public command that other sites' pages call. A public query always does. */
  readonly allowsAnyOrigin?: true;
  /** Its body is a form, and its errors are those of RFC 6749. */
  readonly isOAuth?: true;
}

export interface EdgePolicy {
  readonly seconds: number;
  /** A SELECT of the next instant at which time alone could make the answer wrong, or of null. */
  deadline(now: Instant): SQL;
}

interface Declaration<Id, A, Input extends z.ZodObject, Output> {
  readonly id: Id;
  readonly method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  readonly path: string;
  /** The group that lists it in the API reference. */
  readonly tag: string;
  readonly summary: string;
  readonly description: string;
  readonly access: A;
  /** One object. The path names its path parameters; the rest is the query of a GET, or else the body. */
  readonly input: Input;
  readonly example: z.input<Input>;
  /** Also an allow-list: a member that it does not name never leaves the Worker. */
  readonly output: Output;
  /** Its own refusals. Those that any operation can give are added by `problemsOf`. */
  readonly problems?: readonly ProblemName[];
  readonly perMinute?: PerMinute;
  readonly admission?: Admission<z.output<Input>>;
  /** Members of the result that no model or log may see. A command's are never replayed, nor given in a dry run. */
  readonly secrets?: readonly string[];
  readonly http?: HttpTerms<z.output<Output>>;
  /** Where a source words a common refusal in its own way. */
  readonly sourceErrors?: { readonly invalid?: ProblemName; readonly omitsRetryAfterMember?: true };
  /**
   * The result's `version` is its ETag, and a command honours If-Match. In a `series`, so does a creation, since it
   * makes the next version.
   */
  readonly versioned?: true | "series";
  /** It reaches other parties, the public or another server. Taken as true of every public operation. */
  readonly openWorld?: true;
}

export interface Query<
  Id extends string = string,
  A extends Access = Access,
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodType = z.ZodType,
> extends Declaration<Id, A, Input, Output> {
  readonly kind: "query";
  /** Public answers only: how long anyone may keep one. `atEdge` keeps it in the Cache API as well. */
  readonly cache?: { readonly seconds: number; readonly atEdge?: EdgePolicy };
  /** Public reads only: a moment's lag does no harm. Keys are still checked on the primary. */
  readonly readsReplica?: true;
  /** The one exception to "a GET writes nothing": a note that the read took place, which grants nothing. */
  bookkeeping?(context: { db: Planner; now: Instant }, result: z.input<Output>): readonly Write[];
  run(context: QueryContext<CallerFor<A>>, input: z.output<Input>): Promise<z.input<Output>>;
}

export interface Command<
  Id extends string = string,
  A extends Access = Access,
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodType = z.ZodType,
> extends Declaration<Id, A, Input, Output> {
  readonly kind: "command";
  readonly method: "POST" | "PUT" | "PATCH" | "DELETE";
  /** Statuses of success, the usual one first. The default is 200. */
  readonly statuses?: readonly [number, ...number[]];
  /** The path that reads the result back. `{name}` is that member of the result, or else of the input. */
  readonly readBack?: string;
  readonly requiresIdempotencyKey?: true;
  /** A creation that also spends, allows spending, or undoes or replaces something. Any other command is taken to. */
  readonly destructive?: true;
  /** With this the answer is not stored: a replay reads the resource again. */
  reread?(
    context: QueryContext<CallerFor<A>>,
    input: z.output<Input>,
    resourceId: string,
  ): Promise<z.input<Output>>;
  run(
    context: CommandContext<CallerFor<A>>,
    input: z.output<Input>,
  ): Promise<Outcome<z.input<Output>> | MarkedRefusal>;
}

export type Operation = Query | Command;

export interface JobContext {
  readonly db: Planner;
  readonly now: Instant;
  readonly config: Config;
}

export interface PassContext extends JobContext {
  /** For a pass that must claim its work before it calls another server. */
  commit(writes: readonly Write[]): Promise<unknown>;
}

/** A pass that acts for someone is a command, which the pipeline admits, guards and audits like any other. */
export interface OnBehalf {
  readonly credential: Credential;
  readonly command: Command;
  readonly input: object;
}

/** Work for cron. Runs may overlap or be missed, so a pass must be safe to run twice, or late. */
export interface Job {
  readonly name: string;
  readonly maxPasses?: number;
  /** The writes of one bounded pass, or none when nothing is left to do. */
  plan(context: PassContext): Promise<readonly Write[] | OnBehalf>;
}

export function query<
  Id extends string,
  A extends Access,
  Input extends z.ZodObject,
  Output extends z.ZodType,
>(declaration: Omit<Query<Id, A, Input, Output>, "kind">): Query<Id, A, Input, Output> {
  return { ...declaration, kind: "query" };
}

export function command<
  Id extends string,
  A extends Access,
  Input extends z.ZodObject,
  Output extends z.ZodType,
>(declaration: Omit<Command<Id, A, Input, Output>, "kind">): Command<Id, A, Input, Output> {
  return { ...declaration, kind: "command" };
}
