import { join } from "node:path";
import { type Command, createArgument, createCommand } from "commander";
import { KEY_KINDS, openKeyStore } from "../deployment/key-store.ts";
import { advance, type Outcome, replaceAtOnce } from "../deployment/rotation.ts";
import { openTarget, type TargetFlags, withTargetOptions } from "../deployment/target.ts";
import { examples, print, printJson } from "../output.ts";

interface RotateFlags extends TargetFlags {
  readonly atOnce?: boolean;
  readonly json?: boolean;
}

const SAID: Record<Outcome["done"], string> = {
  publish: "The new key is published.",
  sign: "The new key signs, and the old one stays published.",
  retire: "The old key is retired. The rotation is complete.",
  replace: "A new key signs, and every earlier one is withdrawn.",
};

async function rotate(name: keyof typeof KEY_KINDS, flags: RotateFlags): Promise<void> {
  const target = await openTarget(flags);
  const kind = KEY_KINDS[name];
  const file = join(flags.data, "rotations", `${target.remote ? target.databaseId : "local"}-${name}.json`);
  const outcome = await (flags.atOnce ? replaceAtOnce : advance)({
    kind,
    store: openKeyStore(target, kind, flags.data),
    file,
  });
  if (flags.json) return printJson(outcome);
  print(SAID[outcome.done]);
  if (outcome.next) print(`To ${outcome.next}, run this again after ${outcome.not_before}.`);
}

export function keysCommand(): Command {
  const rotateCommand = withTargetOptions(createCommand("rotate"))
    .description("take the next step of a rotation: publish, sign, retire")
    .addArgument(createArgument("<key>", "what the key signs").choices(Object.keys(KEY_KINDS)))
    .option("--at-once", "for a leaked key: skip the waits, so that all it signed stops verifying")
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      examples("souk keys rotate notifications --remote", "souk keys rotate receipts --at-once"),
    )
    .action(rotate);
  return createCommand("keys").description("manage a market's signing keys").addCommand(rotateCommand);
}
