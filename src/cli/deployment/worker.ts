import { Failure } from "../failure.ts";
import type { Settings } from "../runner/settings.ts";
import type { RemoteTarget } from "./target.ts";
import { runWrangler } from "./wrangler.ts";

/** Cloudflare never gives a secret's value back. */
export async function secretNames(target: RemoteTarget): Promise<string[]> {
  try {
    const secrets: { name: string }[] = JSON.parse(
      await runWrangler(["secret", "list", "--format", "json"], target),
    );
    return secrets.map(({ name }) => name);
  } catch (error) {
    // Any other failure must stop the run: taking it for "none" would replace them all.
    if (error instanceof Failure && error.message.includes(`Worker "${target.name}" not found`)) return [];
    throw error;
  }
}

/** All in one request, which takes effect at once. Wrangler makes an empty Worker if there is none. */
export async function uploadSecrets(target: RemoteTarget, secrets: Settings): Promise<void> {
  await runWrangler(["secret", "bulk"], { ...target, input: JSON.stringify(secrets) });
}

export async function deployedSetting(target: RemoteTarget, setting: string): Promise<string | undefined> {
  const { versions }: { versions: [{ version_id: string }] } = JSON.parse(
    await runWrangler(["deployments", "status", "--json"], target),
  );
  const { resources }: { resources: { bindings: { name: string; text?: string }[] } } = JSON.parse(
    await runWrangler(["versions", "view", versions[0].version_id, "--json"], target),
  );
  return resources.bindings.find(({ name }) => name === setting)?.text;
}

/** Asked of the Worker's own settings, so that it cannot be the origin of another deployment. */
export async function deployedOrigin(target: RemoteTarget): Promise<string> {
  const origin = await deployedSetting(target, "PUBLIC_ORIGIN");
  if (origin) return origin;
  throw new Failure(`The Worker "${target.name}" has no PUBLIC_ORIGIN. Run "souk deploy" first.`);
}
