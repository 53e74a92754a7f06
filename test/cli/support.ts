import { spawn } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { Souk } from "../../src/client/index.ts";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const bin = process.env.BUILT_CLI ?? join(root, "src/cli/souk.js");

export function temporaryFolder() {
  return mkdtempSync(join(tmpdir(), "souk-test-"));
}

/** A temporary folder that lasts as long as the current test. */
export function scratch() {
  const folder = temporaryFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts a program without the developer's own SOUK_ variables, and collects what it prints. */
export function launch(program, args, { env = {}, input = "", cwd = tmpdir() } = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("SOUK_"));
  const child = spawn(program, args, {
    cwd,
    env: { ...Object.fromEntries(inherited), SOUK_BUNDLE: process.env.SOUK_BUNDLE, ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  child.stdin.end(input);
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  return { child, output, ended };
}

/** Runs the CLI to its end: `{code, stdout, stderr}`. */
export function souk(args, options) {
  return launch(process.execPath, [bin, ...args], options).ended;
}

/** The origin of a launched server, once it is ready. */
export function whenServing({ child, output, ended }) {
  return new Promise((resolve, reject) => {
    child.stderr.on("data", () => {
      const origin = /Souk is running at (\S+)\n/.exec(output.stderr)?.[1];
      if (origin) resolve(origin);
    });
    ended.then(({ stderr }) => reject(new Error(`The server did not start:\n${stderr}`)));
  });
}

/** A real `souk serve` on a free port. Without `data` it gets a temporary folder, which `stop` removes. */
export async function startServer(flags = [], { data: kept, env } = {}) {
  const data = kept ?? temporaryFolder();
  const launched = launch(process.execPath, [bin, "serve", "--port", "0", "--data", data, ...flags], { env });
  const origin = await whenServing(launched);
  async function stop(signal = "SIGTERM") {
    launched.child.kill(signal);
    const result = await launched.ended;
    if (!kept) rmSync(data, { recursive: true, force: true });
    return result;
  }
  const operatorKey = readFileSync(join(data, "operator.key"), "utf8").trim();
  return { origin, data, operatorKey, output: launched.output, ended: launched.ended, stop };
}

export type Server = Awaited<ReturnType<typeof startServer>>;

/** The client, with shorthands for tests that name a path. */
export function apiOf({ origin }, key, scheme) {
  const client = new Souk({ origin, key, scheme });
  return Object.assign(client, {
    get: (path, query) => client.request("GET", path, { query }),
    post: (path, body = {}) => client.request("POST", path, { body }),
  });
}

export async function invite(server) {
  const body = { display_name: "Test seller", contact_email: `${crypto.randomUUID()}@owner.example` };
  const operator = apiOf(server, server.operatorKey);
  return (await operator.request("POST", "/api/v1/platform/seller-invitations", { body })).public_id;
}

/** Gives the redemption token. */
export async function approve(server, invitation, client_binding_hash, terms = {}) {
  const body = { client_binding_hash, owner_attestation: "Approved in a test", ...terms };
  const path = `/api/v1/platform/seller-invitations/${invitation}/approvals`;
  return (await apiOf(server, server.operatorKey).request("POST", path, { body })).redemption_token;
}

export async function newSellerKey(server) {
  const invitation = await invite(server);
  const client_secret = randomBytes(32).toString("hex");
  const token = await approve(server, invitation, createHash("sha256").update(client_secret).digest("hex"));
  const agent = apiOf(server, token, "CAISICO-Activation");
  const path = `/api/v1/activation/seller-invitations/${invitation}`;
  const { context_hash } = await agent.request("POST", `${path}/context`, { body: { client_secret } });
  return (await agent.request("POST", `${path}/redeem`, { body: { client_secret, context_hash } })).api_key;
}
