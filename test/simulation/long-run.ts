import { inject, it } from "vitest";
import { MINUTE_MS } from "../support/clock.ts";
import { addCounts, simulate } from "./run.ts";

const MAX_OPERATIONS = 1_000_000;

it("keeps every invariant, seed after seed", { timeout: 0 }, async () => {
  const { firstSeed, step, minutes } = inject("simulation");
  const startedAt = Date.now();
  const totals = {};
  let seed = firstSeed;
  do {
    const { counts } = await simulate(seed);
    addCounts(totals, counts);
    const seconds = Math.round((Date.now() - startedAt) / 1000);
    console.info(`Seed ${seed} held: ${counts.operations} operations, ${totals.operations} in ${seconds} s`);
    seed += step;
  } while (totals.operations * step < MAX_OPERATIONS && Date.now() - startedAt < minutes * MINUTE_MS);
  const lines = Object.keys(totals)
    .sort()
    .map((event) => `${String(totals[event]).padStart(8)} ${event}`);
  console.info(lines.join("\n"));
});
