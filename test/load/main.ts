import { rmSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { setTimeout } from "node:timers/promises";
import { heading, target } from "../bench/measure.ts";
import { startServer, temporaryFolder } from "../cli/support.ts";
import { killMidLoad, recover, SERVE_FLAGS } from "./crash.ts";
import { MIXED, readOffer } from "./journeys.ts";
import { openMarket } from "./market.ts";
import { processesOf, residentMebibytes } from "./processes.ts";
import { startTraffic } from "./traffic.ts";

const CONNECTIONS = 64;
const BASELINE_SECONDS = 15;
const MIXED_SECONDS = 60;
const SAMPLE_SECONDS = 5;
/** The peak of the last third over that of the middle third. The first third is the heap warming up. */
const MAX_MEMORY_GROWTH = 1.15;

function check(text, isMet) {
  target(text, isMet);
  if (!isMet) process.exitCode = 1;
}

async function watch({ tally }, seconds, workerd) {
  const started = performance.now();
  const memory = [];
  while (memory.length < seconds / SAMPLE_SECONDS) {
    await setTimeout(SAMPLE_SECONDS * 1000);
    memory.push(residentMebibytes(workerd));
  }
  return { perSecond: (tally.answers * 1000) / (performance.now() - started), memory };
}

function reportLoad(alone, { perSecond, memory }, faults) {
  heading(`${CONNECTIONS} connections`);
  console.log(`Offer detail, ${BASELINE_SECONDS} s: ${alone.perSecond.toFixed(0)} requests a second`);
  const ratio = (perSecond / alone.perSecond).toFixed(2);
  console.log(
    `Mixed, ${MIXED_SECONDS} s: ${perSecond.toFixed(0)} requests a second, ${ratio} of offer detail`,
  );
  console.log(`workerd's resident MiB, every ${SAMPLE_SECONDS} s: ${memory.join(" ")}`);
  const third = memory.length / 3;
  const growth = Math.max(...memory.slice(-third)) / Math.max(...memory.slice(third, -third));
  check(`memory is flat (last third ${growth.toFixed(2)} of middle third)`, growth <= MAX_MEMORY_GROWTH);
  check(`no 5xx, refusal or dropped connection (${faults.length})`, faults.length === 0);
  for (const fault of faults.slice(0, 5)) console.log(fault);
}

function reportRecovery(kept, { length: writes }) {
  const { lost, conversations, creditsSpent, interrupted, unsent, emails, contactRequests } = kept;
  heading("After SIGKILL and a restart");
  check(`every acknowledged write is there (${writes - lost.length} of ${writes})`, lost.length === 0);
  check("the ledger balances", kept.ledgerProblems.length === 0);
  check(`one charge a conversation (${creditsSpent} for ${conversations})`, creditsSpent === conversations);
  check(`the outbox drains (${interrupted} interrupted, ${unsent.length} left)`, unsent.length === 0);
  check(
    `each contact request is e-mailed (${emails} of ${contactRequests}, ${kept.repeatedEmails} twice)`,
    emails === contactRequests,
  );
}

console.log(
  `${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}, Node ${process.version}`,
);
const data = temporaryFolder();
const server = await startServer(SERVE_FLAGS, { data });
let traffic = null;
try {
  const market = await openMarket(server);
  const { workerd } = processesOf(server);
  traffic = startTraffic(market, [readOffer], CONNECTIONS);
  const alone = await watch(traffic, BASELINE_SECONDS, workerd);
  await traffic.stop();
  const faultsAlone = traffic.tally.faults;

  traffic = startTraffic(market, MIXED, CONNECTIONS);
  const mixed = await watch(traffic, MIXED_SECONDS, workerd);
  await killMidLoad(server, traffic);
  const { faults, acknowledged } = traffic.tally;
  reportLoad(alone, mixed, [...faultsAlone, ...faults]);
  reportRecovery(await recover(server, market, acknowledged), acknowledged);
} finally {
  await Promise.all([traffic?.stop(), server.stop()]);
  rmSync(data, { recursive: true, force: true });
}
