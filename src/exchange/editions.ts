/** AIX renamed some things, and its published clients refuse the older names. Each app is pinned to one set. */
export const EDITIONS = {
  "2026-10": {
    receiptPrefix: "aindeliv",
    eventPrefix: "ainevt",
    signatureHeader: "x-ain-signature",
    activation: { exclusions: "exclusions", price: "price_constraint" },
    refusesPublisherByScope: false,
    unknownOutcomeIsConflict: false,
    reasons: {},
    redemptionNeedsProof: false,
  },
  "2026-11-01": {
    receiptPrefix: "aixdeliv",
    eventPrefix: "aixevt",
    signatureHeader: "x-aix-signature",
    activation: { exclusions: "exclude", price: "price" },
    refusesPublisherByScope: true,
    unknownOutcomeIsConflict: true,
    reasons: { publisher_server: "sender_server", publisher_cap: "sender_cap" },
    redemptionNeedsProof: true,
  },
} as const;

export type Edition = keyof typeof EDITIONS;

export const EDITION_NAMES = Object.keys(EDITIONS) as [Edition, ...Edition[]];

export const DEFAULT_EDITION: Edition = "2026-10";

/** A reason or counter, under the name that it has in an edition. */
export function reasonIn(edition: Edition, reason: string): string {
  const renamed: Readonly<Record<string, string>> = EDITIONS[edition].reasons;
  return renamed[reason] ?? reason;
}
