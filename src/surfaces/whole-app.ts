import { oauthOperations } from "../owners/operations.ts";
import { createApp } from "./app.ts";
import { linkFailureResponse } from "./link/failure.ts";
import { exchangeEndpoint, marketEndpoint } from "./mcp/endpoints.ts";
import { mountMcp } from "./mcp/mount.ts";
import { mountPages } from "./pages/mount.ts";
import { servedOperations } from "./served.ts";
import { ucpEndpoint } from "./ucp/mcp.ts";

export const app = createApp([...servedOperations, ...oauthOperations], linkFailureResponse);
mountMcp(app, marketEndpoint(servedOperations));
mountMcp(app, exchangeEndpoint(servedOperations));
mountMcp(app, ucpEndpoint);
mountPages(app);
