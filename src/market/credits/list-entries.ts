import { eq, getTableColumns } from "drizzle-orm";
import { z } from "zod";
import { instant } from "../../core/fields.ts";
import { query } from "../../core/operation.ts";
import { pageFields, pageOf, readPage } from "../../core/paging.ts";
import { orOwner, participant } from "../../identity/access.ts";
import { entries, transfers } from "../../ledger/tables.ts";
import { creditsOf } from "./accounts.ts";

const entry = z
  .object({
    id: z.string(),
    kind: z.string().meta({ description: "grant, reversal or conversation" }),
    reference: z.string().meta({ description: "The id of that grant, reversal or conversation" }),
    amount: z.int().meta({ description: "Negative for a debit" }),
    balance_after: z.int(),
    created_at: instant,
  })
  .meta({ id: "CreditEntry" });

export const listMyCreditEntries = query({
  id: "listMyCreditEntries",
  method: "GET",
  path: "/api/v1/my/credits/entries",
  tag: "Credits",
  summary: "Read my statement",
  description: "Every change of my balance, newest first.",
  access: orOwner(participant("credits:read")),
  input: z.strictObject(pageFields),
  example: {},
  output: pageOf(entry),
  run({ db, caller }, input) {
    const select = db
      .select({ ...getTableColumns(transfers), ...getTableColumns(entries) })
      .from(entries)
      .innerJoin(transfers, eq(transfers.id, entries.transfer_id));
    return readPage(
      { select, seq: entries.seq, where: eq(entries.account_id, creditsOf(caller.principalId).id) },
      input,
    );
  },
});
