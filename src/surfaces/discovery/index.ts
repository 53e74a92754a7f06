import type { Operation } from "../../core/operation.ts";
import { getAction } from "./action.ts";
import { getAgentAccess } from "./agent-access.ts";
import { getRobots, getSitemap, getSitemapIndex } from "./crawlers.ts";
import { getMinimalAction, getMinimalEntry } from "./minimal.ts";
import { getOpenApi } from "./openapi/get.ts";
import { pathValueFields } from "./path-values.ts";
import { getLlmsText, getProtocolText } from "./prose.ts";
import { getProtocol, getStatus } from "./protocol.ts";

/** Adds the discovery documents. They read the list only when asked for, and so describe themselves too. */
export function withDiscovery(operations: readonly Operation[]): Operation[] {
  const served = [...operations];
  const pathValues = pathValueFields(served);
  served.push(
    getLlmsText(served),
    getProtocolText(served),
    getProtocol(served),
    getStatus(served),
    getOpenApi(served),
    getAgentAccess(served),
    getAction(served, pathValues),
    getRobots,
    getSitemapIndex,
    getSitemap,
    getMinimalEntry,
    getMinimalAction(served, pathValues),
  );
  return served;
}
