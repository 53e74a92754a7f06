import type { Environment } from "../../core/access.ts";
import type { CommandContext } from "../../core/operation.ts";
import { type IssuedKey, issueKey } from "../../identity/keys/issue.ts";
import { type AppRole, SCOPES_OF } from "../access.ts";

export function issueConsoleKey({ db, now }: CommandContext, appId: string): IssuedKey {
  return issueKey(db, now, { kind: "console", principal_id: appId, scopes: [], expires_at: null });
}

export function issueAgentKey(
  { db, now }: CommandContext,
  app: { id: string; role: AppRole },
  environment: Environment,
): IssuedKey {
  return issueKey(db, now, {
    kind: "exchange",
    environment,
    principal_id: app.id,
    scopes: [...SCOPES_OF[app.role]],
    expires_at: null,
  });
}
