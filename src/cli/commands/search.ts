import { type Command, createCommand, InvalidArgumentError, Option } from "commander";
import type { Output } from "../../client/operations.ts";
import { type ConnectOptions, connectAsVisitor, withConnectOptions } from "../connect.ts";
import { type Cell, examples, print, printJson, printTable, progress } from "../output.ts";

type Results = Output<"searchOffers">;
type Found = Results["items"][number];
type AttributeFilters = Record<string, string[]>;

const ATTRIBUTE_PREFIX = "attr.";
const MAX_TITLE_CHARACTERS = 60;

/** Parameters of the search, by their wire names. The server judges their values, and how many each may have. */
const PARAMETERS = {
  category: "a category, such as watches",
  brand: "a brand",
  model: "a model",
  reference: "a maker's reference, however it is punctuated",
  condition: "a condition, such as new or very_good",
  country: "a two-letter country code, or EU or EEA",
  region: "a region",
  locality: "a town or city",
  price_min: "the lowest price",
  price_max: "the highest price",
  price_currency: "the currency of price bounds and sorts, to which other prices are converted",
  currency: "only offers that are priced in this currency",
  year_min: "the earliest year",
  year_max: "the latest year",
  diameter_min: "the smallest diameter, in mm",
  diameter_max: "the largest diameter, in mm",
  movement: "a watch's movement",
  case_material: "a watch's case material",
  bracelet_material: "a watch's bracelet material",
  dial_color: "a watch's dial colour",
  gender: "whom a watch is made for",
  box: "whether a watch has its box: true or false",
  papers: "whether a watch has its papers: true or false",
  exclude: "words that must not appear",
  prefer: "a phrase that orders the offers and filters none, such as 'with papers'",
  sort: "relevance, newest, price_asc or price_desc",
  facets: "names to count matches by, with commas between",
  limit: "offers on a page, up to 100",
  cursor: "the page that an earlier search pointed to",
};

function shorten(title: string): string {
  const characters = [...title];
  return characters.length > MAX_TITLE_CHARACTERS
    ? `${characters.slice(0, MAX_TITLE_CHARACTERS - 1).join("")}…`
    : title;
}

function flagOf(parameter: string): string {
  return `--${parameter.replaceAll("_", "-")}`;
}

function shellWord(text: string): string {
  return /^[\p{L}\p{N}_.=+-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** As this command's own arguments, so that they can be changed and run again. */
function asArguments({ q, literal, ...filters }: Results["understood"]): string {
  const flags = Object.entries(filters).flatMap(([name, values]) =>
    [values]
      .flat()
      .flatMap((value) =>
        name.startsWith(ATTRIBUTE_PREFIX)
          ? ["--attr", `${name.slice(ATTRIBUTE_PREFIX.length)}=${value}`]
          : [flagOf(name), String(value)],
      ),
  );
  return [...(q ? [String(q)] : []), ...(literal ? ["--literal"] : []), ...flags].map(shellWord).join(" ");
}

function priceOf({ price, converted_price: converted }: Found): string {
  if (!price) return "on request";
  const own = `${price.amount} ${price.currency}`;
  return converted ? `${own} (about ${converted.amount} ${converted.currency})` : own;
}

const HEADINGS = ["TITLE", "PRICE", "CONDITION", "COUNTRY", "ID"];

function rowOf(offer: Found): Cell[] {
  const { title, condition, location, public_id } = offer;
  return [shorten(title ?? ""), priceOf(offer), condition, location.country, public_id];
}

function show(results: Results, hasWords: boolean): void {
  const { items, near_matches, next_cursor, total, total_is_exact, facets, understood, notices } = results;
  if (hasWords) progress(`Understood as: ${asArguments(understood) || "every offer"}`);
  for (const { message } of notices) progress(message);
  if (items.length > 0) printTable(HEADINGS, items.map(rowOf));
  for (const [name, values] of Object.entries(facets)) {
    print(`${name}: ${values.map(({ value, count }) => `${value} (${count})`).join(", ")}`);
  }
  // With facets, a total that is not exact is an estimate. Without, it is a lower bound.
  const roughly = Object.keys(facets).length > 0 ? "about " : "at least ";
  print(
    total === 0
      ? "No offer matches."
      : `Showing ${items.length} of ${total_is_exact ? "" : roughly}${total}.`,
  );
  if (near_matches.length > 0) {
    print("");
    print("Near matches, which meet every filter but lack some words:");
    printTable(
      [...HEADINGS, "LACKS"],
      near_matches.map((offer) => [...rowOf(offer), offer.missing.join(", ")]),
    );
  }
  if (next_cursor) progress(`For the next page, add --cursor=${next_cursor}`);
}

function collectAttribute(text: string, earlier: AttributeFilters = {}): AttributeFilters {
  const [, name, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (!name || !value) throw new InvalidArgumentError("Write it as name=value, name.min=54 or name.max=58.");
  const parameter = ATTRIBUTE_PREFIX + name;
  return { ...earlier, [parameter]: collect(value, earlier[parameter]) };
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function searchCommand(): Command {
  const command = createCommand("search").description("find offers").argument("[words...]", "any text");
  const filters = Object.entries(PARAMETERS).map(([parameter, description]) => {
    const option = new Option(`${flagOf(parameter)} <value>`, description).argParser(collect);
    command.addOption(option);
    return { parameter, attribute: option.attributeName() };
  });
  command
    .option(
      "--attr <name=value>",
      "a category's own filter; name.min= and name.max= bound a number",
      collectAttribute,
    )
    .option("--literal", "take the words as they are, and make no filter of any");
  return withConnectOptions(command)
    .addHelpText(
      "after",
      examples(
        "souk search titanium diver --price-max 3000 --sort price_asc",
        "souk search --category watches --country DE --country CH --facets brand,condition",
        "souk search steel diver under 2000 euros --country EU --prefer 'with papers'",
        "souk search --category bicycles --attr frame_material=steel --attr frame_size.min=54",
        "souk search chronograph --json",
      ),
    )
    .action(
      async (words: string[], flags: ConnectOptions & { attr?: AttributeFilters; literal?: boolean }) => {
        const given = filters.map(({ parameter, attribute }) => [
          parameter,
          command.getOptionValue(attribute),
        ]);
        const query = {
          q: words.join(" ") || undefined,
          literal: flags.literal,
          ...Object.fromEntries(given),
          ...flags.attr,
        };
        const results = await (await connectAsVisitor(flags)).call("searchOffers", query);
        if (flags.json) printJson(results);
        else show(results, words.length > 0);
      },
    );
}
