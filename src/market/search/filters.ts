import { COUNTRY_GROUPS } from "../../core/countries.ts";
import { invalid } from "../../core/problems/problem.ts";
import { didYouMean } from "../../core/text/did-you-mean.ts";
import { numberIn, toChoice } from "../categories/attributes.ts";
import { type AttributeDefinition, limitsOf, type NumberAttribute } from "../categories/definition.ts";
import { attributeOf, type Categories, type Category } from "../categories/registry.ts";
import { allOf, anyOf, type Expression, without } from "../indexing/expression.ts";
import { attributeParameter, VALUE_FIELDS, WATCHES } from "../indexing/fields.ts";
import { indexedNumber, rangeTags, referenceTag, tag } from "../indexing/tags.ts";
import { keyOf } from "../text/fold.ts";
import { JOINING_WORDS } from "../text/words.ts";
import type { Criteria } from "./schemas.ts";
import { type Term, termsOf, type Vocabulary } from "./terms.ts";
import { wordsAsked } from "./words.ts";

export function anyValue(field: string, values: readonly string[]): Expression {
  return anyOf(values.map(keyOf).flatMap((key) => (key === "" ? [] : [tag(field, key)])));
}

function valueFilter(
  field: (typeof VALUE_FIELDS)[number],
  values: readonly string[],
  categories: Categories,
): Expression {
  if (field === "reference") return anyOf(values.map(referenceTag));
  if (field === "category")
    return anyValue(
      field,
      values.map((name) => categories.keyOf(name)),
    );
  return anyValue(
    field,
    field === "country" ? values.flatMap((code) => COUNTRY_GROUPS.get(code) ?? code) : values,
  );
}

/** The categories whose attribute a parameter means. One that none of those searched has is refused. */
export function categoriesWith(
  parameter: string,
  { category: given }: Criteria,
  categories: Categories,
): Category[] {
  const { attribute = "", isShort } = attributeParameter(parameter) ?? {};
  const searched =
    (given ?? (isShort ? [WATCHES] : undefined))?.flatMap((name) => categories.named(name) ?? []) ??
    categories.all;
  const able = [...new Set(searched)].filter((category) => attributeOf(category, attribute));
  if (able.length > 0) return able;
  const known = searched.flatMap((category) => Object.keys(category.attributes));
  const subject = given ? `The category ${given.join(" or ")} has no` : "No category has an";
  const hint = didYouMean(attribute.slice(0, 64), known);
  throw invalid({ path: parameter, message: `${subject} attribute "${attribute.slice(0, 64)}".${hint}` });
}

type Given = readonly [parameter: string, value: unknown];

function numberOf([parameter, value]: Given, attribute: NumberAttribute): number {
  const [only, another] = [value].flat();
  const number = /^-?\d+(\.\d+)?$/.test(String(only)) ? Number(only) : numberIn(String(only), attribute);
  if (number === undefined || another !== undefined)
    throw invalid({ path: parameter, message: "Must be one number" });
  return number;
}

function numberFilter(name: string, attribute: NumberAttribute, given: readonly Given[]): Expression {
  const limits = limitsOf(attribute);
  const range = (min: number, max: number): string[] =>
    rangeTags(
      name,
      Math.ceil(indexedNumber(Math.max(min, limits.min), attribute)),
      Math.floor(indexedNumber(Math.min(max, limits.max), attribute)),
    );
  const [least, greatest, exact] = (["min", "max", undefined] as const).map((end) =>
    given.filter(([parameter]) => attributeParameter(parameter)?.bound === end),
  );
  const min = Math.max(...(least ?? []).map((each) => numberOf(each, attribute)));
  const max = Math.min(...(greatest ?? []).map((each) => numberOf(each, attribute)));
  if (min > max)
    throw invalid({ path: String(least?.[0]?.[0]), message: `Must not be above ${greatest?.[0]?.[0]}` });
  const values =
    exact?.flatMap(([parameter, value]) =>
      [value].flat().map((each) => numberOf([parameter, each], attribute)),
    ) ?? [];
  return anyOf(
    values.length > 0
      ? values.flatMap((value) => range(Math.max(value, min), Math.min(value, max)))
      : range(min, max),
  );
}

