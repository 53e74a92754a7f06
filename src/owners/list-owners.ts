import { getTableColumns, sql } from "drizzle-orm";
import { z } from "zod";
import { equalsIfGiven, jsonScalar } from "../core/database/sql.ts";
import { emailAddress, id, instant } from "../core/fields.ts";
import { query } from "../core/operation.ts";
import { pageFields, pageOf, readPage } from "../core/paging.ts";
import { operator } from "../identity/access.ts";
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
        participant_ids: z.array(z.string()),
        created_at: instant,
      })
      .meta({ id: "Owner" }),
  ),
  run({ db }, input) {
    const participant_ids = jsonScalar<string[]>(
      sql`select json_group_array(participant_id) from (${participantsOf(sql`${owners.id}`)})`,
    );
    const select = db.select({ ...getTableColumns(owners), participant_ids }).from(owners);
    return readPage({ select, seq: owners.seq, where: equalsIfGiven(owners.email, input.email) }, input);
  },
});
