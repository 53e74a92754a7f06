import { and, eq, exists, isNull, notExists, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { guard } from "../../core/database/batch.ts";
import { instantInput } from "../../core/fields.ts";
import type { CommandContext, Outcome } from "../../core/operation.ts";
import { invalid, Problem } from "../../core/problems/problem.ts";
import { findKey } from "../keys/find.ts";
import { isLive } from "../keys/live.ts";
import { keyId } from "../keys/schemas.ts";
import { apiKeys, type delegations } from "../keys/tables.ts";
import { participants } from "../participants/tables.ts";
import type { Role } from "../scopes.ts";
import { KEY_NOT_ELIGIBLE } from "./problems.ts";
import { ownerAttestation } from "./schemas.ts";
import type { mandates } from "./tables.ts";

export const attachmentFields = {
  key_id: keyId,
  owner_attestation: ownerAttestation,
  expires_at: instantInput.optional().meta({ description: "With none, it lasts as long as the key" }),
};

type Terms = z.output<z.ZodObject<typeof attachmentFields>>;

interface Attachment<Table extends GrantTable> {
  readonly table: Table;
  readonly id: string;
  /** What the row holds besides the terms that every grant has. */
  readonly values: Partial<Table["$inferInsert"]>;
  /** Selects the rows that give the same authority. */
  readonly isAlike: SQL | undefined;
  readonly role?: Role;
}

type GrantTable = typeof delegations | typeof mandates;

/** Attaches a delegation or a mandate to a key. One approval is one grant, so a repeat of it gives the first. */
export async function attach<Table extends GrantTable>(
  { db, now }: CommandContext,
  { key_id, owner_attestation, expires_at }: Terms,
  attachment: Attachment<Table>,
): Promise<Outcome<Table["$inferSelect"] & { status: "active" }>> {
  if (expires_at && expires_at <= now)
    throw invalid({ path: "expires_at", message: "Must be in the future" });
  const { id, values, isAlike, role } = attachment;
  const table: GrantTable = attachment.table;
  const terms = { key_id, owner_attestation, expires_at: expires_at ?? null };
  const isRepeated = and(
    eq(table.key_id, key_id),
    eq(table.owner_attestation, owner_attestation),
    sql`${table.expires_at} is ${terms.expires_at}`,
    isNull(table.revoked_at),
    isAlike,
  );
  const repeated = () => db.select().from(table).where(isRepeated);
  const [key, [first]] = await Promise.all([findKey(db, key_id), repeated()]);
  const eligible = db
    .select({ id: apiKeys.id })
    .from(apiKeys)
    .innerJoin(participants, eq(participants.id, apiKeys.principal_id))
    .where(
      and(
        eq(apiKeys.id, key_id),
        isLive(apiKeys, now),
        isNull(apiKeys.parent_key_id),
        role && eq(participants.role, role),
      ),
    );
  const grant = (first ?? {
    ...values,
    ...terms,
    id,
    created_at: now,
    revoked_at: null,
  }) as Table["$inferSelect"];
  return {
    result: { ...grant, status: "active" },
    status: first ? 200 : 201,
    resource: grant.id,
    concerns: key.principal_id,
    writes: [
      guard(exists(eligible), new Problem(KEY_NOT_ELIGIBLE)),
      ...(first ? [] : [guard(notExists(repeated())), db.insert(table).values(grant)]),
    ],
  };
}
