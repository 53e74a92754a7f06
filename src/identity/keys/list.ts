import { and, getTableColumns, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Instant } from "../../core/clock.ts";
import { equalsIfGiven } from "../../core/database/sql.ts";
import { instantInput } from "../../core/fields.ts";
import { query } from "../../core/operation.ts";
import { pageFields, pageOf, readPage } from "../../core/paging.ts";
import { operator } from "../access.ts";
import { invitations } from "../participants/tables.ts";
import { nameOf } from "../principals.ts";
import { keyView } from "./schemas.ts";
import { apiKeys, IS_MAIN_KEY } from "./tables.ts";

/** A Passport's keys are left out: they all end within the hour, and no operator renews them. */
function needsRenewal(now: Instant, before: Instant): SQL {
  const wasInvited = sql`exists (select 1 from ${invitations} where ${invitations.participant_id} = ${apiKeys.principal_id})`;
  return sql`${IS_MAIN_KEY} and ${apiKeys.expires_at} > ${now} and ${apiKeys.expires_at} < ${before} and ${wasInvited}`;
}

export const listKeys = query({
  id: "listKeys",
  method: "GET",
  path: "/api/v1/platform/keys",
  tag: "Operators",
  summary: "List keys",
  description: "Keys of every kind, newest first, without their secrets.",
  access: operator("keys:read"),
  input: z.strictObject({
    principal_id: z.string().optional().meta({ description: "Only this holder's keys" }),
    expires_before: instantInput.optional().meta({
      description:
        "Only invited participants' keys that work now and expire before then, without narrower keys",
    }),
    ...pageFields,
  }),
  example: {},
  output: pageOf(keyView.extend({ principal_name: z.string() })),
  run({ db, now }, input) {
    const where = and(
      equalsIfGiven(apiKeys.principal_id, input.principal_id),
      input.expires_before ? needsRenewal(now, input.expires_before) : undefined,
    );
    const select = db
      .select({ ...getTableColumns(apiKeys), principal_name: nameOf(apiKeys.principal_id) })
      .from(apiKeys);
    return readPage({ select, seq: apiKeys.seq, where }, input);
  },
});
