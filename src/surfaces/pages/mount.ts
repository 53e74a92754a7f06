import type { Hono } from "hono";
import type { HttpEnvironment } from "../http/environment.ts";
import { ICON, mountAssets, SCRIPT, STYLES } from "./assets.ts";
import { exchangeConsole } from "./console/exchange/console.tsx";
import { mountConsole } from "./console/mount.tsx";
import { operatorConsole } from "./console/operator/console.tsx";
import { ownerConsole } from "./console/owner/console.tsx";
import { mountOwnerSignIn } from "./console/owner/sign-in.tsx";
import { mountSignIn } from "./console/sign-in.tsx";
import { mountSite } from "./site/mount.tsx";

export function mountPages(app: Hono<HttpEnvironment>): void {
  mountAssets(app, [STYLES, SCRIPT, ICON]);
  mountSignIn(app, [operatorConsole, exchangeConsole]);
  mountOwnerSignIn(app);
  // The exchange's console is under the operator's path, so it goes first.
  for (const each of [exchangeConsole, operatorConsole, ownerConsole]) mountConsole(app, each);
  mountSite(app);
}
