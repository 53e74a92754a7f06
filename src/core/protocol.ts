export const PROTOCOL_VERSION = "0.1.0";
export const API_VERSION = "v1";

export const API_PATH = "/api/v1";
export const MARKET_MCP_PATH = "/mcp";
export const EXCHANGE_MCP_PATH = "/api/aix/mcp";

export const RESOURCE_METADATA_PATH = "/.well-known/oauth-protected-resource";

export function resourceMetadataUrl(origin: string, audience: string): string {
  return origin + RESOURCE_METADATA_PATH + audience;
}
