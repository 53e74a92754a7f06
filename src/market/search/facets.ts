import type { z } from "zod";
import { invalid, Problem } from "../../core/problems/problem.ts";
import { attributeOf, type Categories } from "../categories/registry.ts";
import type { FacetCount } from "../indexing/counters.ts";
import { attributeParameter, WATCHES } from "../indexing/fields.ts";
import { categoriesWith } from "./filters.ts";
import { type Criteria, facetNamesIn, type Notice, type searchResults } from "./schemas.ts";

const MAX_FACET_VALUES = 1000;

export interface Facet {
  /** As it was asked for, which is also the name of its filter. */
  readonly name: string;
  /** As offers and counters hold it. */
  readonly field: string;
  /** The key of the one category to count, where others have an attribute of the same name. */
  readonly onlyIn?: string;
}

export interface Counts {
  readonly total: number;
  readonly isExact: boolean;
  /** In the order of the facets asked for. */
  readonly facets: readonly (readonly FacetCount[])[];
  /** False if there were too many values to look for them all. */
  readonly isComplete: boolean;
}

function facetNamed(name: string, criteria: Criteria, categories: Categories): Facet {
  const { attribute, bound, isShort } = attributeParameter(name) ?? {};
  if (!attribute) return { name, field: name };
  const able = categoriesWith(name, criteria, categories);
  if (bound || able.every((category) => attributeOf(category, attribute)?.type === "number"))
    throw invalid({ path: "facets", message: `${name} is a number, which has bounds but no facet` });
  const isShared = categories.all.filter((category) => attributeOf(category, attribute)).length > 1;
  return { name, field: attribute, ...(isShort && isShared && !criteria.category && { onlyIn: WATCHES }) };
}

export function facetsAsked(list: string | undefined, criteria: Criteria, categories: Categories): Facet[] {
  return facetNamesIn(list).map((name) => {
    try {
      return facetNamed(name, criteria, categories);
    } catch (error) {
      throw error instanceof Problem
        ? invalid(...(error.members.issues ?? []).map((issue) => ({ ...issue, path: "facets" })))
        : error;
    }
  });
}

/** Each facet's values, the commonest first, with the link that narrows the search to each. */
export function facetsView(
  facets: readonly Facet[],
  counts: Counts,
  linksBy: (name: string) => (value: string) => string,
): { facets: z.infer<typeof searchResults>["facets"]; notices: Notice[] } {
  const lists = facets.map(({ name }, place) => ({
    name,
    linkTo: linksBy(name),
    values: (counts.facets[place] ?? [])
      .filter(({ key }) => key !== "")
      .sort((left, right) => right.count - left.count || (left.key < right.key ? -1 : 1)),
  }));
  const shortened = lists.filter(({ values }) => values.length > MAX_FACET_VALUES);
  const messages = [
    ...shortened.map(({ name }) => `${name} lists its ${MAX_FACET_VALUES} commonest values.`),
    ...(counts.isComplete
      ? []
      : ["Some rare values may be missing from the facets. Ask for fewer, or narrow the search."]),
  ];
  const view = lists.map(({ name, values, linkTo }) => [
    name,
    values
      .slice(0, MAX_FACET_VALUES)
      .map(({ label, count }) => ({ value: label, count, url: linkTo(label) })),
  ]);
  return {
    facets: Object.fromEntries(view),
    notices: messages.map((message) => ({ code: "facet_shortened", message })),
  };
}
