import { once } from "node:events";
import { join } from "node:path";
import pLimit from "p-limit";
import { withDatabase } from "../../src/cli/backup/local.ts";
import { startLocalServer } from "../../src/cli/runner/start.ts";
import { apiOf, startServer } from "../cli/support.ts";
import { CREDITS, emailsIn } from "./market.ts";
import { processesOf } from "./processes.ts";

export const SERVE_FLAGS = ["--empty", "--no-rate-limits"];
const KILL_WAIT_MS = 60_000;
const READS_AT_ONCE = 8;
/** The outbox's lease, which is also longer than the wait before a first retry. */
const LEASE = "4 minutes";

/** SIGKILLs the server as a contact request is acknowledged, which is when its e-mail has yet to leave. */
export async function killMidLoad(server, traffic) {
  const { runner, workerd } = processesOf(server);
  await once(traffic.events, "contact request", { signal: AbortSignal.timeout(KILL_WAIT_MS) });
  for (const pid of [workerd, runner]) process.kill(pid, "SIGKILL");
  await Promise.all([traffic.stop(), server.stop("SIGKILL")]);
}

async function findLost({ origin }, acknowledged) {
  async function isKept({ path, key, expected }) {
    const response = await fetch(origin + path, { headers: { Authorization: `Bearer ${key}` } });
    const body = await response.json();
    return response.ok && Object.entries(expected).every(([name, value]) => body[name] === value);
  }
  const whenFree = pLimit(READS_AT_ONCE);
  const isThere = await Promise.all(acknowledged.map((write) => whenFree(isKept, write)));
  return acknowledged.filter((_, index) => !isThere[index]).map(({ path }) => path);
}

/** Restarts `souk serve` on the folder just as the kill left it. */
async function inspect(data, market, acknowledged) {
  const server = await startServer(SERVE_FLAGS, { data });
  try {
    const [operator, seller] = [server.operatorKey, market.seller].map((key) => apiOf(server, key));
    return {
      interrupted: (await operator.all("listOutbox", { status: "pending" })).length,
      lost: await findLost(server, acknowledged),
      ledgerProblems: (await operator.call("checkLedger")).problems,
      contactRequests: (await seller.all("listContactRequests")).length,
      conversations: (await seller.all("listConversations")).length,
      creditsSpent: CREDITS - (await seller.get("/api/v1/my/credits")).balance,
    };
  } finally {
    await server.stop();
  }
}

/** Stands in for waiting: an item that is held for any longer than a lease stays held. */
async function letLeasesPass(data) {
  const earlier = `strftime('%Y-%m-%dT%H:%M:%fZ', due_at, '-${LEASE}')`;
  await withDatabase(join(data, "state"), ({ query }) =>
    query(`update outbox set due_at = ${earlier} where status = 'pending'`),
  );
}

/** Fires cron for as long as that sends something, and gives the items that are then still not sent. */
async function drain(data, operatorKey) {
  const server = await startLocalServer({ data, port: 0, settings: { RATE_LIMITS: "off" } });
  try {
    const findUnsent = async () =>
      (await apiOf(server, operatorKey).all("listOutbox")).filter(({ status }) => status !== "sent");
    let unsent = await findUnsent();
    for (let before = Number.POSITIVE_INFINITY; unsent.length > 0 && unsent.length < before; ) {
      before = unsent.length;
      await server.fireCron();
      unsent = await findUnsent();
    }
    return unsent;
  } finally {
    await server.stop();
  }
}

/** What a killed server has kept. */
export async function recover({ data, operatorKey }, market, acknowledged) {
  const found = await inspect(data, market, acknowledged);
  // An address gets one e-mail in each lease, so a large burst takes several.
  let unsent = [];
  let mailed = 0;
  do {
    mailed = emailsIn(data).length;
    await letLeasesPass(data);
    unsent = await drain(data, operatorKey);
  } while (unsent.length > 0 && emailsIn(data).length > mailed);
  // One that left just before the kill is sent again, naming the new port but with the same artifact.
  const notices = emailsIn(data).flatMap((text) => text.match(/eyJ[\w-]+\.[\w-]+\.[\w-]+/g) ?? []);
  const emails = new Set(notices).size;
  return { ...found, unsent, emails, repeatedEmails: notices.length - emails };
}
