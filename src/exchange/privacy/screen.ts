import { z } from "zod";
import { validate } from "../../core/validate.ts";
import type { Suppression } from "../intents/schemas.ts";
import type { Page } from "../intents/tables.ts";
import { type Task, task } from "../intents/task.ts";
import { removePersonalDetails } from "./personal-details.ts";
import { classifySensitive } from "./sensitive.ts";

/** Keeps a page and a destination, together, well inside a receipt's 32 KiB. */
const MAX_PATH_CHARACTERS = 1024;

/** Why something may not be shared, if it may not. Either reason withdraws the session. */
export function screen(
  hasPrivacySignal: boolean,
  texts: (string | undefined)[],
  urls: (string | undefined)[],
): Suppression | undefined {
  if (hasPrivacySignal) return { status: "suppressed", reason: "privacy_signal" };
  const given = (all: (string | undefined)[]): string[] => all.filter((text) => text !== undefined);
  const sensitive_class = classifySensitive({ texts: given(texts), urls: given(urls) });
  return sensitive_class && { status: "suppressed", reason: "sensitive_category", sensitive_class };
}

export function textsOf(given: Task | undefined): string[] {
  return given ? [given.category, given.summary, ...given.facts.map(({ value }) => value)] : [];
}

const holdingTask = z.object({ task });

/** Refuses a task in which some text was nothing but personal details. */
export function withoutPersonalDetails({ category, summary, facts, ...rest }: Task): Task {
  const cleaned = {
    ...rest,
    category: removePersonalDetails(category),
    summary: removePersonalDetails(summary),
    facts: facts.map((fact) => ({ ...fact, value: removePersonalDetails(fact.value) })),
  };
  return validate(holdingTask, { task: cleaned }).task;
}

/** A URL without its query, and without any part of its path that holds personal details. */
export function pageOf(text: string): Page {
  const { hostname, pathname } = new URL(text);
  const isHarmless = (segment: string): boolean => {
    const decoded = (
      new URLSearchParams(`s=${segment.replaceAll("&", "%26").replaceAll("+", "%2B")}`).get("s") ?? ""
    ).trim();
    return removePersonalDetails(decoded) === decoded;
  };
  return {
    domain: hostname,
    path: pathname.split("/").filter(isHarmless).join("/").slice(0, MAX_PATH_CHARACTERS) || "/",
  };
}
