import { found } from "../../../../core/problems/problem.ts";
import type { Visit } from "../../visit.ts";

export function idIn(visit: Visit): string {
  return found(visit.parameter("id"));
}

/** A filter's value, if it is one of its options. */
export function chosen<Option extends string>(
  visit: Visit,
  name: string,
  options: readonly Option[],
): Option | undefined {
  return options.find((option) => option === visit.parameter(name));
}
