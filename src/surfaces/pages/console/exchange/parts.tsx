import type { JSX } from "hono/jsx/jsx-runtime";
import { Problem } from "../../../../core/problems/problem.ts";
import { RECEIVER_APP_REQUIRED } from "../../../../exchange/apps/problems.ts";
import { humanize } from "../../kit/format.ts";
import { type Output, useVisit, type Visit } from "../../visit.ts";

export const ROOT = "/console/app";

export const ENVIRONMENTS = ["live", "test"] as const;

export type Environment = (typeof ENVIRONMENTS)[number];
export type Account = Output<"getAccount">;

export function isStore({ role }: Pick<Account, "role">): boolean {
  return role === "receiver";
}

/** For the pages that would have nothing to show a publisher. */
export async function readStore(visit: Visit): Promise<Account> {
  const account = await visit.read("getAccount", {});
  if (!isStore(account)) throw new Problem(RECEIVER_APP_REQUIRED, { detail: "This page is for stores." });
  return account;
}

/** Until it is Connected, an app has only the sandbox to look at. */
export function environmentIn(visit: Visit, { connected }: Account): Environment {
  const asked = ENVIRONMENTS.find((each) => each === visit.parameter("environment"));
  return asked ?? (connected ? "live" : "test");
}

interface SwitchProps<Value> {
  /** The query parameter that it sets. */
  readonly name: string;
  readonly values: readonly Value[];
  readonly current: Value;
  readonly show?: (value: string) => string;
}

export function Switch<Value>({ name, values, current, show = humanize }: SwitchProps<Value>): JSX.Element {
  const visit = useVisit();
  return (
    <nav class="switch" aria-label={humanize(name)}>
      {values.map((value) => (
        <a
          href={visit.link({ [name]: String(value), cursor: undefined })}
          aria-current={value === current ? "true" : undefined}
        >
          {show(String(value))}
        </a>
      ))}
    </nav>
  );
}
