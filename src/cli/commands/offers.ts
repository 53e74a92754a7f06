import { setFlagsFromString } from "node:v8";
import { Command, InvalidArgumentError } from "commander";
import { currency } from "../../core/money.ts";
import { readCountry } from "../../market/import/cells/country.ts";
import type { Reading } from "../../market/import/cells/reading.ts";
import { readSlug } from "../../market/import/cells/words.ts";
import { parseEncoding } from "../../market/import/formats/text.ts";
import { type Choice, parseChoice } from "../../market/import/rows/columns.ts";
import { type ConnectOptions, connect, withConnectOptions } from "../connect.ts";
import { CSV_HEADER, offerAsCsv } from "../export.ts";
import { openFile } from "../import/file.ts";
import { printReport, printReportAsJson } from "../import/report.ts";
import { type ImportOptions, importOffers } from "../import/run.ts";
import { examples, jsonArray, printPieces, progress, toJson } from "../output.ts";

/** A flag is read as the cell that it stands in for. */
function flag(read: (text: string) => Reading<string>): (text: string) => string | null {
  return (text: string): string | null => {
    const reading = read(text);
    if ("unreadable" in reading) throw new InvalidArgumentError(`It ${reading.unreadable}.`);
    return reading.value;
  };
}

function readCurrencyCode(text: string): Reading<string> {
  const code = currency.safeParse(text);
  return code.success ? { value: code.data } : { unreadable: "is not an ISO 4217 code, such as USD" };
}

async function run(
  file: string,
  options: ImportOptions & ConnectOptions & { encoding?: string },
): Promise<void> {
  // Left alone, V8 lets garbage grow to several times the report before it collects any.
  setFlagsFromString("--heap-growing-percent=30");
  const api = await connect(options);
  const report = await importOffers(await openFile(file, options.encoding), api, options);
  if (options.json) await printReportAsJson(report);
  else await printReport(report);
  if (options.dryRun) progress("This was a dry run: nothing was stored.");
  else if (!options.publish && report.created > 0) progress("New offers are drafts until you add --publish.");
  if (report.rejected > 0 || report.sync?.refused || report.sync?.failed.length) process.exitCode = 1;
}

async function exportOffers(options: ConnectOptions): Promise<void> {
  const api = await connect(options);
  // Nothing is printed until all is read: half an export, imported with --sync, would pause the other half.
  const lines: string[] = [];
  for await (const offer of api.items("listMyOffers", { limit: 100 })) {
    // A withdrawn offer is gone for good, and a later one may have its SKU.
    if (offer.status !== "withdrawn") lines.push(options.json ? toJson(offer) : offerAsCsv(offer));
  }
  lines.reverse();
  await printPieces(options.json ? [...jsonArray(lines, String), "\n"] : [CSV_HEADER, ...lines]);
  progress(`Offers exported: ${lines.length}.`);
}

const IMPORT_EXAMPLES = examples(
  "souk offers import stock.csv --category watches --currency USD --country US --publish",
  'souk offers import stock.csv --map "Web price=price" --map "Lug width=attributes.lug_width" --dry-run',
);

export function offersCommand(): Command {
  const importCommand = new Command("import")
    .description("Create or update offers from a spreadsheet, a shop's export or a feed")
    .argument("<file>", "a path or a URL: CSV, TSV, xlsx, XML or JSON")
    .option("--publish", "publish the offers, which otherwise start as drafts")
    .option("--category <slug>", "for rows that have none", flag(readSlug))
    .option("--country <country>", "for rows that have none", flag(readCountry))
    .option("--currency <code>", "for prices that name none", flag(readCurrencyCode))
    .option(
      "--map <column=field>",
      "read a column as this field, or as `ignore`; repeatable",
      (text: string, earlier: Choice[] = []) => [...earlier, parseChoice(text)],
    )
    .option("--encoding <name>", "of a text file that is not UTF-8, such as windows-1252", parseEncoding)
    .option("--sync", "pause your active offers that the file no longer lists")
    .option("--dry-run", "report what would happen, and store nothing")
    .addHelpText("after", IMPORT_EXAMPLES)
    .action(run);
  const exportCommand = new Command("export")
    .description("Print your offers as CSV that imports back unchanged")
    .addHelpText("after", examples("souk offers export --as seller > stock.csv"))
    .action(exportOffers);
  return new Command("offers")
    .description("List what you sell")
    .addHelpText("after", IMPORT_EXAMPLES)
    .addCommand(withConnectOptions(importCommand))
    .addCommand(withConnectOptions(exportCommand));
}
