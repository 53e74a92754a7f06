import { type Command, createCommand, Option } from "commander";
import type { Output } from "../../client/operations.ts";
import { type ConnectOptions, connectAsVisitor, withConnectOptions } from "../connect.ts";
import { examples, print, printJson, printTable, progress } from "../output.ts";

const MAX_TITLE_CHARACTERS = 60;

/** Parameters of the search, by their wire names. The server judges their values, and how many each may have. */
const PARAMETERS = {
  category: "a category, such as watches",
  brand: "a brand",
  model: "a model",
  reference: "a maker's reference, however it is punctuated",
  condition: "a condition, such as new or very_good",
  country: "a two-letter country code",
  region: "a region",
  locality: "a town or city",
  price_min: "the lowest price",
  price_max: "the highest price",
  currency: "the currency of a price filter or sort",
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

function show({ items, next_cursor, total, total_is_exact, facets, notices }: Output<"searchOffers">): void {
  for (const { message } of notices) progress(message);
  const rows = items.map(({ title, price, condition, location, public_id }) => [
    shorten(title ?? ""),
    price ? `${price.amount} ${price.currency}` : "on request",
    condition,
    location.country,
    public_id,
  ]);
  if (rows.length > 0) printTable(["TITLE", "PRICE", "CONDITION", "COUNTRY", "ID"], rows);
  for (const [name, values] of Object.entries(facets ?? {})) {
    print(`${name}: ${values.map(({ value, count }) => `${value} (${count})`).join(", ")}`);
  }
  print(
    total === 0
      ? "No offer matches."
      : `Showing ${items.length} of ${total_is_exact ? "" : "at least "}${total}.`,
  );
  if (next_cursor) progress(`For the next page, add --cursor=${next_cursor}`);
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function searchCommand(): Command {
  const command = createCommand("search").description("find offers").argument("[words...]", "any text");
  const filters = Object.entries(PARAMETERS).map(([parameter, description]) => {
    const option = new Option(`--${parameter.replaceAll("_", "-")} <value>`, description).argParser(collect);
    command.addOption(option);
    return { parameter, attribute: option.attributeName() };
  });
  return withConnectOptions(command)
    .addHelpText(
      "after",
      examples(
        "souk search titanium diver --price-max 3000 --sort price_asc",
        "souk search --category watches --country DE --country CH --facets brand,condition",
        "souk search chronograph --json",
      ),
    )
    .action(async (words: string[], flags: ConnectOptions) => {
      const given = filters.map(({ parameter, attribute }) => [parameter, command.getOptionValue(attribute)]);
      const query = { q: words.join(" ") || undefined, ...Object.fromEntries(given) };
      const results = await (await connectAsVisitor(flags)).call("searchOffers", query);
      if (flags.json) printJson(results);
      else show(results);
    });
}
