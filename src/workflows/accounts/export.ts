import type { SQL } from "drizzle-orm";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Reader } from "../../core/database/reader.ts";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { pageQuery } from "../../core/page-operation.ts";
import { cursorField, decodeCursor, encodeCursor } from "../../core/paging.ts";
import { operator, owner } from "../../identity/access.ts";
import type { Account } from "./find.ts";
import { accountId, findAccount } from "./find.ts";
import { SECTIONS, type Section } from "./sections.ts";

const ROWS_PER_PAGE = 1000;

const NAMES = Object.keys(SECTIONS);

const position = z.tuple([
  z
    .int()
    .min(0)
    .max(NAMES.length - 1),
  z.int(),
]);

const exported = z.object({
  sections: z
    .record(z.string(), z.array(z.looseObject({})))
    .meta({ description: "A long section goes on in the next page" }),
  next_cursor: z.string().nullable(),
});

function selectFrom(
  { table, columns, where }: Section,
  { person, participantIds }: Account,
  after: number,
): SQL {
  const members = columns.split(/\s+/).map((column) => {
    const [name, expression = name] = column.split("=");
    return `${expression} as "${name}"`;
  });
  return sql`with mine as (select value from json_each(${JSON.stringify(participantIds)})), person as (select ${person?.id ?? ""})
    select rowid as place, ${sql.raw(`${members.join(", ")} from ${table} where ${where}`)} and rowid > ${after} order by rowid limit ${ROWS_PER_PAGE}`;
}

function parsed(
  { columns }: Section,
  { place: _place, ...row }: Record<string, unknown>,
): Record<string, unknown> {
  const entries = Object.entries(row).map(([name, value]) => [
    name,
    columns.includes(`${name}=json(`) ? JSON.parse(String(value)) : value,
  ]);
  return Object.fromEntries(entries);
}

/** Short sections come together, and a page ends with the first that fills it. */
async function readExport(
  db: Reader,
  accountId: string,
  cursor: string | undefined,
): Promise<z.infer<typeof exported>> {
  const [first, after] = cursor === undefined ? [0, 0] : decodeCursor(cursor, position);
  const account = await findAccount(db, accountId);
  const sections: z.infer<typeof exported>["sections"] = {};
  for (const [index, [name, section]] of [...Object.entries(SECTIONS).entries()].slice(first)) {
    const rows = await db.all<{ place: number }>(selectFrom(section, account, index === first ? after : 0));
    sections[name] = rows.map((row) => parsed(section, row));
    if (rows.length === ROWS_PER_PAGE)
      return { sections, next_cursor: encodeCursor([index, rows.at(-1)?.place]) };
  }
  return { sections, next_cursor: null };
}

export const exportAccount = query({
  id: "exportAccount",
  method: "GET",
  path: "/api/v1/platform/accounts/{id}/export",
  tag: "Owners",
  summary: "Export an owner's or a participant's data",
  description:
    "What the owner's own download holds, their conversations included. Follow `next_cursor` to the end.",
  access: operator("owners:export"),
  input: z.strictObject({ id: accountId, cursor: cursorField }),
  example: { id: exampleId("participant") },
  output: exported,
  run: ({ db }, { id, cursor }) => readExport(db, id, cursor),
});

export const exportMyAccount = pageQuery({
  id: "exportMyAccount",
  summary: "Export all that I have stored",
  access: owner,
  input: z.strictObject({ cursor: cursorField }),
  output: exported,
  run: ({ db, caller }, { cursor }) => readExport(db, caller.principalId, cursor),
});
