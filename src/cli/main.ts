import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { ApiError } from "./api.ts";
import { errorCode, Failure } from "./failure.ts";
import { examples, printJson, progress } from "./output.ts";

const commands: Command[] = [];

const program = new Command("souk")
  .description(manifest.description)
  .version(manifest.version)
  .addHelpText(
    "after",
    examples("souk serve", "souk search titanium diver --price-max 3000", "souk help activate"),
  );
for (const command of commands) program.addCommand(command);

let wantsJson = false;
program.hook("preAction", (_program, command) => {
  wantsJson = command.opts().json === true;
});

/** Anything else is a fault in Souk, and keeps its stack. */
function isMendable(error: unknown): error is Error {
  return error instanceof Failure || (error instanceof Error && "syscall" in error);
}

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", (error) => {
  if (errorCode(error) !== "EPIPE") throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (!isMendable(error)) throw error;
  progress(`error: ${error.message}`);
  if (error instanceof ApiError) {
    const unsaid = error.problem.issues?.filter(({ message }) => !error.message.includes(message));
    for (const { path, message } of unsaid ?? []) progress(`  ${path}: ${message}`);
    if (wantsJson) printJson(error.problem);
  }
  process.exitCode = 1;
}
