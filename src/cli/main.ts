import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { ConnectionError, ProblemError, SoukError } from "../client/errors.ts";
import { UnreadableFile } from "../market/import/formats/file.ts";
import { errorCode, Failure } from "./failure.ts";
import { examples, printJson, progress } from "./output.ts";

const COMMANDS: Record<string, () => Promise<Command>> = {
  serve: async () => (await import("./commands/serve.ts")).serveCommand(),
  search: async () => (await import("./commands/search.ts")).searchCommand(),
  offers: async () => (await import("./commands/offers.ts")).offersCommand(),
  activate: async () => (await import("./commands/activate.ts")).activateCommand(),
  passport: async () => (await import("./commands/passport.ts")).passportCommand(),
  call: async () => (await import("./commands/call.ts")).callCommand(),
  onboard: async () => (await import("./commands/onboard.ts")).onboardCommand(),
  mcp: async () => (await import("./commands/mcp.ts")).mcpCommand(),
  deploy: async () => (await import("./commands/deploy.ts")).deployCommand(),
  keys: async () => (await import("./commands/keys.ts")).keysCommand(),
  operator: async () => (await import("./commands/operator.ts")).operatorCommand(),
  demo: async () => (await import("./commands/demo.ts")).demoCommand(),
  backup: async () => (await import("./commands/backup.ts")).backupCommand(),
  restore: async () => (await import("./commands/restore.ts")).restoreCommand(),
  dev: async () => (await import("./commands/dev.ts")).devCommand(),
};

const program = new Command("souk")
  .description(manifest.description)
  .version(manifest.version)
  .enablePositionalOptions()
  .addHelpText(
    "after",
    examples("souk serve", "souk demo", "souk search titanium diver --price-max 3000", "souk help activate"),
  );

// Only the command that is named is loaded, so that none waits for another's imports. Help needs them all.
const named = Object.entries(COMMANDS).filter(([name]) => name === process.argv[2]);
for (const [name, load] of named.length > 0 ? named : Object.entries(COMMANDS)) {
  // `dev` is for contributors, who reach it through `npm run dev`.
  program.addCommand(await load(), { hidden: name === "dev" });
}

let chosen = program;
program.hook("preAction", (_program, command) => {
  chosen = command;
});

/** Anything else is a fault in Souk, and keeps its stack. */
function isUserError(error: unknown): error is Error {
  return (
    [Failure, UnreadableFile, SoukError].some((kind) => error instanceof kind) ||
    (error instanceof Error && "syscall" in error)
  );
}

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", (error) => {
  if (errorCode(error) !== "EPIPE") throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (!isUserError(error)) throw error;
  progress(`error: ${error.message}`);
  if (error instanceof ConnectionError) progress('Start the server with "npm start", or check SOUK_URL.');
  if (error instanceof ProblemError) {
    const unsaid = error.problem.issues?.filter(({ message }) => !error.message.includes(message));
    for (const { path, message } of unsaid ?? []) progress(`  ${path}: ${message}`);
    if (chosen.opts().json) printJson(error.problem);
  }
  process.exitCode = 1;
}
