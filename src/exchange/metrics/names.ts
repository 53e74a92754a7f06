export const UNDELIVERED_STATUSES = ["not_delivered", "consent_required", "delivery_failed"] as const;

/** The reasons for not billing a click that a publisher's activity reports. */
export const COUNTED_REASONS = [
  "expired",
  "publisher_server",
  "too_fast",
  "ip_velocity",
  "low_quality",
  "publisher_cap",
] as const;

/** Why no campaign of a store paid for a request that was linked to it. `budget` also stands for having none live. */
export const MISS_REASONS = ["billing", "budget", "category", "quality"] as const;

export type MissReason = (typeof MISS_REASONS)[number];

type PublisherMetric =
  | "sessions"
  | "accepted"
  | "quality_points"
  | "reported"
  | "delivered"
  | "earned_cents"
  | (typeof UNDELIVERED_STATUSES)[number]
  | (typeof COUNTED_REASONS)[number];

type ReceiverMetric = "received" | "verified" | "applied" | "charged_cents" | `missed_${MissReason}`;

/** Counted for both parties, in the hour of the delivery that led to the sale. */
type SalesMetric = "sales" | "sales_cents";

export type Metric = PublisherMetric | ReceiverMetric | SalesMetric;

export type Counts = Partial<Record<Metric, number>>;
