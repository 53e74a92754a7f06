import { isbot } from "isbot";
import { elapsedMs, type Instant, SECOND_MS } from "../../core/clock.ts";
import type { Config } from "../../core/config.ts";
import type { RequestFacts } from "../../core/operation.ts";
import { receiptOf } from "../deliveries/find.ts";
import type { Delivery } from "../deliveries/tables.ts";
import type { Handoff } from "../handoffs/tables.ts";
import { addressPseudonym, pseudonym } from "../pseudonyms.ts";

/** No person reads an answer and clicks in less. */
const LEAST_REACTION_MS = SECOND_MS;

/** What is known of whoever arrived. A check that needs something unknown is skipped. */
export interface Visit {
  readonly address?: string;
  readonly userAgent?: string;
  readonly hasPrivacySignal: boolean;
  /** Fetched by software on the chance that it is wanted, and not opened by a person. */
  readonly isSpeculative: boolean;
  /** The store tells of an order, and nobody is at its door waiting for the receipt. */
  readonly isPurchase?: boolean;
}

/** The visitor is whoever sent this request. */
export function visitOf({ address, header }: RequestFacts): Visit {
  const purposes = ["Sec-Purpose", "Purpose", "X-Purpose", "X-Moz"].map(header).join();
  return {
    address,
    userAgent: header("User-Agent") ?? "",
    hasPrivacySignal: header("Sec-GPC") === "1",
    isSpeculative: /prefetch|prerender|preview/i.test(purposes),
  };
}

export function isAutomated({ userAgent, isSpeculative }: Visit): boolean {
  return isSpeculative || userAgent === "" || isbot(userAgent);
}

export interface VisitorHashes {
  readonly address_hash: string | null;
  readonly visitor_hash: string | null;
}

function hasVisitor({ address, userAgent }: Visit): boolean {
  return address !== undefined || userAgent !== undefined;
}

export function hashesOf(config: Config, visit: Visit): VisitorHashes {
  const address_hash = visit.address === undefined ? null : addressPseudonym(config, visit.address);
  const visitor_hash = hasVisitor(visit) ? pseudonym(config, "visitor", address_hash, visit.userAgent) : null;
  return { address_hash, visitor_hash };
}

/**
 * Whether a visit after the one that was paid for is told its receipt. Links are passed on, so only the same visitor
 * is. A store that names no visitor, or tells of an order, asks for itself, and can list its receipts anyway.
 */
export function mayKnowReceipt(config: Config, paid: Delivery, visit: Visit, now: Instant): boolean {
  if (visit.isPurchase || !hasVisitor(visit)) return true;
  return receiptOf(paid, now) !== undefined && paid.visitor_hash === hashesOf(config, visit).visitor_hash;
}

/** The checks that the visit alone decides. */
export function checkVisit(
  config: Config,
  handoff: Handoff,
  visit: Visit,
  now: Instant,
): "privacy_signal" | "automated" | "publisher_server" | "too_fast" | undefined {
  if (visit.hasPrivacySignal) return "privacy_signal";
  if (isAutomated(visit)) return "automated";
  if (config.checksAddresses && hashesOf(config, visit).address_hash === handoff.reporter_hash)
    return "publisher_server";
  return hasVisitor(visit) && elapsedMs(handoff.created_at, now) < LEAST_REACTION_MS ? "too_fast" : undefined;
}
