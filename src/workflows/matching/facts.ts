import { scaled } from "../../core/money.ts";
import type { Fact } from "../../exchange/intents/task.ts";
import { toChoice } from "../../market/categories/attributes.ts";
import { CATEGORIES, TYPED_ATTRIBUTES } from "../../market/categories/definitions.ts";
import { CONDITIONS } from "../../market/offers/fields.ts";
import { allOf, anyOf, quoted, within, without, wordsExpression } from "../../market/search/expression.ts";
import { rangeTags, stated, tag } from "../../market/search/tags.ts";
import { chunksOf, inflectionsOf, keyOf } from "../../market/search/text.ts";

// How a shopper's facts read in the market's index. An offer that is silent on a fact matches none of these.

/** The field in which an offer would state the value, and the test that it does. */
function statementOf({ attribute, value }: Fact): { field: string; test: string } | undefined {
  if (attribute === "brand")
    return { field: "brand", test: within("brand", wordsExpression(chunksOf(value))) };
  const condition = CONDITIONS.find((each) => keyOf(each) === keyOf(value));
  if (condition && condition !== "used")
    return { field: "condition", test: quoted(tag("condition", keyOf(condition))) };
  for (const [field, definition] of TYPED_ATTRIBUTES) {
    if (definition.type === "choice" && definition.usual.includes(toChoice(value, definition))) {
      // A unisex watch suits whoever asks.
      const choices = [
        toChoice(value, definition),
        ...definition.usual.filter((choice) => choice === "unisex"),
      ];
      return { field, test: anyOf(choices.map((choice) => quoted(tag(field, keyOf(choice))))) };
    }
    const measure = /^(\d{1,6}(?:\.\d+)?) ?([a-z]+)$/i.exec(value);
    if (definition.type === "number" && measure && field.endsWith(`_${measure[2]?.toLowerCase()}`)) {
      const exact = Math.round(scaled(String(measure[1]), definition.decimals));
      return { field, test: anyOf(rangeTags(field, exact, exact).map(quoted)) };
    }
  }
  return undefined;
}

/** What an offer states outweighs its text: a titanium watch on a steel bracelet is not a steel watch. */
export function meets(fact: Fact): string {
  const inText = wordsExpression(chunksOf(fact.value));
  const statement = statementOf(fact);
  return statement ? anyOf([statement.test, without(inText, [quoted(stated(statement.field))])]) : inText;
}

/** To be excluded, a mention is enough, except of a brand, which other makers' offers often name. */
export function mentions(fact: Fact): string {
  return fact.attribute === "brand"
    ? meets(fact)
    : anyOf([meets(fact), wordsExpression(chunksOf(fact.value))]);
}

/** A category that the market defines, or else its words anywhere in an offer. */
export function isOfCategory(label: string): string {
  const defined = Object.keys(CATEGORIES).find((slug) => inflectionsOf(keyOf(label)).includes(keyOf(slug)));
  return defined ? quoted(tag("category", keyOf(defined))) : wordsExpression(chunksOf(label));
}

/** An offer has one of each of these, so two required values mean either. */
const SINGLE_VALUED = ["brand", "size", "width", "department", "merchant"];

export function meetsAll(required: readonly Fact[]): string[] {
  const byAttribute = Map.groupBy(required, ({ attribute }) => attribute);
  return [...byAttribute].map(([attribute, facts]) =>
    (SINGLE_VALUED.includes(attribute) ? anyOf : allOf)(facts.map(meets)),
  );
}
