import type { Config } from "../../core/config.ts";

export const DELIVERIES_PATH = "/api/aix/deliveries";

export function contextUrl({ origin }: Config, receiptId: string): string {
  return `${origin}${DELIVERIES_PATH}/${receiptId}`;
}

export function acknowledgmentUrl({ origin }: Config): string {
  return `${origin}${DELIVERIES_PATH}/ack`;
}
