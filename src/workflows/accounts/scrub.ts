import type { Column, SQL, SQLWrapper } from "drizzle-orm";
import { eq, inArray, not, or, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import { auditEvents, idempotencyRecords } from "../../core/tables.ts";
import { emit } from "../../events/emit.ts";
import { events, webhooks } from "../../events/tables.ts";
import { approvals } from "../../identity/activation/tables.ts";
import { mandates } from "../../identity/authority/tables.ts";
import { apiKeys, delegations, pausedAgents } from "../../identity/keys/tables.ts";
import { invitations } from "../../identity/participants/tables.ts";
import { emailConsents, emailLinks } from "../../market/attention/tables.ts";
import { declinePending } from "../../market/contacts/end-many.ts";
import { blocks, contactRequests } from "../../market/contacts/tables.ts";
import { conversations, messages, outcomes } from "../../market/conversations/tables.ts";
import { creditRequests } from "../../market/credits/tables.ts";
import { endDealings } from "../../market/deals/ending.ts";
import { deals, proposals } from "../../market/deals/tables.ts";
import { feedPages, feedRuns, feeds } from "../../market/feeds/tables.ts";
import { reindexing } from "../../market/indexing/listing.ts";
import { evidence, investigations } from "../../market/investigations/tables.ts";
import { newDraft } from "../../market/offers/lifecycle.ts";
import { offers } from "../../market/offers/tables.ts";
import { quotes } from "../../market/quotes/tables.ts";
import { reports } from "../../market/reports/tables.ts";
import type { Side } from "../../market/sides.ts";
import { offerChanges, wantAnchors, wants } from "../../market/wants/tables.ts";
import { connections, oauthGrants } from "../../owners/oauth/tables.ts";
import { authorizationRequests, dealApprovals, dealLimits } from "../../owners/tables.ts";
import { ERASED } from "./tables.ts";

function conversationsOf(id: string | SQLWrapper, which: SQL = sql`true`): SQL {
  return sql`select ${conversations.id} from ${conversations}
    where (${conversations.buyer_id} = ${id} or ${conversations.seller_id} = ${id}) and ${which}`;
}

const isUnderReview = sql`(exists (select 1 from ${reports} where ${reports.conversation_id} = ${conversations.id} and ${reports.status} = 'open')
  or exists (select 1 from ${investigations}
  where ${investigations.conversation_id} = ${conversations.id} and ${investigations.status} = 'open'))`;

/** While an operator looks into a conversation, nobody can make it vanish by leaving. */
export function hasHeldWords(id: string | SQLWrapper): SQL {
  return sql`exists (${conversationsOf(id, isUnderReview)})`;
}

export function scrubOffers(db: Planner, now: Instant, which: SQL): Write[] {
  const blank = {
    ...newDraft("", now),
    status: "withdrawn",
    facets: {},
    search_document: sql`'{}'`,
  } as const;
  const { public_id: _id, seller_id: _seller, created_at: _created, ...content } = blank;
  return [
    ...reindexing(which, [
      db
        .update(offers)
        .set({ ...content, version: sql`${offers.version} + 1` })
        .where(which),
    ]),
    db
      .delete(offerChanges)
      .where(inArray(offerChanges.offer_seq, db.select({ seq: offers.seq }).from(offers).where(which))),
  ];
}

/** The other side is told, so that nobody waits for someone who has gone. */
export function endTrade(db: Planner, now: Instant, id: string, side: Side): Write[] {
  const isOpen = sql`${conversations[`${side}_id`]} = ${id} and ${conversations.status} = 'open'`;

  return [
    ...endDealings(db, now, id, side),
    ...(side === "seller" ? declinePending(db, now, eq(contactRequests.seller_id, id)) : []),
    emit(now, {
      type: "conversation.closed",
      to: side === "buyer" ? conversations.seller_id : conversations.buyer_id,
      data: { conversation_id: conversations.id, closed_by: side },
      each: sql`from ${conversations} where ${isOpen}`,
    }),
    db.update(conversations).set({ status: "closed", closed_by: side, closed_at: now }).where(isOpen),
  ];
}

function withoutWords(snapshot: Column): SQL {
  return sql`json_set(${snapshot}, '$.title', ${ERASED}, '$.category', null, '$.brand', null, '$.model', null, '$.reference', null)`;
}

/** The rows stay, since the other side's history and the ledger name them. */
function scrubTrade(db: Planner, id: string, side: Side): Write[] {
  const free = sql`(${conversationsOf(id, not(isUnderReview))})`;
  const requests = sql`${contactRequests[`${side}_id`]} = ${id} and (${contactRequests.conversation_id} is null or ${contactRequests.conversation_id} in ${free})`;
  const closedCases = sql`(select ${investigations.id} from ${investigations} where ${investigations.conversation_id} in ${free})`;
  return [
    db
      .update(contactRequests)
      .set(
        side === "buyer"
          ? { message: ERASED, proposed_price: null }
          : { offer: withoutWords(contactRequests.offer) },
      )
      .where(requests),
    ...(side === "seller"
      ? [
          db
            .update(conversations)
            .set({ offer: withoutWords(conversations.offer) })
            .where(sql`${conversations.id} in ${free}`),
          ...[proposals, deals].map((table) =>
            db
              .update(table)
              .set({ offer: withoutWords(table.offer) })
              .where(sql`${table.conversation_id} in ${free}`),
          ),
          db.update(quotes).set({ category: null }).where(eq(quotes.seller_id, id)),
        ]
      : []),
    db
      .update(messages)
      .set({ body: ERASED })
      .where(sql`${messages.conversation_id} in ${free} and ${messages.sender} = ${side}`),
    db
      .update(proposals)
      .set({ note: null })
      .where(sql`${proposals.conversation_id} in ${free} and ${proposals.sender} = ${side}`),
    db
      .update(reports)
      .set({ detail: null })
      .where(
        sql`${reports.reporter_id} = ${id} and (${reports.conversation_id} is null or ${reports.conversation_id} in ${free})`,
      ),
    db
      .update(outcomes)
      .set({ note: null })
      .where(sql`${outcomes.conversation_id} in ${free} and ${outcomes.reported_by} = ${side}`),
    db
      .update(evidence)
      .set({ content: ERASED, references: [] })
      .where(sql`${evidence.investigation_id} in ${closedCases} and ${evidence.submitted_by} = ${id}`),
  ];
}

/** Others' stored answers quote them too. */
function dropStoredAnswers(db: Planner, id: string, side: Side): Write {
  // Not a union, since D1 takes only five of its terms.
  const aboutThem = [
    sql`select ${invitations.public_id} from ${invitations} where ${invitations.participant_id} = ${id}`,
    sql`select ${contactRequests.id} from ${contactRequests} where ${contactRequests[`${side}_id`]} = ${id}`,
    conversationsOf(id),
    sql`select ${proposals.id} from ${proposals} where ${proposals.conversation_id} in (${conversationsOf(id)})`,
    sql`select ${deals.id} from ${deals} where ${deals[`${side}_id`]} = ${id}`,
    sql`select ${reports.id} from ${reports} where ${id} in (${reports.reporter_id}, ${reports.participant_id})`,
    sql`select ${auditEvents.resource_id} from ${auditEvents} where ${auditEvents.participant_id} = ${id}`,
  ];
  return db
    .delete(idempotencyRecords)
    .where(or(...aboutThem.map((ids) => sql`${idempotencyRecords.resource_id} in (${ids})`)));
}

/** Safe to run again, as it is once an investigation has closed. */
export function scrubWords(db: Planner, id: string, side: Side): Write[] {
  const keys = db.select({ id: apiKeys.id }).from(apiKeys).where(eq(apiKeys.principal_id, id));
  const ownFeeds = db.select({ id: feeds.id }).from(feeds).where(eq(feeds.seller_id, id));
  const invitation = db
    .select({ id: invitations.public_id })
    .from(invitations)
    .where(eq(invitations.participant_id, id));
  return [
    ...scrubTrade(db, id, side),
    dropStoredAnswers(db, id, side),
    db.update(apiKeys).set({ label: null }).where(eq(apiKeys.principal_id, id)),
    // An attestation may name the person.
    ...[delegations, mandates].map((table) =>
      db.update(table).set({ owner_attestation: ERASED }).where(inArray(table.key_id, keys)),
    ),
    db
      .update(approvals)
      .set({ owner_attestation: ERASED })
      .where(inArray(approvals.invitation_public_id, invitation)),
    db.delete(oauthGrants).where(inArray(oauthGrants.key_id, keys)),
    db
      .delete(wantAnchors)
      .where(
        inArray(
          wantAnchors.want_id,
          db.select({ id: wants.id }).from(wants).where(eq(wants.participant_id, id)),
        ),
      ),
    ...[feedPages, feedRuns].map((table) => db.delete(table).where(inArray(table.feed_id, ownFeeds))),
    ...[feeds, emailConsents, emailLinks, blocks].map((table) =>
      db.delete(table).where(eq(table.seller_id, id)),
    ),
    ...[
      wants,
      events,
      connections,
      authorizationRequests,
      creditRequests,
      pausedAgents,
      webhooks,
      dealLimits,
      dealApprovals,
    ].map((table) => db.delete(table).where(eq(table.participant_id, id))),
  ];
}