function attributeFilter(name: string, attribute: AttributeDefinition, given: readonly Given[]): Expression {
  if (attribute.type === "number") return numberFilter(name, attribute, given);
  const tests = given.map(([parameter, value]) => {
    const values = [value].flat().map(String);
    if (attributeParameter(parameter)?.bound)
      throw invalid({ path: parameter, message: `${name} is no number, so it has no bounds` });
    if (attribute.type === "choice")
      return anyValue(
        name,
        values.map((text) => toChoice(text, attribute)),
      );
    if (values.some((text) => !/^(true|false)$/i.test(text)))
      throw invalid({ path: parameter, message: "Must be true or false" });
    return anyValue(name, values);
  });
  return allOf(tests);
}

function attributeFilters(criteria: Criteria, categories: Categories): Expression[] {
  const given = Object.entries(criteria).filter(
    ([name, value]) => value !== undefined && attributeParameter(name),
  );
  return [...Map.groupBy(given, ([name]) => String(attributeParameter(name)?.attribute))].map(
    ([name, same]) => {
      const [able = []] = same
        .map(([parameter]) => categoriesWith(parameter, criteria, categories))
        .sort((left, right) => left.length - right.length);
      const isShared = categories.all.filter((category) => attributeOf(category, name)).length > 1;
      // Two categories may use one name for a choice and for a number, and a bound is about the number.
      const hasBound = same.some(([parameter]) => attributeParameter(parameter)?.bound);
      const numbers = able.filter((category) => attributeOf(category, name)?.type === "number");
      const others = able.filter((category) => !numbers.includes(category));
      const isNumeric = same.every(([, value]) => [value].flat().every((each) => /^-?\d/.test(String(each))));
      const meant = hasBound ? numbers : isNumeric ? able : others;
      return anyOf(
        (meant.length > 0 ? meant : able).map((category) =>
          allOf([
            attributeFilter(name, attributeOf(category, name) as AttributeDefinition, same),
            ...(isShared ? [tag("category", category.key)] : []),
          ]),
        ),
      );
    },
  );
}

/** One expression for each filter that has nothing to do with price, the narrowest first. */
export function plainFilters(criteria: Criteria, categories: Categories): Expression[] {
  const values = VALUE_FIELDS.flatMap((field) => {
    const given = field === "currency" ? undefined : criteria[field];
    return given ? [valueFilter(field, given, categories)] : [];
  });
  return [...values, ...attributeFilters(criteria, categories)];
}

export interface Exclusion {
  readonly terms: readonly Term[];
  readonly expression: Expression;
}

/** What `exclude` removes. An offer that says `No Papers` mentions papers, and is kept. */
export function exclusions({ exclude = "" }: Criteria, vocabulary: Vocabulary): Exclusion[] {
  const isBoolean = (name: string): boolean =>
    vocabulary.categories.all.some((category) => attributeOf(category, name)?.type === "boolean");
  return [...new Set(exclude.split(/[\s,]+/))].flatMap((piece) => {
    const all = termsOf(wordsAsked(piece), { ...vocabulary, trustsListed: true, looksAhead: false });
    const terms = all.length > 1 ? all.filter(({ key }) => !JOINING_WORDS.has(key)) : all;
    if (terms.length === 0) return [];
    const worded = allOf(terms.map(({ expression }) => expression));
    const name = piece.toLowerCase().replaceAll("-", "_");
    const expression = isBoolean(name)
      ? anyOf([tag(name, "true"), without(worded, [tag(name, "false")])])
      : worded;
    return [{ terms, expression }];
  });
}
