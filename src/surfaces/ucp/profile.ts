import { z } from "zod";
import { query } from "../../core/operation.ts";
import { publicDocument } from "../discovery/document.ts";
import { LOOKUP_CAPABILITY, SEARCH_CAPABILITY, UCP_MCP_PATH, UCP_PATH, UCP_VERSION } from "./protocol.ts";

const PUBLISHED_AT = `https://ucp.dev/${UCP_VERSION}`;

const entity = z.object({ version: z.string(), schema: z.string() });
const service = entity.extend({ transport: z.enum(["rest", "mcp"]), endpoint: z.string() });

function definedBy(schemaPath: string): z.infer<typeof entity> {
  return { version: UCP_VERSION, schema: `${PUBLISHED_AT}/${schemaPath}` };
}

export const getUcpProfile = query({
  ...publicDocument,
  id: "getUcpProfile",
  path: "/.well-known/ucp",
  tag: "UCP",
  summary: "Read the Universal Commerce Protocol profile",
  description: "Where a UCP shopping agent finds catalog search and lookup. There is no cart or checkout.",
  output: z.object({
    ucp: z.object({
      version: z.string(),
      services: z.record(z.string(), z.array(service)),
      capabilities: z.record(z.string(), z.array(entity)),
      payment_handlers: z.object({}),
    }),
  }),
  async run({ config: { origin } }) {
    const transports: z.infer<typeof service>[] = [
      { ...definedBy("services/shopping/rest.openapi.json"), transport: "rest", endpoint: origin + UCP_PATH },
      {
        ...definedBy("services/shopping/mcp.openrpc.json"),
        transport: "mcp",
        endpoint: origin + UCP_MCP_PATH,
      },
    ];
    return {
      ucp: {
        version: UCP_VERSION,
        services: { "dev.ucp.shopping": transports },
        capabilities: {
          [SEARCH_CAPABILITY]: [definedBy("schemas/shopping/catalog_search.json")],
          [LOOKUP_CAPABILITY]: [definedBy("schemas/shopping/catalog_lookup.json")],
        },
        payment_handlers: {},
      },
    };
  },
});
