import { type Command, createCommand } from "commander";
import { closest } from "fastest-levenshtein";
import type { Operation } from "../../core/operation.ts";
import { Failure } from "../failure.ts";
import { examples, printJson, printTable } from "../output.ts";

interface Flags {
  readonly list?: boolean;
  readonly json?: boolean;
}

/** MCP's `search_offers` names the same operation as `searchOffers`. */
function spelling(id: string): string {
  return id.replace(/[_-]/g, "").toLowerCase();
}

function list(operations: readonly Operation[], { json }: Flags): void {
  const rows = operations.map(({ id, tag, method, path, summary }) => ({ id, tag, method, path, summary }));
  if (json) printJson(rows);
  else
    printTable(
      ["OPERATION", "GROUP", "SUMMARY"],
      rows.map(({ id, tag, summary }) => [id, tag, summary]),
    );
}

async function call(name: string | undefined, rest: string[], flags: Flags, command: Command): Promise<void> {
  // Loaded here, since the declarations are most of the Worker and `souk --help` needs none of them.
  const { operations } = await import("../../surfaces/operations.ts");
  if (flags.list) return list(operations, flags);
  if (name === undefined) return command.help({ error: true });
  const operation = operations.find(({ id }) => spelling(id) === spelling(name));
  if (!operation) {
    const nearest = closest(
      name,
      operations.map(({ id }) => id),
    );
    throw new Failure(`There is no operation "${name}". The nearest is ${nearest}; --list shows them all.`);
  }
  const { operationCommand } = await import("../call/operation.ts");
  await operationCommand(operation)
    .hook("preAction", (chosen) => {
      // A failure is reported as this command's flags ask.
      command.setOptionValue("json", flags.json ?? chosen.opts().json);
    })
    .parseAsync(rest, { from: "user" });
}

export function callCommand(): Command {
  return createCommand("call")
    .description("call any operation of the API, and print its answer as JSON")
    .argument("[operation]", "its id")
    .argument("[flags...]", 'its fields and options, which "souk call OPERATION --help" lists')
    .option("--list", "list the operations")
    .option("--json", "print JSON, for programs")
    .passThroughOptions()
    .addHelpText(
      "after",
      examples(
        "souk call --list",
        "souk call createContactRequest --help",
        "souk call listMyOffers --as seller --status active",
        "souk call createOffer --as seller --stdin --dry-run < offer.json",
      ),
    )
    .action(call);
}
