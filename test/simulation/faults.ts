import { env } from "cloudflare:workers";
import { signAcknowledgmentWith } from "../support/store-signatures.ts";
import { STALL, stockFile } from "./stall.ts";

const ODDS = {
  "D1 failed before commit": 0.02,
  "D1 failed after commit": 0.03,
  "answer lost": 0.05,
  "request doubled": 0.06,
  "mail failed": 0.3,
  "webhook failed": 0.3,
  "webhook reply lost": 0.2,
  "feed failed": 0.3,
  "cron missed": 0.5,
  "cron doubled": 0.5,
};

export const FAULTS = Object.keys(ODDS);

/** D1, a mail service and other parties' servers, each of which fails when the seed says so. */
export function newSurroundings(random, scheduler, note) {
  const surroundings = {
    isCalm: true,
    mails: [],
    pushes: new Set(),
    pushedEvents: [],
    stockFile: stockFile(STALL.asked, 1),
    secrets: new Map(),
  };

  function strikes(fault) {
    const isStruck = !surroundings.isCalm && random.chance(ODDS[fault]);
    if (isStruck) note(fault);
    return isStruck;
  }

  function failOn(fault) {
    if (strikes(fault)) throw new Error("Network connection lost.");
  }

  const DB = {
    prepare: (sql) => env.DB.prepare(sql),
    withSession: () => DB,
    batch: (statements) =>
      scheduler.turn(async () => {
        failOn("D1 failed before commit");
        const results = await env.DB.batch(statements).catch((error) => {
          note("batch aborted");
          throw error;
        });
        failOn("D1 failed after commit");
        return results;
      }),
  };

  const EMAIL = {
    async send({ text }) {
      failOn("mail failed");
      surroundings.mails.push(text);
    },
  };

  function answer(url, body) {
    if (url === STALL.feed)
      return new Response(surroundings.stockFile, { status: strikes("feed failed") ? 502 : 200 });
    if (strikes("webhook failed")) return new Response(null, { status: 502 });
    const { reference, sequence } = JSON.parse(body);
    if (url === STALL.webhook) surroundings.pushedEvents.push(sequence);
    else surroundings.pushes.add(reference.receipt_id);
    failOn("webhook reply lost");
    return Response.json(
      reference ? signAcknowledgmentWith(surroundings.secrets.get(url), { reference }) : {},
    );
  }

  async function otherServers(url, { body }) {
    return scheduler.isRunning() ? scheduler.turn(() => answer(url, body)) : answer(url, body);
  }

  return Object.assign(surroundings, { strikes, otherServers, settings: { DB, EMAIL, RATE_LIMITS: "off" } });
}
