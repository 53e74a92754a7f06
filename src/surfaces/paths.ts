export const MARKET_MCP_PATH = "/mcp";
export const EXCHANGE_MCP_PATH = "/api/aix/mcp";
