export interface Step {
  readonly step: "invitation" | "approval" | "activation" | "delegation" | "mandate" | "grant";
  /** Whether this run did it, found it done, or needs someone else to act first. */
  readonly outcome: "created" | "existing" | "waiting";
  readonly id?: string;
  readonly status?: string;
  /** What to do next, when waiting. */
  readonly next?: string;
  readonly redemption_token?: string;
}

/** Told of each step as it ends, so that a later failure cannot hide it. */
export type Report = (step: Step) => void;

export interface Resource {
  readonly id: string;
  readonly status?: string;
}

export function stepOf(step: Step["step"], outcome: Step["outcome"], { id, status }: Resource): Step {
  return { step, outcome, id, status };
}
