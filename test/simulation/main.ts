import { randomInt } from "node:crypto";
import { Command } from "commander";
import { startVitest } from "vitest/node";
import config from "../../vitest.config.ts";

const program = new Command("npm run simulate --")
  .option("--minutes <number>", "start no run after this long; 0 runs one seed", Number, 30)
  .option("--seed <integer>", "the first seed, or else a random one", Number)
  .parse();
const { minutes, seed: firstSeed = randomInt(1e9) } = program.opts();
if (!(minutes >= 0) || !Number.isSafeInteger(firstSeed))
  program.error("--minutes takes a number from 0 up, and --seed a whole number.");

const { plugins, test } = config.test.projects.find((project) => project.test.name === "worker");
const vitest = await startVitest(
  "test",
  [],
  { config: false, watch: false, reporters: ["verbose"] },
  {
    plugins,
    test: {
      ...test,
      include: ["test/simulation/long-run.ts"],
      provide: { simulation: { firstSeed, minutes } },
    },
  },
);
await vitest.close();
