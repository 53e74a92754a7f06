import { and, gt, lte, max, sql } from "drizzle-orm";
import type { Write } from "../../core/database/batch.ts";
import { asJsonArrays } from "../../core/database/bulk.ts";
import { among } from "../../core/database/sql.ts";
import type { JobContext } from "../../core/operation.ts";
import { readCategories } from "../categories/registry.ts";
import { describeForSearch } from "../indexing/document.ts";
import { reindexing } from "../indexing/listing.ts";
import { offers } from "../offers/tables.ts";
import { offerColumns } from "../offers/views.ts";

const OFFERS_PER_PASS = 500;
/** How many a pass looks through for those of one category. */
const SCANNED_PER_PASS = 20_000;

/** Describes the next offers again. `reached` is null once there are no more. */
export async function reindexOffers(
  { db }: JobContext,
  after: number,
  categoryKeys: readonly string[] | null,
): Promise<{ writes: Write[]; reached: number | null }> {
  const inScope = categoryKeys ? among(sql`${offers.facets} ->> '$.category[0]'`, categoryKeys) : undefined;
  const [categories, [last], rows] = await Promise.all([
    readCategories(db),
    db.select({ seq: max(offers.seq) }).from(offers),
    db
      .select({ ...offerColumns, seq: offers.seq })
      .from(offers)
      .where(and(gt(offers.seq, after), lte(offers.seq, after + SCANNED_PER_PASS), inScope))
      .orderBy(offers.seq)
      .limit(OFFERS_PER_PASS),
  ]);
  const described = rows.map((row) => {
    const { search_document, facets, inferred_attributes } = describeForSearch(
      row,
      categories.named(row.category),
    );
    return [row.seq, row.version, search_document, facets, inferred_attributes];
  });
  // An offer that was saved meanwhile has been described by that save, and is left alone.
  const updates = asJsonArrays(described).map(
    (json) => sql`
      update ${offers} set search_document = value ->> 2, facets = value ->> 3, inferred_attributes = value ->> 4
      from json_each(${json}) where ${offers.seq} = value ->> 0 and ${offers.version} = value ->> 1`,
  );
  const which = among(
    offers.seq,
    rows.map(({ seq }) => seq),
  );
  const reached = rows.length === OFFERS_PER_PASS ? Number(rows.at(-1)?.seq) : after + SCANNED_PER_PASS;
  return {
    writes: [categories.guardUnchanged(), ...(rows.length > 0 ? reindexing(which, updates) : [])],
    reached: reached < (last?.seq ?? 0) ? reached : null,
  };
}
