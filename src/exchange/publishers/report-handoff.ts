import { sql } from "drizzle-orm";
import type { Config } from "../../core/config.ts";
import { newId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { isReachable } from "../../core/outbound.ts";
import { Problem, problemKind } from "../../core/problems/problem.ts";
import { agentKey, memberOf } from "../access.ts";
import { readParty } from "../apps/find.ts";
import { markConnected } from "../apps/terms.ts";
import { choosePayer, readFundedCampaigns } from "../campaigns/payer.ts";
import { readPaidDelivery } from "../deliveries/find.ts";
import { receiptKeysOf } from "../deliveries/keys.ts";
import { ownerOf } from "../domains/owner.ts";
import { readHandoff } from "../handoffs/find.ts";
import { type HandoffAnswer, type HandoffInput, handoffAnswer, handoffInput } from "../handoffs/schemas.ts";
import { type Handoff, handoffs } from "../handoffs/tables.ts";
import { hasExpired } from "../handoffs/window.ts";
import { needsConsent } from "../intents/country.ts";
import { EXTRACTOR_UNAVAILABLE } from "../intents/problems.ts";
import type { Suppression } from "../intents/schemas.ts";
import { readSession, sessionHash } from "../intents/session.ts";
import { intents, sessions } from "../intents/tables.ts";
import { countActivity } from "../metrics/counters.ts";
import { UNDELIVERED_STATUSES } from "../metrics/names.ts";
import { addressPseudonym } from "../pseudonyms.ts";
import { loadUnderstanding, modelOf } from "../understanding/load.ts";
import { withdrawSession } from "./erase.ts";
import { answerFor } from "./handoff-answer.ts";

const INVALID_DESTINATION_URL = problemKind("invalid_destination_url", 400, "Invalid destination", {
  advice: "Send the store's own page: a public https URL, with no credentials or spaces in it.",
});

const CONTENT_DELETED = problemKind("content_deleted", 410, "Content deleted", {
  advice: "This call succeeded earlier, but what it answered has since been deleted or has expired.",
});

async function suppressionOf(
  { consent, product = {}, destination_url }: HandoffInput,
  model: Config["extractor"],
): Promise<(Suppression & HandoffAnswer) | undefined> {
  const { screen, screenLanguage } = await loadUnderstanding();
  const { title, brand, merchant, category } = product;
  // A brand and a merchant are names, and in no language.
  const described = [title?.replace(brand ?? "", "") ?? "", category ?? ""];
  const suppression =
    screen(consent === "denied", [title, brand, merchant, category], [destination_url]) ??
    (await screenLanguage(model, described)).suppression;
  return suppression && { ...suppression, handoff_url: destination_url, delivered: false };
}

export const reportHandoff = command({
  id: "reportHandoff",
  method: "POST",
  path: "/api/aix/handoffs",
  tag: "Exchange: publishers",
  summary: "Report a link from the shopper to a store",
  description:
    "Charges nothing. With `delivers_on_click`, add `aix_param` to your own link or show `handoff_url`: the intent is delivered, and you earn, when the shopper arrives within the hour. It needs an accepted intent, or else answers 409 `no_active_intent`.",
  access: agentKey("supply"),
  input: handoffInput,
  example: {
    session_id: "conv_123",
    destination_url: "https://store.example/boots/ridge-wide",
    consent: "granted",
    product: { title: "Ridge boot, wide", price_cents: 15_900, currency: "USD" },
  },
  output: handoffAnswer,
  statuses: [200, 409],
  problems: [INVALID_DESTINATION_URL, CONTENT_DELETED, EXTRACTOR_UNAVAILABLE],
  perMinute: 120,

  async reread(context, input, id) {
    const { db, now } = context;
    const { handoff, intent } = (await readHandoff(db, id)) ?? {};
    const suppression = !handoff && (await suppressionOf(input, context.config.extractor));
    if (suppression) return suppression;
    if (!handoff || !intent || intent.expires_at <= now) throw new Problem(CONTENT_DELETED);
    const paid = await readPaidDelivery(
      db,
      sql`select ${handoff.receiver_id}, ${handoff.task_id}, ${handoff.revision}`,
    );
    return answerFor(context, {
      handoff,
      intent,
      url: input.destination_url,
      paidReceiptId: paid?.receipt_id,
    });
  },

  openWorld: true,
  async run(context, input) {
    const { db, now, caller, config, request } = context;
    const { destination_url: url } = input;
    const member = memberOf(caller);
    const hash = sessionHash(context, input.session_id);
    const suppression = await suppressionOf(input, modelOf(context));
    if (suppression)
      return {
        result: suppression,
        resource: member,
        writes: withdrawSession(db, now, hash, suppression.reason),
      };

    // Only now, so that a fault in the URL cannot lose a shopper's refusal.
    if (!isReachable(url, config)) throw new Problem(INVALID_DESTINATION_URL);
    const isLive = caller.environment === "live";
    const { hostname, origin } = new URL(url);
    const storeId = isLive ? ownerOf(hostname) : sql`null`;
    const currentRevision = sql`
      select ${storeId}, context ->> 'task_id', context ->> 'revision'
      from ${sessions} join ${intents} on ${intents.id} = ${sessions.intent_id} where ${sessions.hash} = ${hash}`;
    const [{ current: intent, wasOvertaken, isUnchanged }, store, funded, paid, { signer }] =
      await Promise.all([
        readSession(context, hash),
        readParty(db, storeId),
        readFundedCampaigns(db, storeId, now),
        readPaidDelivery(db, currentRevision),
        receiptKeysOf(config),
      ]);
    if (!intent || wasOvertaken) {
      return {
        status: 409,
        result: { status: "no_active_intent" as const, handoff_url: url, delivered: false },
        resource: member,
        writes: [],
      };
    }

    const { task_id, revision } = intent.context;
    const { withoutEmailAddresses, productWithoutPersonalDetails } = await loadUnderstanding();
    const payer = await choosePayer(store, funded, intent);
    const times = { created_at: now, content_expires_at: intent.expires_at };
    const statusNow = (): Handoff["status"] => {
      if (needsConsent(intent.country) && input.consent !== "granted") return "consent_required";
      if (!isLive) return "test_delivered";
      if (paid) return "delivered";
      if (typeof payer === "string" || hasExpired(times, now)) return "not_delivered";
      return signer ? "delivers_on_click" : "delivery_failed";
    };
    const status = statusNow();
    const undelivered = UNDELIVERED_STATUSES.find((each) => each === status);
    const handoff: Handoff = {
      id: newId("aixho"),
      publisher_id: member,
      receiver_id: store?.app.id ?? null,
      status,
      ending: null,
      counted: [],
      intent_id: intent.id,
      task_id,
      revision,
      quality: intent.quality,
      reporter_hash: addressPseudonym(config, request.address),
      store_origin: origin,
      store_host: hostname.replace(/\.$/, ""),
      surface: input.surface ?? null,
      ...times,
      // What will never be delivered is never stored.
      session_hash: undelivered ? null : hash,
      destination_url: undelivered ? null : withoutEmailAddresses(url),
      product: undelivered || !input.product ? null : productWithoutPersonalDetails(input.product),
    };
    const isTest = status === "test_delivered";
    return {
      result: answerFor(context, { handoff, intent, url, paidReceiptId: paid?.receipt_id }),
      resource: handoff.id,
      writes: [
        isUnchanged,
        db.insert(handoffs).values(handoff),
        countActivity(db, member, now, {
          reported: 1,
          ...(undelivered && { [undelivered]: 1 }),
          ...(isTest && { delivered: 1 }),
        }),
        ...(store && status === "not_delivered" && typeof payer === "string"
          ? [countActivity(db, store.app.id, now, { [`missed_${payer}`]: 1 })]
          : []),
        ...(isLive ? [] : [markConnected(db, caller.principalId, now)]),
      ],
    };
  },
});
