import type { Declared } from "./declared.ts";

export type { Problem } from "./declared.ts";

export type OperationId = keyof Declared;
export type Input<Id extends OperationId> = Declared[Id]["input"];
export type Output<Id extends OperationId> = Declared[Id]["output"];

type Listing<Each> = { items: Each[] } | { deliveries: Each[] };

export type ListingId = {
  [Id in OperationId]: Output<Id> extends Listing<unknown> & { next_cursor: string | null } ? Id : never;
}[OperationId];

export type Item<Id extends ListingId> = Output<Id> extends Listing<infer Each> ? Each : never;

/** A dry run makes no secret, and SQL has assigned no value yet. */
export type DryRunOutput<Id extends OperationId> = Partial<Output<Id>>;
