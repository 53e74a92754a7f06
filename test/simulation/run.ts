import { expect, vi } from "vitest";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../support/clock.ts";
import { dumpTables } from "../support/database.ts";
import { runCron } from "../support/http.ts";
import { logLines } from "../support/log.ts";
import { expectBalancedLedger } from "../support/trade.ts";
import { newCast } from "./cast.ts";
import { newClient } from "./client.ts";
import { checkDeals, expectAllTold } from "./deal-invariants.ts";
import { dealActions } from "./deals.ts";
import { exchangeActions } from "./exchange.ts";
import { newSurroundings } from "./faults.ts";
import { checkInvariants, expectDrained, expectErased } from "./invariants.ts";
import { marketActions } from "./market.ts";
import { newModel } from "./model.ts";
import { randomStream, seedGlobals } from "./random.ts";
import { emptyDatabase, expectSafeRestore } from "./restore.ts";
import { newScheduler } from "./scheduler.ts";
import { STALL, stockFile } from "./stall.ts";

/** Near the end of a month, so that a run sees budgets start again. */
const START = "2030-01-30T12:00:00Z";
const PAUSES_MS = [MINUTE_MS, MINUTE_MS, MINUTE_MS, 10 * MINUTE_MS, 2 * HOUR_MS, DAY_MS];
const TASKS_AT_ONCE = 6;
const TRACE_LINES_SHOWN = 40;

/** A round starts on the minute and is far shorter than one, so it lies within one UTC day. */
function pause(durationMs) {
  vi.setSystemTime(Math.floor((Date.now() + durationMs) / MINUTE_MS) * MINUTE_MS);
}

async function play(seed, rounds, note) {
  const random = randomStream(seed, "actions");
  const scheduler = newScheduler(randomStream(seed, "order"));
  const surroundings = newSurroundings(randomStream(seed, "faults"), scheduler, note);
  const { strikes, settings } = surroundings;
  globalThis.fetch = surroundings.otherServers;
  const cast = await newCast(surroundings);
  const model = newModel(cast);
  const world = {
    cast,
    model,
    random,
    request: newClient(surroundings, note),
    turn: scheduler.turn,
    surroundings,
    note,
  };
  const [market, exchange, deals] = [marketActions(world), exchangeActions(world), dealActions(world)];
  const everyday = [...market.everyday, ...exchange.everyday, ...deals.everyday];
  const mixed = (size) => Array.from({ length: 4 * size }, () => random.pick(everyday));
  const kindsOfRound = [market.rush, deals.rush, exchange.rush, mixed, deals.rush, exchange.regret, mixed];
  const cron = () => runCron(settings);

  async function check() {
    const tables = await dumpTables();
    checkInvariants(tables, model, cast);
    checkDeals(tables, model, cast, surroundings);
    return tables;
  }

  let backup = null;
  surroundings.isCalm = false;
  for (let round = 0; round < rounds; round += 1) {
    pause(random.pick(PAUSES_MS));
    // A race for the last of a limit needs some of it to be left.
    if (round % kindsOfRound.length === 0) await scheduler.interleave([...market.refill, ...exchange.refill]);
    const kind = kindsOfRound[round % kindsOfRound.length];
    if (kind === deals.rush) await scheduler.interleave([deals.freeItem]);
    const actions = kind(TASKS_AT_ONCE);
    const crons = strikes("cron missed") ? [] : [cron, ...(strikes("cron doubled") ? [cron] : [])];
    await scheduler.interleave([...actions, ...crons]);
    const tables = await check();
    if (round === rounds >> 1) backup = tables;
  }

  surroundings.isCalm = true;
  surroundings.stockFile = stockFile(STALL.asked, 1);
  // A run of the feed that was interrupted ends before the next begins, and its events follow.
  for (const durationMs of [2 * DAY_MS, 8 * HOUR_MS, HOUR_MS]) {
    pause(durationMs);
    await scheduler.interleave([cron]);
  }
  await scheduler.interleave([deals.pollToEnd]);
  const tables = await check();
  expectAllTold(tables, model, cast, surroundings);
  expectDrained(tables, surroundings);
  expectErased(tables, model.intents);
  await expectBalancedLedger(cast.admin);
  await expectSafeRestore(backup, tables, model, cast);
  // Cron and the outbox have nobody to answer 500 to, so their faults show only in the log.
  const faults = logLines.filter((line) => line.includes('"fault"') && !/connection lost|failOn/.test(line));
  expect(faults, "nothing failed but what was made to").toEqual([]);
}

/** One run, on an empty database. Gives all that happened in order, and how often each thing did. */
export async function simulate(seed, rounds = 21) {
  await emptyDatabase();
  logLines.length = 0;
  const trace = [];
  const counts = {};
  function note(event, id = "") {
    counts[event] = (counts[event] ?? 0) + 1;
    if (event !== "operations") trace.push(`${new Date().toISOString()} ${event} ${id}`);
  }
  const { fetch } = globalThis;
  const unseed = seedGlobals(seed);
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(START) });
  try {
    await play(seed, rounds, note);
    return { trace, counts };
  } catch (error) {
    console.info(trace.slice(-TRACE_LINES_SHOWN).join("\n"));
    error.message = `Seed ${seed}: ${error.message}\nRepeat it: npm run simulate -- --seed ${seed} --minutes 0`;
    throw error;
  } finally {
    vi.useRealTimers();
    unseed();
    globalThis.fetch = fetch;
  }
}

export function addCounts(totals, counts) {
  for (const [event, count] of Object.entries(counts)) totals[event] = (totals[event] ?? 0) + count;
}
