import { getTableColumns, sql } from "drizzle-orm";
import { z } from "zod";
import { equalsIfGiven, jsonScalar } from "../core/database/sql.ts";
import { emailAddress, id, instant } from "../core/fields.ts";
import { query } from "../core/operation.ts";
import { pageFields, pageOf, readPage } from "../core/paging.ts";
import { operator } from "../identity/access.ts";
import { nameOf } from "../identity/principals.ts";
import { participantsOf } from "./ownership.ts";
import { owners } from "./tables.ts";

export const listOwners = query({
  id: "listOwners",
  method: "GET",
  path: "/api/v1/platform/owners",
  tag: "Owners",
  summary: "List owners",
  description: "Everyone who has signed in, newest first.",
  access: operator("participants:read"),
  input: z.strictObject({ email: emailAddress.optional(), ...pageFields }),
  example: {},
  output: pageOf(
    z
      .object({
        id: id("owner", "The owner's id"),
        email: z.string(),
        participants: z.array(z.object({ id: z.string(), name: z.string() })),
        created_at: instant,
      })
      .meta({ id: "Owner" }),
  ),
  run({ db }, input) {
    const participants = jsonScalar<{ id: string; name: string }[]>(
      sql`select json_group_array(json_object('id', participant_id, 'name', ${nameOf(sql`participant_id`)})) from (${participantsOf(sql`${owners.id}`)})`,
    );
    const select = db.select({ ...getTableColumns(owners), participants }).from(owners);
    return readPage({ select, seq: owners.seq, where: equalsIfGiven(owners.email, input.email) }, input);
  },
});
