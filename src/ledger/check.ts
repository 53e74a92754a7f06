import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { query } from "../core/operation.ts";
import { operator } from "../identity/access.ts";
import { accounts, entries, transfers } from "./tables.ts";

const MAX_REPORTED_PER_RULE = 100;

/** Each rule selects the ids of what breaks it. */
const RULES: Readonly<Record<string, SQL>> = {
  balance_differs_from_entries: sql`
    select id from ${accounts}
    where balance <> (select coalesce(sum(amount), 0) from ${entries} where account_id = ${accounts.id})`,
  account_overdrawn: sql`select id from ${accounts} where balance < 0 and not may_be_negative`,
  transfer_unbalanced: sql`
    select ${transfers.id} as id from ${transfers} left join (
      select transfer_id, count(*) as sides, sum(amount) as net, max(amount) as moved, count(distinct unit) as units
      from ${entries} join ${accounts} on ${accounts.id} = account_id group by transfer_id
    ) on transfer_id = ${transfers.id}
    where (sides, net, moved, units) is not (2, 0, ${transfers.amount}, 1)`,
  running_balance_wrong: sql`
    select distinct account_id as id from (
      select account_id, balance_after, sum(amount) over (partition by account_id order by seq) as running from ${entries}
    ) where balance_after <> running`,
};

export const checkLedger = query({
  id: "checkLedger",
  method: "GET",
  path: "/api/v1/platform/ledger/check",
  tag: "Operators",
  summary: "Check the ledger",
  description:
    "Recomputes every balance and transfer from the entries, in one snapshot. It reads the whole ledger.",
  access: operator("ledger:read"),
  input: z.strictObject({}),
  example: {},
  output: z.object({
    balanced: z.boolean(),
    problems: z.array(
      z.object({ code: z.string(), id: z.string().meta({ description: "The account or transfer" }) }),
    ),
  }),
  perMinute: 120,
  async run({ db }) {
    const breaches = Object.entries(RULES).map(async ([code, rule]) => {
      const rows = await db.all<{ id: string }>(sql`${rule} limit ${MAX_REPORTED_PER_RULE}`);
      return rows.map(({ id }) => ({ code, id }));
    });
    const problems = (await Promise.all(breaches)).flat();
    return { balanced: problems.length === 0, problems };
  },
});
