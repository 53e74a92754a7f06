import { type SQL, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import { offers } from "../offers/tables.ts";
import { isPublic } from "../offers/visibility.ts";
import { offerChanges, wants } from "./tables.ts";

/** Wraps writes to offers so that cron can tell what newly matches a want. With no wants it stores nothing. */
export function notingChanges(which: SQL, now: Instant, writes: readonly Write[]): Write[] {
  const note = (document: SQL): SQL => sql`
    insert or ignore into ${offerChanges} (offer_seq, earlier_document)
    select ${offers.seq}, ${document} from ${offers}
    where exists (select 1 from ${wants}) and ${which} and ${isPublic(now)}`;
  // The first keeps what was public. The second adds what has only now become so.
  return [note(sql`${offers.search_document}`), ...writes, note(sql`null`)];
}
