import { z } from "zod";
import { invalid } from "../../core/problems/problem.ts";
import { validate } from "../../core/validate.ts";
import type { Product } from "../handoffs/tables.ts";
import type { Suppression } from "../intents/schemas.ts";
import { MAX_PATH_CHARACTERS, type Page } from "../intents/tables.ts";
import { type Fact, type Task, task } from "../intents/task.ts";
import { isForeign } from "./language.ts";
import { type Field, removePersonalDetails } from "./personal/remove.ts";
import { classifySensitive } from "./sensitive.ts";
import { textOfUrl } from "./vocabulary/words.ts";

/** Says where a visitor came from, and nothing of what the page is about. */
const REFERRAL_PARAMETER = /^(utm_(source|medium)|ref|\w*cl[ik]+d|\w*click_?id)$/i;

/** A URL without the names of its parameters, since `?sex=male` filters shoes. */
function subjectOf(text: string): string {
  const url = URL.parse(text);
  if (!url) return text;
  const values = [...url.searchParams]
    .filter(([name]) => !REFERRAL_PARAMETER.test(name))
    .map(([, value]) => value);
  url.search = values.map(encodeURIComponent).join("&");
  return url.href;
}

/** Why something may not be shared, if it may not. Either reason withdraws the session. */
export function screen(
  hasPrivacySignal: boolean,
  texts: (string | undefined)[],
  urls: (string | undefined)[],
): Suppression | undefined {
  if (hasPrivacySignal) return { status: "suppressed", reason: "privacy_signal" };
  const given = (all: (string | undefined)[]): string[] => all.filter((text) => text !== undefined);
  const sensitive_class = classifySensitive({ texts: given(texts), urls: given(urls).map(subjectOf) });
  return sensitive_class && { status: "suppressed", reason: "sensitive_category", sensitive_class };
}

export function textsOf(given: Task | undefined): string[] {
  return given ? [given.category, given.summary, ...given.facts.map(({ value }) => value)] : [];
}

const holdingTask = z.object({ task });

/** A fact that was nothing but personal details is dropped. A category or summary that was is refused. */
export function withoutPersonalDetails(
  { category, summary, facts, ...rest }: Task,
  known: readonly string[] = [],
): Task {
  const clean = (text: string, field?: Field): string =>
    removePersonalDetails(
      known.reduce((left, detail) => left.replaceAll(detail, "").trim(), text),
      field,
    );
  const fieldOf = ({ attribute }: Fact): Field =>
    attribute === "brand" || attribute === "merchant" ? "product" : "request";
  const cleaned = {
    ...rest,
    category: clean(category),
    summary: clean(summary),
    facts: facts
      .map((fact) => ({ ...fact, value: clean(fact.value, fieldOf(fact)) }))
      .filter(({ value }) => value !== ""),
  };
  const emptied = (["category", "summary"] as const).find((name) => cleaned[name].trim() === "");
  if (emptied)
    throw invalid({
      path: `task.${emptied}`,
      message: "Holds only what looks like a person's name or contact details. Name the kind of product.",
    });
  return validate(holdingTask, { task: cleaned }).task;
}

export function productWithoutPersonalDetails(product: Product): Product {
  const entries = Object.entries(product).map(([name, value]) => [
    name,
    typeof value === "string" ? removePersonalDetails(value, "product") : value,
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== ""));
}

function decoded(part: string): string {
  return (
    new URLSearchParams(`part=${part.replaceAll("&", "%26").replaceAll("+", "%2B")}`).get("part")?.trim() ??
    ""
  );
}

function holdsPersonalDetails(part: string): boolean {
  return removePersonalDetails(decoded(part), "path") !== decoded(part);
}

/** A URL without its query, and without any part of its path that holds personal details or could not be screened. */
export function pageOf(text: string, locale?: string): Page {
  const { hostname, pathname } = new URL(text);
  const path = pathname
    .split("/")
    .filter((segment) => !holdsPersonalDetails(segment) && !isForeign(textOfUrl(segment), locale))
    .join("/");
  return { domain: hostname, path: path.slice(0, MAX_PATH_CHARACTERS) || "/" };
}

/** A store's URL must still lead to the product, so its long numbers stay and only parameters with an address go. */
export function withoutEmailAddresses(url: string): string {
  const isKept = (pair: string): boolean => !(decoded(pair).includes("@") && holdsPersonalDetails(pair));
  return url.replace(
    /^([^?#]*\?)([^#]*)/,
    (_, page, query) => page + query.split("&").filter(isKept).join("&"),
  );
}
