import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { withDatabasesOf } from "./account-database.ts";
import { apiOf, root, scratch, souk, startServer } from "./support.ts";

/** An empty Cloudflare account, played by the stand-in. `run` is the CLI, and `read` what the account holds. */
export function standInAccount(folder = scratch()) {
  const env = { SOUK_WRANGLER: join(root, "test/cli/wrangler-stand-in.js"), STAND_IN_ACCOUNT: folder };
  const withEnv = (use) => withDatabasesOf(folder, (url) => use({ ...env, STAND_IN_D1: url }));
  const file = join(folder, "account.json");
  return {
    folder,
    withEnv,
    run: (args, more = {}) => withEnv((own) => souk(args, { env: { ...own, ...more }, cwd: folder })),
    read: () => JSON.parse(readFileSync(file, "utf8")),
    write: (account) => writeFileSync(file, JSON.stringify(account)),
  };
}

/** A real server on the account's first database, for the rest of the test. */
export async function serveDatabaseOf({ folder }) {
  writeFileSync(join(folder, "operator.key"), "");
  const server = await startServer(["--empty"], { data: folder });
  onTestFinished(() => server.stop());
  return server;
}

/** How many administrators the audit trail says were appointed from outside the API. */
export async function appointments(server, key) {
  const { items } = await apiOf(server, key).get("/api/v1/platform/audit-events");
  return items.filter(({ operation }) => operation === "appointAdministrator").length;
}
