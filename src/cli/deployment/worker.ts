import { Failure } from "../failure.ts";
import { SECRETS, type Settings } from "../runner/secrets.ts";
import type { RemoteTarget } from "./target.ts";
import { runWrangler } from "./wrangler.ts";

interface Binding {
  readonly name: string;
  readonly text?: string;
}

export interface DeployedWorker {
  /** Only their names: Cloudflare never gives a secret's value back. */
  readonly secrets: readonly string[];
  readonly bindings: readonly Binding[];
}

async function secretNames(name: string): Promise<string[] | undefined> {
  try {
    const secrets: Binding[] = JSON.parse(
      await runWrangler(["secret", "list", "--format", "json"], { name }),
    );
    return secrets.map((secret) => secret.name);
  } catch (error) {
    // Any other failure must stop the run: taking it for "none" would replace them all.
    if (error instanceof Failure && error.message.includes(`Worker "${name}" not found`)) return undefined;
    throw error;
  }
}

async function bindingsOf(name: string): Promise<Binding[]> {
  const { versions }: { versions: [{ version_id: string }] } = JSON.parse(
    await runWrangler(["deployments", "status", "--json"], { name }),
  );
  const { resources }: { resources: { bindings: Binding[] } } = JSON.parse(
    await runWrangler(["versions", "view", versions[0].version_id, "--json"], { name }),
  );
  return resources.bindings;
}

export function settingOf(bindings: readonly Binding[], setting: string): string | undefined {
  return bindings.find(({ name }) => name === setting)?.text;
}

function isSouk({ secrets, bindings }: DeployedWorker): boolean {
  const names = bindings.map(({ name }) => name);
  if (["PUBLIC_ORIGIN", "PER_MINUTE_1200"].every((name) => names.includes(name))) return true;
  // Before the first deploy it is an empty Worker with Souk's secrets. Any program might have a HASH_SECRET.
  return names.every((name) => SECRETS.includes(name)) && secrets.some((name) => name !== "HASH_SECRET");
}

/** The Worker of this name, if there is one. Refuses one that is something else than Souk. */
export async function findWorker(name: string): Promise<DeployedWorker | undefined> {
  const secrets = await secretNames(name);
  if (!secrets) return undefined;
  const worker = { secrets, bindings: await bindingsOf(name) };
  if (isSouk(worker)) return worker;
  throw new Failure(
    `This account has a Worker "${name}" that is not Souk, so nothing was changed. Choose another --name, or delete that Worker.`,
  );
}

/** All in one request, which takes effect at once. Wrangler makes an empty Worker if there is none. */
export async function uploadSecrets(target: RemoteTarget, secrets: Settings): Promise<void> {
  await runWrangler(["secret", "bulk"], { ...target, input: JSON.stringify(secrets) });
}

/** Asked of the Worker's own settings, so that it cannot be the origin of another deployment. */
export async function deployedOrigin({ name }: RemoteTarget): Promise<string> {
  const origin = settingOf(await bindingsOf(name), "PUBLIC_ORIGIN");
  if (origin) return origin;
  throw new Failure(`The Worker "${name}" has no PUBLIC_ORIGIN. Run "souk deploy" first.`);
}

export function isWorkersDev(origin: string): boolean {
  return origin.endsWith(".workers.dev");
}

/** Wrangler tells the account's subdomain only when it turns the address on, which changes no code or setting. */
export async function checkWorkersDev(target: RemoteTarget, origin: string, earlier = ""): Promise<void> {
  const turn = (workers_dev: boolean): Promise<string> =>
    runWrangler(["triggers", "deploy"], {
      ...target,
      config: { workers_dev, preview_urls: false, triggers: {} },
    });
  const actual = /https:\/\/\S+\.workers\.dev\b/.exec(await turn(true))?.[0];
  if (actual === origin) return;
  if (!isWorkersDev(earlier)) await turn(false);
  throw new Failure(
    `The Worker's address is ${actual ?? "unknown"}, not ${origin}, so it was not deployed. Change --origin.`,
  );
}
