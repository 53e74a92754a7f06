import { screen, understand } from "../../src/exchange/understanding/index.ts";
import { apiOf } from "../cli/support.ts";
import { heading, measure, percentile, target } from "./measure.ts";
import { readLines } from "./screening.ts";

const LONGEST_MESSAGE = 4000;

/** Written apart from the extractor's own stemmer, so that its synonyms earn nothing here. */
function nounsOf(text) {
  return (text.toLowerCase().match(/\p{L}+/gu) ?? []).map((word) =>
    word.replace(/ies$/, "y").replace(/e?s$|e$/, ""),
  );
}

/** Whether the category ends in the same noun as one of the keywords. */
function sharesHeadNoun(category, keywords) {
  return keywords.some((keyword) => nounsOf(keyword).at(-1) === nounsOf(category).at(-1));
}

/** The share of lines that pass, also for odd and even lines, since only the odd ones were developed on. */
async function share(lines, passes) {
  const results = [];
  for (const line of lines) results.push(await passes(line));
  const percent = (some) => (100 * some.filter(Boolean).length) / some.length;
  const [odd, even] = [0, 1].map((half) =>
    percent(results.filter((_, index) => index % 2 === half)).toFixed(1),
  );
  const all = percent(results);
  return { all, text: `${all.toFixed(1)}% of ${lines.length} (odd lines ${odd}%, even ${even}%)` };
}

/** Screening, removal and extraction, timed in this process: a Worker's clock stands still while it computes. */
async function timeOf(message) {
  const started = performance.now();
  if (!screen(false, [message], [])) await understand(undefined, { message, country: "US" });
  return performance.now() - started;
}

/** The least of three runs of each, since elapsed time also counts whatever else the machine did meanwhile. */
async function cpuOf(messages) {
  const times = [];
  for (const message of messages)
    times.push({ ms: Math.min(await timeOf(message), await timeOf(message), await timeOf(message)) });
  return times;
}

async function benchCpu(messages) {
  const first = await timeOf(messages[0]);
  const times = await cpuOf(messages);
  const [p50, p99] = [50, 99].map((percent) => percentile(times, "ms", percent));
  target(`extraction under 2 ms: p50 ${p50.toFixed(2)} ms, p99 ${p99.toFixed(2)} ms`, p99 < 2);
  // Without those that screening would stop early.
  const ordinary = messages.filter((message) => !screen(false, [message], []));
  const long = ordinary
    .slice(0, 200)
    .map((_, index) => ordinary.slice(index).join(". ").slice(0, LONGEST_MESSAGE));
  const longest = percentile(await cpuOf(long), "ms", 50);
  console.log(
    `        first call ${first.toFixed(1)} ms; ${LONGEST_MESSAGE} characters, p50 ${longest.toFixed(2)} ms`,
  );
}

export async function benchMessages(server, folder) {
  const read = (name) => readLines(folder, `messages/${name}`);
  if (read("requests").length === 0) return console.log("With no DIR/messages, extraction is left out.");

  heading("Shoppers' messages");
  const requests = read("requests");
  await benchCpu(requests.map(({ message }) => message));

  const app = { name: "Benchmark assistant", role: "publisher" };
  const { test_key } = await apiOf(server, server.operatorKey).post("/api/v1/platform/exchange-apps", app);
  const headers = { Authorization: `Bearer ${test_key}`, "Content-Type": "application/json" };
  const post = async (path, fields) =>
    (
      await measure(`${server.origin}/api/aix/${path}`, {
        method: "POST",
        headers,
        body: JSON.stringify(fields),
      })
    ).body;
  const submit = (message, session_id = crypto.randomUUID()) =>
    post("intents", { session_id, country: "US", message });

  const specific = await share(requests, async ({ message }) =>
    (await submit(message)).quality?.signals.some(({ name }) => name === "specific_category"),
  );
  target(`at least 92% of requests accepted with a specific category: ${specific.text}`, specific.all >= 92);

  const openings = read("dialogues").flatMap(
    ({ turns }) => turns.find(({ keywords }) => keywords.length > 0) ?? [],
  );
  const agreed = await share(openings, async ({ message, keywords }) => {
    const session_id = crypto.randomUUID();
    if ((await submit(message, session_id)).status !== "accepted") return false;
    const { receiver_preview } = await post("handoffs", {
      session_id,
      destination_url: "https://store.example/",
    });
    return sharesHeadNoun(receiver_preview.shopping_context.category.label, keywords);
  });
  target(`at least 85% of dialogues get their keywords' head noun: ${agreed.text}`, agreed.all >= 85);
}
