import { gt, sql } from "drizzle-orm";
import type { Write } from "../../core/database/batch.ts";
import { asJsonArrays } from "../../core/database/bulk.ts";
import { among } from "../../core/database/sql.ts";
import type { JobContext } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { toMatch } from "../indexing/expression.ts";
import { NO_OFFER } from "../indexing/tags.ts";
import type { Setting } from "../search/compile.ts";
import { readMarket, textsOf } from "../search/market.ts";
import { settingOf } from "../search/plan.ts";
import type { Criteria } from "../search/schemas.ts";
import { anchorWants, type CompiledWant, compileWant } from "../wants/compile.ts";
import { wantAnchors, wants } from "../wants/tables.ts";

const WANTS_PER_PASS = 500;
/** Keeps the words that a pass looks up within one parameter. */
const CHARACTERS_PER_PASS = 12_000;

/** A want whose filter no longer exists must not fire without it. It says why, and works again if the filter returns. */
function recompiled(search: Criteria, setting: Setting): CompiledWant {
  try {
    return compileWant(search, setting);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const notices = [{ code: "not_applied", message: `This want cannot fire. ${error.message}` }];
    return { search, expression: toMatch(NO_OFFER), price: null, understood: null, notices, anchors: [] };
  }
}

/** Reads the next wants again. `reached` is null once there are no more. */
export async function reindexWants(
  context: JobContext,
  after: number,
): Promise<{ writes: Write[]; reached: number | null }> {
  const { db } = context;
  const rows = await db
    .select()
    .from(wants)
    .where(gt(wants.seq, after))
    .orderBy(wants.seq)
    .limit(WANTS_PER_PASS);
  let room = CHARACTERS_PER_PASS;
  const taken = rows.filter(({ search }) => {
    const fits = room > 0;
    room -= textsOf(search as Criteria).join("").length;
    return fits;
  });
  if (taken.length === 0) return { writes: [], reached: null };

  const market = await readMarket(context, [
    "",
    ...taken.flatMap(({ search }) => textsOf(search as Criteria)),
  ]);
  const compiled = taken.map(({ id, search }) => ({
    id,
    ...recompiled(search as Criteria, settingOf(context, market)),
  }));
  const updates = asJsonArrays(compiled).map(
    (json) => sql`
      update ${wants} set search = value ->> 'search', expression = value ->> 'expression', price = value ->> 'price',
        understood = value ->> 'understood', notices = value ->> 'notices'
      from json_each(${json}) where ${wants.id} = value ->> 'id'`,
  );
  const writes = [
    market.categories.guardUnchanged(),
    ...updates,
    db.delete(wantAnchors).where(
      among(
        wantAnchors.want_id,
        taken.map(({ id }) => id),
      ),
    ),
    ...anchorWants(compiled),
  ];
  return { writes, reached: Number(taken.at(-1)?.seq) };
}
