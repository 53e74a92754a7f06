import type { z } from "zod";
import type { ProblemDocument } from "../core/problem-document.ts";
import type { operations } from "../surfaces/operations.ts";

// Types alone cross from the Worker. At run time the client knows only routes.ts.

type Declared = { [Each in (typeof operations)[number] as Each["id"]]: Each };

export type OperationId = keyof Declared;
export type Input<Id extends OperationId> = z.input<Declared[Id]["input"]>;
export type Output<Id extends OperationId> = z.output<Declared[Id]["output"]>;
export type Problem = ProblemDocument;

export type ListingId = {
  [Id in OperationId]: Output<Id> extends { next_cursor: string | null } ? Id : never;
}[OperationId];

export type Item<Id extends ListingId> =
  Output<Id> extends { items: (infer Each)[] } | { deliveries: (infer Each)[] } ? Each : never;

/** A dry run makes no secret, and SQL has assigned no value yet. */
export type DryRunOutput<Id extends OperationId> = Partial<Output<Id>>;
