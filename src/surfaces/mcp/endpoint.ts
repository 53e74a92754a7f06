import type { AccessRule } from "../../core/access.ts";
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
  /** Every tool, whoever may call it. Asked for once, on the first request. */
  tools(): readonly Tool[];
}
