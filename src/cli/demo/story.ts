import type { Souk } from "../../client/index.ts";

export interface Stage {
  /** Every call made through it, or through a key put on it, is printed. */
  readonly operator: Souk;
  say(narration: string): void;
}

/** Plays with participants of its own, so that it can run again. Gives the facts that `--json` prints. */
export type Story = (stage: Stage) => Promise<object>;
