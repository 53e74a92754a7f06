import { randomInt } from "node:crypto";
import { availableParallelism } from "node:os";
import { Command } from "commander";
import { startVitest } from "vitest/node";
import config from "../../vitest.config.ts";

const program = new Command("npm run simulate --")
  .option("--minutes <number>", "start no run after this long; 0 runs one seed", Number, 30)
  .option("--seed <integer>", "the first seed, or else a random one", Number)
  .option("--workers <integer>", "how many seeds run at once", Number, availableParallelism())
  .parse();
const { minutes, workers, seed: firstSeed = randomInt(1e9) } = program.opts();
if (!(minutes >= 0) || !Number.isSafeInteger(firstSeed) || !(workers >= 1))
  program.error("--minutes takes a number from 0 up, --seed a whole number, and --workers one from 1 up.");

const { plugins, test } = config.test.projects.find((project) => project.test.name === "worker");
const step = minutes === 0 ? 1 : Math.floor(workers);
const projects = Array.from({ length: step }, (_, index) => ({
  plugins,
  test: {
    ...test,
    name: `worker ${index + 1}`,
    include: ["test/simulation/long-run.ts"],
    provide: { simulation: { firstSeed: firstSeed + index, step, minutes } },
  },
}));
const options = { config: false, watch: false, reporters: ["verbose"], maxWorkers: step };
await (await startVitest("test", [], options, { test: { projects } })).close();
