import { ZodError } from "zod";
import { readConfig } from "../../core/config.ts";
import { isPublicHost } from "../../core/outbound.ts";
import { Failure } from "../failure.ts";
import { generateMissing, type Settings } from "../runner/secrets.ts";
import { checkSettings } from "../runner/settings.ts";
import { isWorkersDev } from "./worker.ts";

export const ECB_DAILY_RATES = "https://www.ecb.europa.eu/stats/eurofxref/eurofxref-daily.xml";

export interface DeployRequest {
  readonly origin: string;
  readonly name: string;
  readonly settings: Settings;
  readonly attachDomain?: boolean;
}

export interface Plan {
  readonly origin: string;
  /** Whether the operator has to point the origin at the Worker. */
  readonly needsDomain: boolean;
  /** Added to wrangler.toml's. */
  readonly config: object;
}

/** The Worker's own check, on trial secrets. */
function checkedOrigin(vars: Settings): URL {
  try {
    return new URL(readConfig({ ...generateMissing([]), ...vars }).origin);
  } catch (error) {
    if (!(error instanceof ZodError)) throw error;
    throw new Failure(
      error.issues.map(({ path, message }) => `${path.join(".")} is not valid: ${message}.`).join(" "),
    );
  }
}

/** Refuses what production would refuse, before anything is made. */
export function planDeployment({ origin: given, name, settings, attachDomain }: DeployRequest): Plan {
  if ("PUBLIC_ORIGIN" in settings) throw new Failure("Give PUBLIC_ORIGIN as --origin.");
  checkSettings(settings, `with "npx wrangler secret put NAME --name ${name}"`);
  const vars = { ...settings, PUBLIC_ORIGIN: given, PRODUCTION: "true" };
  const { origin, hostname, port } = checkedOrigin(vars);
  if (port || !isPublicHost(hostname))
    throw new Failure("--origin must be a public host name, with no port.");
  const onWorkersDev = isWorkersDev(origin);
  if (onWorkersDev && !hostname.startsWith(`${name}.`))
    throw new Failure(
      `A Worker named "${name}" is served at ${name}.ACCOUNT.workers.dev. Change --origin or --name.`,
    );
  return {
    origin,
    needsDomain: !onWorkersDev && !attachDomain,
    config: {
      vars: { ...vars, PUBLIC_ORIGIN: origin },
      keep_vars: true,
      workers_dev: onWorkersDev,
      preview_urls: false,
      // Only when asked: away from a terminal, wrangler takes the name from whatever has it, without a question.
      ...(attachDomain && !onWorkersDev && { routes: [{ pattern: hostname, custom_domain: true }] }),
    },
  };
}
