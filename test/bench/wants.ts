import { readFileSync, rmSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import { printTable } from "../../src/cli/output.ts";
import { startLocalServer } from "../../src/cli/runner/start.ts";
import { enrollPassport, passportKeys, Souk } from "../../src/client/index.ts";
import { newSellerKey, temporaryFolder } from "../cli/support.ts";
import { heading, target } from "./measure.ts";

const BUYERS = 200;
const WANTS_EACH = 50;
const CHANGED = 500;
const CATALOGS = [2000, 20_000];
const QUERIES_PER_INVOCATION = 1000;
/** Every run writes the marks of the two secrets. */
const WRITTEN_WHEN_IDLE = 2;

const MATERIALS = ["steel", "titanium", "bronze", "ceramic"];

function offer(number, price) {
  return {
    sku: `offer-${number}`,
    category: "watches",
    title: `Series${number % 250} chronograph`,
    brand: `Maker${number % 50}`,
    price: { amount: price, currency: "USD" },
    location: { country: "CH" },
    attributes: { case_material: MATERIALS[number % 4] },
  };
}

/** Every want names a word or a brand of the changed offers, so none can be passed over. */
function want(number) {
  const subject =
    number % 2
      ? { q: `series${number % 250} chronograph` }
      : { brand: `Maker${number % 50}`, case_material: MATERIALS[number % 4] };
  return { name: "Bench", search: { ...subject, price_max: 1000 + (number % 97) * 40 } };
}

export async function benchWants() {
  heading(`Wants: one cron run over ${CHANGED} changed offers and ${BUYERS * WANTS_EACH} wants`);
  const data = temporaryFolder();
  let runs = [];
  const log = (line) => line.includes('"job":"cron"') && runs.push(JSON.parse(line).db);
  const server = await startLocalServer({
    data,
    port: 0,
    empty: true,
    settings: { RATE_LIMITS: "off" },
    log,
  });
  try {
    const access = {
      origin: server.origin,
      operatorKey: readFileSync(server.operatorKeyPath, "utf8").trim(),
    };
    const clientWith = (key) => new Souk({ origin: server.origin, key });
    const anyone = clientWith(undefined);
    const seller = clientWith(await newSellerKey(access));
    async function list(from, to, price) {
      for (let start = from; start < to; start += CHANGED) {
        await seller.call("upsertOffers", {
          offers: Array.from({ length: CHANGED }, (_, n) => offer(start + n, price)),
          publish: true,
        });
      }
    }
    /** The busiest run since the last call, once the log has it. The server's own timer may have fired too. */
    async function runCron() {
      await server.fireCron();
      await setTimeout(200);
      const [busiest] = runs.toSorted((a, b) => b.read - a.read);
      runs = [];
      return busiest;
    }

    await list(0, CATALOGS[0], 9000);
    const inTurn = pLimit(4);
    const addBuyer = async (buyerNumber) => {
      const buyer = clientWith(passportKeys(anyone, await enrollPassport(anyone)));
      for (let n = 0; n < WANTS_EACH; n += 1)
        await buyer.call("createWant", want(buyerNumber * WANTS_EACH + n));
    };
    await Promise.all(Array.from({ length: BUYERS }, (_, number) => inTurn(addBuyer, number)));
    const results = [];
    for (const size of CATALOGS) {
      await list(0, size, 9000);
      while ((await runCron()).written > WRITTEN_WHEN_IDLE);
      await list(0, CHANGED, 4000);
      const started = performance.now();
      results.push({
        size,
        ...(await runCron()),
        ms: Math.round(performance.now() - started - 200),
        left: (await runCron()).written,
      });
    }
    printTable(
      ["catalog", "ms", "round trips", "statements", "rows read", "rows written"],
      results.map(({ size, ms, calls, statements, read, written }) => [
        size,
        ms,
        calls,
        statements,
        read,
        written,
      ]),
    );
    const [small, large] = results;
    target(
      `one run finishes it, in under ${QUERIES_PER_INVOCATION} queries`,
      results.every((run) => run.left === WRITTEN_WHEN_IDLE && run.statements < QUERIES_PER_INVOCATION),
    );
    target(
      "it reads the same, within 2%, on a catalog ten times larger",
      Math.abs(large.read / small.read - 1) < 0.02,
    );
  } finally {
    await server.stop();
    rmSync(data, { recursive: true, force: true });
  }
}
