import { ProblemError, SoukError } from "../client/errors.ts";
import { isNearlySpent, mintKey } from "../client/passport.ts";
import type { KeyProvider } from "../client/souk.ts";
import { clientFor } from "./client.ts";
import { Failure } from "./failure.ts";
import type { Identities, Identity } from "./identities.ts";
import { progress } from "./output.ts";

const ROTATE_WITHIN_MS = 7 * 24 * 60 * 60_000;
/** A holder that has crashed loses the lock after ten seconds, well within this wait. */
const LOCK_RETRIES = { retries: 600, minTimeout: 100, maxTimeout: 100 };

function isDue({ api_key, passport, expires_at, self_renew_until }: Identity, refused?: string): boolean {
  // A key that is refused may be one whose rotation was cut short, which the server lets it repeat.
  if (api_key === refused) return Boolean(passport ?? self_renew_until);
  if (passport) return isNearlySpent(expires_at);
  const now = Date.now();
  return Date.parse(self_renew_until ?? "") > now && Date.parse(expires_at ?? "") - now < ROTATE_WITHIN_MS;
}

async function renewed(identity: Identity): Promise<Identity> {
  const souk = clientFor(identity.origin, identity.api_key);
  const { api_key, expires_at, self_renew_until } = identity.passport
    ? await mintKey(souk, identity.passport)
    : await souk.call("rotateKey").catch((error: unknown) => {
        // The answer was lost, and a secret is never replayed. A new Idempotency-Key gets another.
        if (error instanceof ProblemError && error.code === "secret_not_replayable")
          return souk.call("rotateKey");
        throw error;
      });
  return { ...identity, api_key, expires_at, self_renew_until };
}

/**
 * The key of a named identity, renewed when it is due. The file is read for each call, and a renewal holds its
 * lock and saves before it answers, so that processes which share an identity never undo each other's rotation.
 */
export function freshKeys(identities: Identities, name: string, origin: string): KeyProvider {
  function read(): Identity {
    const identity = identities.read(name);
    if (identity?.origin === origin) return identity;
    throw new Failure(`The identity "${name}" no longer holds a key for ${origin}. Start again.`);
  }

  async function renew(identity: Identity): Promise<string> {
    try {
      const next = await renewed(identity);
      identities.replace(name, next);
      return next.api_key;
    } catch (error) {
      const stillLasts = Date.parse(identity.expires_at ?? "") > Date.now();
      if (!(error instanceof SoukError && stillLasts)) throw error;
      progress(`The key of "${name}" was not renewed: ${error.message}`);
      return identity.api_key;
    }
  }

  return async (refused?: string): Promise<string> => {
    const seen = read();
    if (!isDue(seen, refused)) return seen.api_key;
    const { lock } = await import("proper-lockfile");
    const release = await lock(identities.path(name), { retries: LOCK_RETRIES }).catch((error: Error) => {
      throw new Failure(
        `The key of "${name}" is due for renewal, but its file cannot be locked: ${error.message}`,
      );
    });
    try {
      const latest = read();
      return latest.api_key === seen.api_key ? await renew(latest) : latest.api_key;
    } finally {
      await release();
    }
  };
}
