import Mustache from "mustache";
import { z } from "zod";
import introduction from "../../../public/llms.md";
import protocol from "../../../public/protocol.md";
import { type Operation, query } from "../../core/operation.ts";
import { API_VERSION, PROTOCOL_VERSION } from "../../core/protocol.ts";
import { EVENT_TYPES } from "../../events/types.ts";
import { KEY_LIFETIME_DAYS } from "../../identity/keys/issue.ts";
import { DELEGABLE_SCOPES, PROFILES } from "../../identity/scopes.ts";
import { briefingOf } from "./briefing.ts";
import { type Claim, capabilitiesOf, costsOf, TERMS } from "./claims.ts";
import { type Deployment, endpointsOf, mcpEndpointsOf } from "./deployment.ts";
import { MARKDOWN, PLAIN_TEXT, publicDocument } from "./document.ts";

function lines(record: Record<string, Claim | string | boolean>): string {
  const spell = (value: Claim | string | boolean): string =>
    typeof value === "object" ? `${value.state}. ${value.detail}` : String(value);
  return Object.entries(record)
    .map(([name, value]) => `- ${name}: ${spell(value)}`)
    .join("\n");
}

/** In the template, `call.ID` is an operation's method and path, and a section on it shows only if it is served. */
async function render(template: string, deployment: Deployment): Promise<string> {
  const view = {
    ...briefingOf(deployment),
    protocol_version: PROTOCOL_VERSION,
    api_version: API_VERSION,
    origin: deployment.config.origin,
    capabilities: lines(await capabilitiesOf(deployment)),
    financial_conditions: lines({ ...costsOf(deployment), ...TERMS }),
    endpoints: lines(endpointsOf(deployment)),
    mcp: mcpEndpointsOf(deployment.config),
    seller_profile: { name: PROFILES.seller.name, scopes: PROFILES.seller.scopes.join(", ") },
    buyer_profile: { name: PROFILES.buyer.name, scopes: PROFILES.buyer.scopes.join(", ") },
    delegable_scopes: DELEGABLE_SCOPES.join(", "),
    event_types: EVENT_TYPES.join(", "),
    sends_email: deployment.config.emailFrom !== undefined,
    enrolls_buyers: deployment.config.enrollsBuyers,
    key_lifetime_days: KEY_LIFETIME_DAYS,
    call: Object.fromEntries(deployment.operations.map(({ id, method, path }) => [id, `${method} ${path}`])),
  };
  return Mustache.render(template, view, {}, { escape: String });
}

export function getProtocolText(operations: readonly Operation[]): Operation {
  return query({
    ...publicDocument,
    id: "getProtocolText",
    path: "/protocol.md",
    summary: "Read the protocol",
    description: "For a visiting AI: a three-sentence summary first, then each layer of detail.",
    output: z.string(),
    http: { mediaType: MARKDOWN },
    run: async ({ config }) => render(protocol, { config, operations }),
  });
}

export function getLlmsText(operations: readonly Operation[]): Operation {
  return query({
    ...publicDocument,
    id: "getLlmsText",
    path: "/llms.txt",
    summary: "Read how to start",
    description:
      "For a visiting AI, in under 8 KB: what to tell its owner, how to get a key, and the first calls.",
    output: z.string(),
    http: { mediaType: PLAIN_TEXT },
    run: async ({ config }) => render(introduction, { config, operations }),
  });
}

/** For whoever does not ask for HTML. The site mounts it behind the home page. */
export const getHome = query({
  ...publicDocument,
  id: "getHome",
  path: "/",
  summary: "Find where to start",
  description: "Points to /llms.txt.",
  output: z.string(),
  http: { mediaType: PLAIN_TEXT },
  run: async ({ config }) => `Souk is an open market for AI agents.\nStart at ${config.origin}/llms.txt\n`,
});
