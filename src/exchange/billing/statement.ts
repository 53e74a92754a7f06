import { and, eq, gte, lt } from "drizzle-orm";
import { z } from "zod";
import { instant } from "../../core/fields.ts";
import { query } from "../../core/operation.ts";
import { invalid } from "../../core/problems/problem.ts";
import { APP_ROLES, type AppRole } from "../access.ts";
import { type Audience, appInView } from "../apps/audiences.ts";
import { findApp } from "../apps/views.ts";
import { monthOf } from "../campaigns/payer.ts";
import { charges } from "./tables.ts";

/** A statement is whole or refused, never cut short. */
const MAX_LINES = 50_000;

const line = z.object({
  created_at: instant,
  amount_cents: z.int(),
  handoff_id: z.string(),
  receipt_id: z.string().optional().meta({ description: "For a store only" }),
  campaign_id: z.string().optional().meta({ description: "For a store only" }),
});

const statement = z
  .object({
    app_id: z.string(),
    role: z.enum(APP_ROLES),
    month: z.string(),
    currency: z.literal("USD"),
    total_cents: z.int(),
    items: z.array(line),
  })
  .meta({ id: "Statement", description: "A store's charges or a publisher's earnings, oldest first" });

const COLUMNS = {
  publisher: ["created_at", "amount_cents", "handoff_id"],
  receiver: ["created_at", "amount_cents", "handoff_id", "receipt_id", "campaign_id"],
} as const;

/** Every cell is one of our own ids, times or integers, so none needs quoting and none can be a formula. */
function asCsv({ role, items }: z.infer<typeof statement>): string {
  const rows = [COLUMNS[role], ...items.map((item) => COLUMNS[role].map((name) => item[name]))];
  return rows.map((cells) => `${cells.join(",")}\r\n`).join("");
}

function lineOf(charge: typeof charges.$inferSelect, role: AppRole): z.infer<typeof line> {
  const { created_at, handoff_id } = charge;
  return role === "receiver"
    ? { ...charge, amount_cents: charge.price_cents }
    : { created_at, handoff_id, amount_cents: charge.publisher_cents };
}

export const statementFor = <Name extends Audience["name"]>({
  name,
  tag,
  path,
  toRead,
  fields,
  example,
}: Audience & { name: Name }) =>
  query({
    id: `get${name as Name}Statement` as const,
    method: "GET",
    path: `${path}/statement`,
    tag,
    summary: "Read a month's statement",
    description:
      "Every charge or earning. Send `Accept: text/csv` for a spreadsheet. Deleting a session does not change it.",
    access: toRead,
    input: z.strictObject({
      ...fields,
      month: z
        .string()
        .regex(/^\d{4}-(0[1-9]|1[0-2])$/, "Must be such as 2027-01")
        .optional()
        .meta({ description: "In UTC. The default is this one." }),
      day: z
        .int()
        .min(1)
        .max(31)
        .optional()
        .meta({ description: `Only this day, for a month of over ${MAX_LINES} lines` }),
    }),
    example: { ...example, month: "2027-01" },
    output: statement,
    http: { alternate: { mediaType: "text/csv", render: asCsv } },
    perMinute: 60,
    async run(context, input) {
      const { id, role } = await findApp(context, appInView(context.caller, input));
      const month = input.month ?? monthOf(context.now);
      const period = input.day ? `${month}-${String(input.day).padStart(2, "0")}` : month;
      const rows = await context.db
        .select()
        .from(charges)
        // "~" sorts after every character of a time.
        .where(
          and(
            eq(charges[`${role}_id`], id),
            gte(charges.created_at, period),
            lt(charges.created_at, `${period}~`),
          ),
        )
        .orderBy(charges.created_at, charges.seq)
        .limit(MAX_LINES + 1);
      if (rows.length > MAX_LINES)
        throw invalid({ path: "day", message: `The period has over ${MAX_LINES} lines. Ask for each day.` });
      const items = rows.map((row) => lineOf(row, role));
      return {
        app_id: id,
        role,
        month,
        currency: "USD" as const,
        total_cents: items.reduce((sum, item) => sum + item.amount_cents, 0),
        items,
      };
    },
  });
