import { z } from "zod";
import { type Operation, query } from "../../core/operation.ts";
import { PROTOCOL_VERSION } from "../../core/protocol.ts";
import { endpointsOf, mcpEndpointsOf } from "./deployment.ts";
import { publicDocument } from "./document.ts";
import { requirementsOf, requirementsSchema } from "./requirements.ts";

const LEVELS = [
  ["Limited Browser Client", "Fetch /llms.txt and any public URL. /api/v1/minimal answers in two fields."],
  ["Structured Fetch Client", "Build public URLs and read their JSON. Hand an action package to a delegate."],
  ["Browser-Assisted Agent", "Read as L1 does. A write or a private read still goes to a delegate."],
  ["Tool Agent", "Call any operation whose grant you hold, and read the result back."],
  ["Workflow Agent", "Chain calls. Resume after a lost answer by repeating it under its Idempotency-Key."],
  ["Multi-Agent Runtime", "Act as the delegate of URL-only agents, within the grants that you hold."],
  ["Audited Agent System", "Keep each X-Request-Id. The audit row of every committed command holds it."],
] as const;

const RULES = {
  authority: "A level describes a client and grants nothing. Only the credential in Authorization does.",
  safe_methods: "GET and HEAD change nothing, so any URL here is safe to fetch, preview or share.",
  direct_execution: "A call that holds its grant runs at once. No human is asked to confirm it.",
  idempotency:
    "Always send an Idempotency-Key header with a write: a new random value for each action, and the same one for each retry.",
  secrets: "Credentials and idempotency keys go in headers, never in a URL.",
  delegation:
    "If you cannot send headers or a body, give the operation's action_url to your delegate and stop.",
  preview: "X-Dry-Run: true shows what a write would do and stores nothing. It is never required.",
  verification: "A creation answers 201, and a GET of its Location reads the result back.",
  problems:
    "Every failure is application/problem+json. On a missing grant, how_to_obtain says what to ask for.",
};

export function getAgentAccess(operations: readonly Operation[]): Operation {
  return query({
    ...publicDocument,
    id: "getAgentAccess",
    path: "/.well-known/uaix-agent-access.json",
    summary: "Read the UAIX agent access manifest",
    description: "What a client of each capability level can do here, and what each operation requires.",
    output: z.object({
      name: z.string(),
      protocol_version: z.string(),
      origin: z.string(),
      capability_levels: z.array(z.object({ level: z.string(), name: z.string(), access: z.string() })),
      rules: z.record(z.string(), z.string()),
      endpoints: z.record(z.string(), z.string()),
      mcp_endpoints: z.record(z.string(), z.string()),
      operations: z.array(requirementsSchema),
    }),
    run: async ({ config }) => ({
      name: "Souk",
      protocol_version: PROTOCOL_VERSION,
      origin: config.origin,
      capability_levels: LEVELS.map(([name, access], index) => ({ level: `L${index}`, name, access })),
      rules: RULES,
      endpoints: endpointsOf({ config, operations }),
      mcp_endpoints: mcpEndpointsOf(config),
      operations: operations.map((operation) => requirementsOf(operation, config)),
    }),
  });
}
