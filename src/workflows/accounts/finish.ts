import { and, eq, exists, gt, inArray, not, notExists, sql } from "drizzle-orm";
import type { Write } from "../../core/database/batch.ts";
import { guard } from "../../core/database/batch.ts";
import { among } from "../../core/database/sql.ts";
import type { Job, JobContext } from "../../core/operation.ts";
import { participants } from "../../identity/participants/tables.ts";
import { INDEXES } from "../../market/indexing/indexes.ts";
import { SPELLINGS } from "../../market/indexing/vocabulary.ts";
import { offers } from "../../market/offers/tables.ts";
import type { Side } from "../../market/sides.ts";
import { wantCandidates } from "../../market/wants/tables.ts";
import { findAccount } from "./find.ts";
import { endTrade, hasHeldWords, scrubOffers, scrubWords } from "./scrub.ts";
import { shutAccount } from "./shut.ts";
import { ERASURE_STEPS, erasures } from "./tables.ts";

const OFFERS_PER_PASS = 500;
const PAGES_PER_MERGE = 500;

// FTS5 only marks a deleted row, and keeps its words until the segments that hold them are merged.
const TEXT_INDEXES = [...INDEXES.map(({ table }) => table), SPELLINGS];

/** A negative number starts a merge of everything, and a positive one goes on with it. */
function merge(pages: number): Write[] {
  return TEXT_INDEXES.map(
    (table) => sql`insert into ${table} (${table}, rank) values ('merge', ${sql.raw(String(pages))})`,
  );
}

/** Row 10 lists an index's segments, so it changes whenever a merge gets anywhere. */
const segments = sql.join(
  TEXT_INDEXES.map((table) => sql`(select hex(block) from ${table}_data where id = 10)`),
  sql` || `,
);

type Erasure = typeof erasures.$inferSelect;

async function takeStep(
  { db, now }: JobContext,
  { id, step, progress }: Erasure,
  side: Side,
): Promise<Write[]> {
  const isThis = eq(erasures.id, id);
  const next = (to: Erasure["step"], reached: string | null = null): Write =>
    db.update(erasures).set({ step: to, progress: reached }).where(isThis);
  if (step === "account") return shutAccount(db, now, await findAccount(db, id));
  if (step === "offers") {
    const left = and(eq(offers.seller_id, id), gt(offers.seq, Number(progress)));
    const page = (
      await db.select({ seq: offers.seq }).from(offers).where(left).orderBy(offers.seq).limit(OFFERS_PER_PASS)
    ).map(({ seq }) => seq);
    return page.length > 0
      ? [...scrubOffers(db, now, among(offers.seq, page)), next("offers", String(page.at(-1)))]
      : [next("words", progress)];
  }
  if (step === "words")
    return [...endTrade(db, now, id, side), ...scrubWords(db, id, side), next(progress ? "indexes" : "held")];
  if (step === "indexes")
    return [
      guard(notExists(db.select().from(wantCandidates))),
      sql`insert into offers_changed (offers_changed) values ('delete-all')`,
      ...merge(-PAGES_PER_MERGE),
      next("merging"),
    ];
  if (step === "merging")
    return [
      db.update(erasures).set({ progress: segments }).where(isThis),
      ...merge(PAGES_PER_MERGE),
      db
        .update(erasures)
        .set({ step: "held", progress: null })
        .where(and(isThis, eq(erasures.progress, segments))),
    ];
  return [guard(not(hasHeldWords(id))), ...scrubWords(db, id, side), next("done")];
}

export const finishErasures: Job = {
  name: "finishErasures",
  maxPasses: 30,
  async plan(context) {
    const { db } = context;
    const canGoOn = sql`case ${erasures.step}
      when 'held' then not ${hasHeldWords(erasures.id)}
      when 'indexes' then not exists (select 1 from ${wantCandidates}) else true end`;
    const due = await db
      .select({ erasure: erasures, side: participants.role })
      .from(erasures)
      .leftJoin(participants, eq(participants.id, erasures.id))
      .where(and(inArray(erasures.step, ERASURE_STEPS.slice(0, -1)), canGoOn))
      .limit(1)
      .get();
    if (!due) return [];
    const { id, step, progress } = due.erasure;
    const asRead = db
      .select()
      .from(erasures)
      .where(and(eq(erasures.id, id), eq(erasures.step, step), sql`${erasures.progress} is ${progress}`));
    return [guard(exists(asRead)), ...(await takeStep(context, due.erasure, due.side ?? "buyer"))];
  },
};
