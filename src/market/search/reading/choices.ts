import { acceptedFor, narrowest } from "../../categories/attributes.ts";
import { findMentions, type Mention, type Sense } from "../../categories/phrases.ts";
import type { Category } from "../../categories/registry.ts";
import { parameterFor } from "../../indexing/fields.ts";
import type { Lexicon } from "../lexicon.ts";
import { isInName, isPlain, type Meaning, type Part, replaceRuns } from "./parts.ts";

function mentionsIn(parts: readonly Part[], category: Category): Map<number, Mention> {
  const keys = parts.map((part) => (isPlain(part) ? part.key : ""));
  return new Map(findMentions(keys, category).map((mention) => [mention.start, mention]));
}

/** Keeps the names that a definition lists in one piece, so that the `no` of `No Date` denies nothing. */
export function keepNames(parts: readonly Part[], categories: readonly Category[]): Part[] {
  const mentions = categories.map((category) => mentionsIn(parts, category));
  return replaceRuns(parts, (start) => {
    const name = mentions.map((each) => each.get(start)).find((mention) => mention?.isName);
    return name && { end: name.end, value: { kind: "word" } };
  });
}

function filterOf(senses: readonly Sense[], category: Category): Meaning {
  const entries = senses.map(({ attribute, value }) => {
    const definition = category.attributes[attribute];
    const values = definition?.type === "choice" ? acceptedFor(String(value), definition) : [true];
    return [parameterFor(category.key, attribute), values];
  });
  const words = senses.map(({ attribute, value }) =>
    (value === true ? attribute : value).replaceAll("_", "-"),
  );
  return {
    kind: "filter",
    parameters: Object.fromEntries(entries),
    category,
    opposite: { exclude: words.join("-") },
  };
}

/** `18k rose gold` is two mentions and one wish. */
function together(first: Mention, second: Mention | undefined, category: Category): Mention | undefined {
  const [one, other] = [first.senses[0], second?.senses[0]];
  const definition = category.attributes[one?.attribute ?? ""];
  if (!second || !one || one.attribute !== other?.attribute || definition?.type !== "choice")
    return undefined;
  const [value, another] = narrowest([String(one.value), String(other.value)], definition);
  return value && !another ? { start: first.start, end: second.end, senses: [{ ...one, value }] } : undefined;
}

/** `ladies`, `blue dial`, `full set`. */
export function readChoices(parts: readonly Part[], category: Category, lexicon: Lexicon): Part[] {
  const mentions = mentionsIn(parts, category);
  return replaceRuns(parts, (start) => {
    const first = mentions.get(start);
    const mention = first && (together(first, mentions.get(first.end), category) ?? first);
    if (!mention?.senses.length || isInName(parts, start, mention.end, lexicon)) return undefined;
    return { end: mention.end, value: filterOf(mention.senses, category) };
  });
}
