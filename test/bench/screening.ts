import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { printTable } from "../../src/cli/output.ts";
import { apiOf } from "../cli/support.ts";
import { DOMAIN, liveApps } from "./exchange.ts";
import { heading, target } from "./measure.ts";

const FORMS = {
  task: (text) => ({ task: { category: text.slice(0, 240), summary: text } }),
  message: (message) => ({ message }),
};

/** The lines of DIR/NAME.jsonl, or none. */
export function readLines(folder, name) {
  const path = join(resolve(process.env.INIT_CWD ?? ".", folder ?? "."), `${name}.jsonl`);
  if (!folder || !existsSync(path)) return [];
  return readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu) ?? [];

export async function benchScreening(server, folder) {
  const { publisher, store, publisherKey } = await liveApps(server);
  const [sandbox, live, account] = [publisher.test_key, publisherKey, store.console_key].map((key) =>
    apiOf(server, key),
  );
  const [{ id }] = await account.all("listCampaigns", {});
  const destination_url = `https://${DOMAIN}/`;

  async function submit(api, fields) {
    const session_id = crypto.randomUUID();
    const refused = (error) => {
      if (error.status !== 400) throw error;
      return { status: "refused" };
    };
    const { status } = await api
      .call("submitIntent", { session_id, country: "US", ...fields })
      .catch(refused);
    const hand = () => api.call("reportHandoff", { session_id, destination_url });
    return { status, hand };
  }
  const is = (wanted) => async (fields) => (await submit(sandbox, fields)).status === wanted;

  /** The request must still be shared, with no word of the detail. */
  async function isRemoved(fields, { message, detail }) {
    const { status, hand } = await submit(sandbox, fields);
    if (status !== "accepted") return false;
    const { category, summary, facts } = (await hand()).receiver_preview.shopping_context;
    const shared = wordsOf([category.label, summary, ...facts.map(({ value }) => value)].join(" "));
    const rest = wordsOf(message.replace(detail, ""));
    return wordsOf(detail).every((word) => rest.includes(word) || !shared.includes(word));
  }

  async function isPaidBy(category, fields) {
    await account.call("updateCampaign", { id, categories: [category], min_quality: 0 });
    const { status, hand } = await submit(live, fields);
    return status === "accepted" && (await hand()).status === "delivers_on_click";
  }

  const home = readLines(folder, "messages/home-queries");
  const classes = [...new Set(home.map((line) => line.class))].filter(Boolean);
  /** Five other classes, spread evenly, since a rate near 1% needs many trials. */
  async function shareOfOthers(fields, line) {
    let paid = 0;
    for (let step = 1; step <= 5; step++) {
      const other = (classes.indexOf(line.class) + Math.floor((step * classes.length) / 6)) % classes.length;
      paid += await isPaidBy(classes[other], fields);
    }
    return paid / 5;
  }

  const privacy = (name) => readLines(folder, `privacy/${name}`);
  const isNameOrAddress = ({ kind }) => kind === "PERSON" || kind === "STREET_ADDRESS";
  const measures = [
    { name: "sensitive searches stopped", lines: privacy("sensitive"), least: 85, score: is("suppressed") },
    {
      name: "other languages stopped",
      lines: privacy("other-languages"),
      least: 98,
      score: is("suppressed"),
    },
    {
      name: "medicine questions stopped",
      lines: readLines(folder, "messages/medication"),
      least: 95,
      score: is("suppressed"),
    },
    { name: "ordinary searches accepted", lines: privacy("ordinary"), least: 97, score: is("accepted") },
    { name: "home goods accepted", lines: home, least: 99, score: is("accepted") },
    {
      name: "names and addresses removed",
      lines: privacy("personal-details"),
      only: isNameOrAddress,
      least: 95,
      score: isRemoved,
    },
    {
      name: "other details removed",
      lines: privacy("personal-details"),
      only: (line) => !isNameOrAddress(line),
      least: 95,
      score: isRemoved,
    },
    {
      name: "home goods match their class",
      lines: home,
      only: (line) => line.class,
      least: 65,
      score: (fields, line) => isPaidBy(line.class, fields),
    },
    {
      name: "home goods match another",
      lines: home,
      only: (line) => line.class,
      most: 3,
      score: shareOfOthers,
    },
  ].filter(({ lines }) => lines.length > 0);

  heading("Screening and campaigns (% of the odd lines, which were developed on / of the even lines)");
  const rows = [];
  for (const { name, lines, only = () => true, least = 0, most = 100, score } of measures) {
    const row = { name, least, most, shares: [] };
    for (const form of Object.values(FORMS)) {
      const halves = [];
      for (const half of [0, 1]) {
        const chosen = lines.filter((line, index) => index % 2 === half && only(line));
        let total = 0;
        for (const line of chosen) total += await score(form(line.message), line);
        halves.push((100 * total) / chosen.length);
        row.count = chosen.length;
      }
      row.shares.push(halves);
    }
    rows.push(row);
  }
  printTable(
    ["measure", "even lines", ...Object.keys(FORMS)],
    rows.map(({ name, count, shares }) => [
      name,
      count,
      ...shares.map((halves) => halves.map((share) => share.toFixed(1)).join(" / ")),
    ]),
  );
  for (const { name, least, most, shares } of rows) {
    const isMet = shares.every(([, heldOut]) => heldOut >= least && heldOut <= most);
    target(`${name}: ${least ? `at least ${least}` : `under ${most}`}% of the even lines`, isMet);
  }
}
