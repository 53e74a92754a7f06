import { text } from "node:stream/consumers";
import { type Command, createCommand, InvalidArgumentError, Option } from "commander";
import type { CallOptions, Fields } from "../../client/request.ts";
import type { Operation } from "../../core/operation.ts";
import { honoursIfMatch, idempotencyOf, pathParametersOf } from "../../core/traits.ts";
import { type ConnectOptions, connect, connectAsVisitor, withConnectOptions } from "../connect.ts";
import { Failure } from "../failure.ts";
import { examples, print, printJson, progress } from "../output.ts";
import { routeFor } from "../route.ts";
import { type Field, fieldsOf, parsed } from "./fields.ts";

interface Flags extends ConnectOptions, CallOptions {
  readonly stdin?: boolean;
}

const OWN_FLAGS = ["as", "json", "data", "stdin", "dry-run", "if-match", "idempotency-key", "help"];

function parseVersion(version: string): number {
  if (/^\d{1,15}$/.test(version)) return Number(version);
  throw new InvalidArgumentError("A version is a whole number.");
}

async function readStandardInput(): Promise<Fields> {
  const value = parsed((await text(process.stdin)).trim() || "{}");
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return { ...value };
  throw new Failure("Standard input must hold one JSON object.");
}

/** Not for every call: a program that starts this one often leaves standard input open and silent. */
function expectsInput({ method }: Operation, fields: readonly Field[]): boolean {
  return !process.stdin.isTTY && fields.some(({ isRequired }) => isRequired || method !== "GET");
}

function shellWord(value: unknown): string {
  const word = typeof value === "string" ? value : JSON.stringify(value);
  return /^[\w./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function exampleOf({ id, example }: Operation, fields: readonly Field[]): string {
  const given = fields.filter(({ name }) => example[name] !== undefined);
  const open = given.filter(({ isSecret }) => !isSecret);
  const secrets = given.filter(({ isSecret }) => isSecret).map(({ name }) => `"${name}": …`);
  return [
    `souk call ${id}`,
    ...open.map(({ name, flag }) => `--${flag} ${shellWord(example[name])}`),
    ...(secrets.length > 0 ? [`--stdin < secrets.json  # {${secrets.join(", ")}}`] : []),
  ].join(" ");
}

function optionFor({ flag, description, isRequired, isSecret }: Field): Option {
  return new Option(`--${flag} <value>`, `${isRequired ? "(required) " : ""}${description}`)
    .argParser((value: string, earlier: string[] = []) => [...earlier, value])
    .hideHelp(isSecret);
}

async function send(operation: Operation, input: Fields, flags: Flags): Promise<void> {
  const { access } = operation;
  const missing = pathParametersOf(operation).find((name) => input[name] === undefined);
  if (missing) throw new Failure(`${operation.id} needs ${missing}. See "souk call ${operation.id} --help".`);
  const souk = await (access === "public" ? connectAsVisitor(flags) : connect(flags));
  const isActivation = access !== "public" && access.actors.includes("invitee");
  const caller = isActivation ? souk.with({ scheme: "CAISICO-Activation" }) : souk;
  const result = await caller.invoke(routeFor(operation), input, flags);
  if (typeof result === "string" && !flags.json) for (const line of result.split("\n")) print(line);
  else printJson(result ?? null);
  if (flags.dryRun) progress("This was a dry run: nothing was stored.");
}

/** One operation as a command, whose flags and help come from its declaration. */
export function operationCommand(operation: Operation): Command {
  const fields = fieldsOf(operation, OWN_FLAGS);
  const options = new Map(fields.map((field) => [field, optionFor(field)]));
  const { id, summary, method, path, description } = operation;
  const command = createCommand(`souk call ${id}`).description(
    `${summary}\n${method} ${path}\n\n${description}`,
  );
  for (const option of options.values()) command.addOption(option);
  command.option("--stdin", "read fields from a JSON object on standard input; flags override them");
  if (operation.kind === "command") command.option("--dry-run", "answer, and store nothing");
  if (honoursIfMatch(operation)) command.option("--if-match <version>", "only at this version", parseVersion);
  if (idempotencyOf(operation) !== "not_applicable")
    command.option("--idempotency-key <key>", "to repeat this call safely in a later run");

  return withConnectOptions(command)
    .addHelpText("after", examples(exampleOf(operation, fields)))
    .action(async (flags: Flags) => {
      const given = [...options].flatMap(([field, option]) => {
        const texts: string[] | undefined = command.getOptionValue(option.attributeName());
        if (texts && field.isSecret)
          throw new Failure(
            `${field.name} is a secret, so it is never an argument. Give it as JSON, with --stdin.`,
          );
        return texts ? [[field.name, field.read(texts)]] : [];
      });
      const readsInput = flags.stdin || (given.length === 0 && expectsInput(operation, fields));
      const piped = readsInput ? await readStandardInput() : {};
      await send(operation, { ...piped, ...Object.fromEntries(given) }, flags);
    });
}
