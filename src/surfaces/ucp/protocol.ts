import { z } from "zod";

export const UCP_VERSION = "2026-08-25";
export const SEARCH_CAPABILITY = "dev.ucp.shopping.catalog.search";
export const LOOKUP_CAPABILITY = "dev.ucp.shopping.catalog.lookup";

export const UCP_PATH = "/ucp";
export const UCP_MCP_PATH = `${UCP_PATH}/mcp`;

/** What the declaration of every catalog call starts from. */
export const catalogCall = { method: "POST", tag: "UCP", access: "public" } as const;

export const message = z
  .object({
    type: z.enum(["info", "warning", "error"]),
    code: z.string().meta({ example: "not_found" }),
    content: z.string(),
    severity: z.literal("unrecoverable").optional(),
    path: z.string().optional().meta({ description: "A JSONPath into the request" }),
    url: z.string().optional(),
  })
  .meta({ id: "UcpMessage" });

export type Message = z.infer<typeof message>;

export const envelope = z
  .object({
    version: z.literal(UCP_VERSION),
    status: z.enum(["success", "error"]),
    capabilities: z.record(z.string(), z.array(z.object({ version: z.literal(UCP_VERSION) }))),
  })
  .meta({ id: "UcpEnvelope" });

type Envelope = z.infer<typeof envelope>;

export function envelopeFor(capability: string, status: Envelope["status"] = "success"): Envelope {
  return { version: UCP_VERSION, status, capabilities: { [capability]: [{ version: UCP_VERSION }] } };
}
