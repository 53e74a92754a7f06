import type { Courier } from "../outbox/courier.ts";

/** One for each kind of outbox item. */
export const couriers: readonly Courier[] = [];
