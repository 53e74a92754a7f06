import { z } from "zod";
import { DATABASE_STATES, databaseState } from "../../core/database/health.ts";
import { type Operation, query } from "../../core/operation.ts";
import { API_VERSION, PROTOCOL_VERSION } from "../../core/protocol.ts";
import { briefingOf, briefingSchema } from "./briefing.ts";
import { capabilitiesOf, capabilitiesSchema, costsOf, financialConditionsSchema, TERMS } from "./claims.ts";
import { endpointsOf, mcpEndpointsOf } from "./deployment.ts";
import { publicDocument } from "./document.ts";
import { impairedSettings } from "./impaired.ts";

const protocolSchema = z.object({
  name: z.string(),
  protocol_version: z.string(),
  api_version: z.string(),
  origin: z.string(),
  ...briefingSchema.shape,
  capabilities: capabilitiesSchema,
  financial_conditions: financialConditionsSchema,
  endpoints: z.record(z.string(), z.string()),
  mcp_endpoints: z.record(z.string(), z.string()),
});

export type Protocol = z.infer<typeof protocolSchema>;

export function getProtocol(operations: readonly Operation[]): Operation {
  return query({
    ...publicDocument,
    id: "getProtocol",
    path: "/protocol.json",
    summary: "Read the protocol as data",
    description: "The summaries, rules, capabilities, conditions and endpoints of /protocol.md.",
    output: protocolSchema,
    async run({ config }) {
      const deployment = { config, operations };
      return {
        name: "Souk",
        protocol_version: PROTOCOL_VERSION,
        api_version: API_VERSION,
        origin: config.origin,
        ...briefingOf(deployment),
        capabilities: await capabilitiesOf(deployment),
        financial_conditions: Object.assign(costsOf(deployment), TERMS),
        endpoints: endpointsOf(deployment),
        mcp_endpoints: mcpEndpointsOf(config),
      };
    },
  });
}

export function getStatus(operations: readonly Operation[]): Operation {
  return query({
    ...publicDocument,
    id: "getStatus",
    cache: undefined,
    path: "/api/v1/status",
    summary: "Read what this deployment can do",
    description: "Capabilities follow from the operations served and the settings.",
    output: z.object({
      status: z.enum(["ok", "degraded"]),
      misconfigured: z
        .array(z.string())
        .meta({ description: "The missing or malformed settings that keep a capability from working" }),
      database: z.enum(DATABASE_STATES),
      protocol_version: z.string(),
      capabilities: capabilitiesSchema,
    }),
    async run({ config, db }) {
      const database = await databaseState(db);
      const capabilities = await capabilitiesOf({ config, operations });
      const misconfigured = await impairedSettings(config);
      const status = misconfigured.length > 0 || database !== "ok" ? ("degraded" as const) : ("ok" as const);
      return { status, misconfigured, database, protocol_version: PROTOCOL_VERSION, capabilities };
    },
  });
}
