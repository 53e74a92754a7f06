import type { Hono } from "hono";
import type { HttpEnvironment } from "../http/environment.ts";
import { ICON, mountAssets, SCRIPT, STYLES } from "./assets.ts";
import { exchangeConsole } from "./console/exchange/console.tsx";
import { mountConsoles } from "./console/mount.tsx";
import { operatorConsole } from "./console/operator/console.tsx";
import { mountSite } from "./site/mount.tsx";

export function mountPages(app: Hono<HttpEnvironment>): void {
  mountAssets(app, [STYLES, SCRIPT, ICON]);
  mountConsoles(app, [operatorConsole, exchangeConsole]);
  mountSite(app);
}
