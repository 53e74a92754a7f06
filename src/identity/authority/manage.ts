import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { equalsIfGiven } from "../../core/database/sql.ts";
import { id } from "../../core/fields.ts";
import { exampleId } from "../../core/ids.ts";
import { command, type QueryContext, query } from "../../core/operation.ts";
import { mapPage, type Page, type PageRequest, pageFields, pageOf, readPage } from "../../core/paging.ts";
import { found } from "../../core/problems/problem.ts";
import { operator } from "../access.ts";
import { apiKeys, type delegations } from "../keys/tables.ts";
import { participantId } from "../participants/schemas.ts";
import { nameOf } from "../principals.ts";
import { withStatus } from "./approved.ts";
import type { mandates } from "./tables.ts";

interface Kind<Name, Schema> {
  readonly name: Name;
  readonly table: typeof delegations | typeof mandates;
  readonly schema: Schema;
}

const holder = z.object({ participant_id: participantId, participant_name: z.string() });

export async function readGrants<Schema extends z.ZodObject>(
  { db, now }: QueryContext,
  { table }: Kind<string, Schema>,
  where: SQL | undefined,
  request: PageRequest,
): Promise<Page<z.input<Schema> & z.input<typeof holder>>> {
  const select = db
    .select({ seq: table.seq, grant: table, key: apiKeys, participant_name: nameOf(apiKeys.principal_id) })
    .from(table)
    .innerJoin(apiKeys, eq(apiKeys.id, table.key_id));
  const page = await readPage({ select, seq: table.seq, where }, request);
  return mapPage(page, ({ grant, key, participant_name }) => ({
    ...(withStatus(grant, key, now) as z.input<Schema>),
    participant_id: key.principal_id,
    participant_name,
  }));
}

/** An operator lists, reads and revokes delegations and mandates in the same way. */
export function managementOf<Name extends "Delegation" | "Mandate", Schema extends z.ZodObject>(
  kind: Kind<Name, Schema>,
) {
  const { name, table, schema } = kind;
  const noun = name.toLowerCase() as Lowercase<Name>;
  const path = `/api/v1/platform/${noun}s`;
  const one = {
    path: `${path}/{id}`,
    tag: "Authority",
    input: z.strictObject({ id: id(noun, `The ${noun}'s id`) }),
    example: { id: exampleId(noun) },
    output: schema,
  };
  const find = async (context: QueryContext, grantId: string): Promise<z.input<Schema>> =>
    found((await readGrants(context, kind, eq(table.id, grantId), { limit: 1 })).items[0]);

  return [
    query({
      id: `list${name}s` as const,
      method: "GET",
      path,
      tag: "Authority",
      summary: `List ${noun}s`,
      description: "Newest first, ended ones included.",
      access: operator("delegations:read"),
      input: z.strictObject({
        key_id: z.string().optional(),
        participant_id: z.string().optional(),
        ...pageFields,
      }),
      example: {},
      output: pageOf(schema.and(holder)),
      run(context, input) {
        const where = and(
          equalsIfGiven(table.key_id, input.key_id),
          equalsIfGiven(apiKeys.principal_id, input.participant_id),
        );
        return readGrants(context, kind, where, input);
      },
    }),
    query({
      ...one,
      id: `get${name}` as const,
      method: "GET",
      summary: `Read a ${noun}`,
      description: "Its terms, its key and whether it is in force.",
      access: operator("delegations:read"),
      run: (context, input) => find(context, input.id),
    }),
    command({
      ...one,
      id: `revoke${name}` as const,
      method: "DELETE",
      summary: `Revoke a ${noun}`,
      description: "Takes effect at once, even for a request in flight.",
      access: operator(name === "Mandate" ? "mandates:write" : "delegations:write"),
      async run(context, input) {
        const { db, now } = context;
        const grant = await find(context, input.id);
        const inForce = and(eq(table.id, input.id), isNull(table.revoked_at));
        return {
          result: { ...grant, status: "revoked", revoked_at: grant.revoked_at ?? now },
          resource: input.id,
          concerns: sql`(select ${apiKeys.principal_id} from ${apiKeys} where ${apiKeys.id} = ${(grant as { key_id: string }).key_id})`,
          writes: [db.update(table).set({ revoked_at: now }).where(inForce)],
        };
      },
    }),
  ];
}
