import { Souk, type SoukOptions } from "../client/souk.ts";
import { progress } from "./output.ts";

/** A client that says why it is waiting. */
export function clientFor(origin: string, key?: SoukOptions["key"]): Souk {
  return new Souk({
    origin,
    key,
    onRetry({ status, waitMs }): void {
      const cause = status ? `The server answered ${status}` : "The connection was lost";
      progress(`${cause}. Trying again in ${waitMs / 1000} s.`);
    },
  });
}
