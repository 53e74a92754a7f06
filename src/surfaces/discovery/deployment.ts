import type { Config } from "../../core/config.ts";
import type { Operation } from "../../core/operation.ts";
import { EXCHANGE_MCP_PATH, MARKET_MCP_PATH } from "../../core/protocol.ts";
import { keyringOf } from "../../market/attention/keys.ts";

/** All that a document may base a claim on. */
export interface Deployment {
  readonly config: Config;
  readonly operations: readonly Operation[];
}

export function serves({ operations }: Deployment, operationId: string): boolean {
  return operations.some(({ id }) => id === operationId);
}

/** A request is stored only together with its signed notification. */
export function takesContactRequests(deployment: Deployment): boolean {
  return serves(deployment, "createContactRequest") && keyringOf(deployment.config).signer !== undefined;
}

const ENDPOINTS = {
  protocol: "getProtocolText",
  protocol_json: "getProtocol",
  openapi: "getOpenApi",
  status: "getStatus",
  agent_access: "getAgentAccess",
  minimal_access: "getMinimalEntry",
  catalog: "getCatalog",
  offer_search: "searchOffers",
  offer_detail: "getOffer",
  notification_keys: "getNotificationKeys",
  receipt_keys: "getReceiptKeys",
};

export function endpointsOf({ config, operations }: Deployment): Record<string, string> {
  const entries = Object.entries(ENDPOINTS).flatMap(([name, operationId]) => {
    const operation = operations.find(({ id }) => id === operationId);
    return operation ? [[name, config.origin + operation.path]] : [];
  });
  return Object.fromEntries(entries);
}

/** Apart from the endpoints, which all answer a GET. */
export function mcpEndpointsOf({ origin }: Config): Record<string, string> {
  return { marketplace: origin + MARKET_MCP_PATH, exchange: origin + EXCHANGE_MCP_PATH };
}
