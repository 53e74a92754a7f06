import type { Attention } from "./read.ts";

/** Remembers accepted notifications. A monitor that restarts needs one that is backed by storage. */
export interface SeenStore {
  /** Records the issuer and jti in one step, and says whether they are new. They may be dropped after `exp`. */
  add(attention: Pick<Attention, "iss" | "jti" | "exp">): boolean | Promise<boolean>;
}

export function seenInMemory(): SeenStore {
  const expiries = new Map<string, number>();
  return {
    add({ iss, jti, exp }) {
      const name = `${iss} ${jti}`;
      if (expiries.has(name)) return false;
      // Entries arrive roughly in order of expiry, so the sweep stops at the first that is still live.
      for (const [oldest, expiry] of expiries) {
        if (expiry * 1000 > Date.now()) break;
        expiries.delete(oldest);
      }
      expiries.set(name, exp);
      return true;
    },
  };
}
