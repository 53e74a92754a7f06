import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root, scratch, souk } from "./support.ts";

/** An empty Cloudflare account, played by the stand-in. `run` is the CLI, and `read` what the account holds. */
export function standInAccount(folder = scratch()) {
  const env = { SOUK_WRANGLER: join(root, "test/cli/wrangler-stand-in.js"), STAND_IN_ACCOUNT: folder };
  return {
    folder,
    env,
    run: (args, more = {}) => souk(args, { env: { ...env, ...more }, cwd: folder }),
    read: () => JSON.parse(readFileSync(join(folder, "account.json"), "utf8")),
  };
}
