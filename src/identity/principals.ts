import type { SQL, SQLWrapper } from "drizzle-orm";
import { and, eq, sql } from "drizzle-orm";
import type { Instant } from "../core/clock.ts";
import { guardOneChanged, type Write } from "../core/database/batch.ts";
import type { Planner, Reader } from "../core/database/reader.ts";
import { scalar } from "../core/database/sql.ts";
import { found } from "../core/problems/problem.ts";
import { type Principal, principals } from "./tables.ts";

export type NewPrincipal = Omit<Principal, "seq">;

export function newPrincipal(
  now: Instant,
  fields: Pick<Principal, "id" | "kind" | "name" | "permissions">,
): NewPrincipal {
  return { ...fields, status: "active", status_reason: null, version: 1, created_at: now };
}

export async function findPrincipal(db: Reader, kind: Principal["kind"], id: string): Promise<Principal> {
  const where = and(eq(principals.id, id), eq(principals.kind, kind));
  return found(await db.select().from(principals).where(where).get());
}

type Changes = Partial<Pick<Principal, "name" | "status" | "status_reason" | "permissions">>;

/** The next version of a principal, and the writes that store it unless a concurrent request has changed it first. */
export function revisePrincipal<Current extends Pick<Principal, "id" | "version">>(
  db: Planner,
  current: Current,
  changes: Changes,
): { revised: Current; writes: Write[] } {
  const given = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
  const set = { ...given, version: current.version + 1 };
  const unchanged = and(eq(principals.id, current.id), eq(principals.version, current.version));
  return {
    revised: { ...current, ...set },
    writes: [db.update(principals).set(set).where(unchanged), guardOneChanged()],
  };
}

export function nameOf(principalId: SQLWrapper): SQL<string> {
  return scalar(sql`select named.name from ${principals} as named where named.id = ${principalId}`);
}
