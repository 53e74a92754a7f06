import type { SQL } from "drizzle-orm";
import { and, getTableColumns, sql } from "drizzle-orm";
import type { z } from "zod";
import type { QueryContext } from "../../core/operation.ts";
import type { Page, PageRequest } from "../../core/paging.ts";
import { mapPage, readPage } from "../../core/paging.ts";
import { contactRequests } from "../contacts/tables.ts";
import { contactRequestSchema, contactRequestView } from "../contacts/views.ts";
import { isPartyTo, sideOf } from "../sides.ts";
import { buyerHistory, recordOf, tradeRecord } from "./record.ts";

export const requestWithRecord = contactRequestSchema.extend({ buyer_record: tradeRecord.optional() }).meta({
  id: "ContactRequestWithRecord",
  description: "Its seller also gets the buyer's record, which says nothing of who that is",
});

export async function readRequestsWithRecords(
  { db, now, caller }: QueryContext,
  which: SQL | undefined,
  request: PageRequest,
): Promise<Page<z.infer<typeof requestWithRecord>>> {
  const side = sideOf(caller);
  const history = side === "seller" ? buyerHistory(contactRequests.buyer_id) : sql<null>`null`;
  const select = db.select({ ...getTableColumns(contactRequests), history }).from(contactRequests);
  const page = await readPage(
    { select, seq: contactRequests.seq, where: and(isPartyTo(contactRequests, caller), which) },
    request,
  );
  return mapPage(page, (row) => ({
    ...contactRequestView(row, side),
    buyer_record: row.history ? recordOf(row.history, now) : undefined,
  }));
}
