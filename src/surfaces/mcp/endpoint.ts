import type { AccessRule } from "../../core/access.ts";
import { resourceMetadataUrl } from "../../core/protocol.ts";
import type { Tool } from "./tool.ts";

export interface Endpoint {
  readonly path: string;
  /** The server's name, as hosts show it. */
  readonly name: string;
  /** What a host tells its model about the server. */
  readonly instructions: string;
  /** Who may use it. With none, it does not look at a key. */
  readonly actors?: AccessRule["actors"];
  readonly requiresKey?: true;
  /** A caller with no key, or a bad one, is pointed to OAuth. */
  readonly offersSignIn?: true;
  /** By role, the few tools that are listed unless the URL asks for all. */
  readonly everyday?: Readonly<Record<string, readonly string[]>>;
  /** Every tool, whoever may call it. Asked for once, on the first request. */
  tools(): readonly Tool[];
}

/** An endpoint, as one caller meets it. */
export interface Offering {
  readonly endpoint: Endpoint;
  readonly tools: readonly Tool[];
  /** Calling another gives the problem that says how to obtain it. */
  readonly callable: readonly Tool[];
  /** Listed in place of those, without their output schemas. */
  readonly brief?: readonly Tool[];
}

/** The WWW-Authenticate header. RFC 6750 gives no error to a caller that sent no token. */
export function challengeOf({ path, offersSignIn }: Endpoint, origin: string, hasToken: boolean): string {
  const error = hasToken || !offersSignIn ? ', error="invalid_token"' : "";
  const metadata = offersSignIn ? `, resource_metadata="${resourceMetadataUrl(origin, path)}"` : "";
  return `Bearer realm="souk"${error}${metadata}`;
}
