import type { JSX } from "hono/jsx/jsx-runtime";
import type { Problem } from "../../../../core/problems/problem.ts";
import { ATTRIBUTE_PREFIX, attributeParameter } from "../../../../market/indexing/fields.ts";
import { CONDITIONS } from "../../../../market/offers/fields.ts";
import { humanize } from "../../kit/format.ts";
import { BROWSE_PATH, browseLink, valueIn, without } from "../search.ts";
import { categoryNamed, definitionOf, labelOf, quoted } from "../wording.ts";
import type { Browsing } from "./find.ts";

// A refusal's messages are for programmers. Only its paths are used here, and the reason is told from the search.

const MAX_QUOTED_CHARACTERS = 40;

const SINGLE_VALUED = /^(q|exclude|literal|sort|price_\w+)$|[._](min|max)$/;

const NO_CURRENCY = "is not a currency that we know";
const NO_AMOUNT = "is not an amount. Use digits only, such as 2500";

const FAULTS = new Map(
  Object.entries({
    condition: `is not a condition. Choose from: ${CONDITIONS.map(humanize).join(", ")}`,
    country: "is not a country that we know. Choose one in the filters, or put it in your words",
    currency: NO_CURRENCY,
    price_currency: NO_CURRENCY,
    price_min: NO_AMOUNT,
    price_max: NO_AMOUNT,
    sort: "is not an order that offers can be put in",
  }),
);

function shorten(text: string): string {
  const characters = [...text];
  return characters.length > MAX_QUOTED_CHARACTERS
    ? `${characters.slice(0, MAX_QUOTED_CHARACTERS).join("")}…`
    : text;
}

function attributeFault(
  parameter: string,
  value: string,
  { search, categories }: Browsing,
): string | undefined {
  const { attribute, bound } = attributeParameter(parameter) ?? {};
  if (!attribute) return parameter.startsWith(ATTRIBUTE_PREFIX) ? "there is no such filter" : undefined;
  const chosen = search.getAll("category").flatMap((name) => categoryNamed(categories, name) ?? []);
  const definition = definitionOf(search.has("category") ? chosen : categories, attribute);
  if (!definition || (bound && definition.type !== "number"))
    return `${search.has("category") ? "this category has no" : "there is no"} such filter`;
  if (definition.type === "number") return `${value} is not a number that it can be`;
  return definition.type === "boolean" ? `${value} does not say whether an offer has it` : undefined;
}

function faultOf(parameter: string, path: string, browsing: Browsing): string {
  const { search, categories } = browsing;
  const values = search.getAll(parameter);
  // A path such as `country.1` says which of a list's values it is about.
  const place = path.slice(parameter.length + 1);
  const value = quoted([shorten(values[Number(place)] ?? "")]);
  if (values.length > 1 && SINGLE_VALUED.test(parameter)) return "it was given more than once";
  if (values.length > 1 && parameter === "currency" && !place)
    return "choose one currency to show prices in, so that they can be compared";
  const upper = parameter.replace(/(?<=[._])min$/, "max");
  const ceiling = valueIn(search, upper);
  if (Number(values[0]) > Number(ceiling))
    return `${values[0]} is above ${quoted([labelOf(upper, categories)])}, which is ${ceiling}`;
  const fault = FAULTS.get(parameter);
  if (fault && (values.length === 1 || place)) return `${value} ${fault}`;
  return (
    attributeFault(parameter, value, browsing) ??
    (values.length > 1 && !place ? "too many were given" : `${value} is too long, or cannot be searched for`)
  );
}

function Cause({ path, browsing }: { path: string; browsing: Browsing }): JSX.Element {
  const { search, categories } = browsing;
  if (path === "cursor") {
    return (
      <p>
        The link to this page is damaged or out of date. <a href={browseLink(search)}>Go to the first page</a>
      </p>
    );
  }
  const parameter = [path, path.replace(/\.\d+$/, "")].find((name) => search.has(name));
  return parameter ? (
    <p>
      {labelOf(parameter, categories)}: {faultOf(parameter, path, browsing)}.{" "}
      <a href={browseLink(without(search, parameter))}>Search without it</a>
    </p>
  ) : (
    <p>
      Its words and filters do not go together. <a href={BROWSE_PATH}>Start again</a>
    </p>
  );
}

export function Refusal({ problem, browsing }: { problem: Problem; browsing: Browsing }): JSX.Element {
  const paths = [...new Set(problem.members.issues?.map(({ path }) => path))];
  const cause =
    problem.status === 429 ? "There were too many searches in a short time." : "The fault is ours.";
  return (
    <div class="notice bad" role="alert">
      <strong>This search could not be run.</strong>
      {paths.map((path) => (
        <Cause path={path} browsing={browsing} />
      ))}
      {paths.length === 0 && (
        <p>
          {cause} Wait a minute, and <a href={browseLink(browsing.search)}>try again</a>.
        </p>
      )}
    </div>
  );
}
