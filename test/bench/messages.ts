import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { extractBuiltIn } from "../../src/exchange/extraction/built-in.ts";
import { apiOf } from "../cli/support.ts";
import { heading, measure, percentile, target } from "./measure.ts";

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

/** The share of lines that pass, also for odd and even lines, since the vocabulary was checked on the odd ones. */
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

/** Elapsed time in this process, where the work is synchronous: a Worker's clock stands still while it computes. */
function timeOf(message) {
  const started = performance.now();
  extractBuiltIn({ message, country: "US" });
  return { ms: performance.now() - started };
}

/** The least of three runs, since elapsed time also counts whatever else the machine did meanwhile. */
function cpuOf(message) {
  return { ms: Math.min(...[1, 2, 3].map(() => timeOf(message).ms)) };
}

function benchCpu(messages) {
  const first = timeOf(messages[0]).ms;
  const times = messages.map(cpuOf);
  const [p50, p99] = [50, 99].map((percent) => percentile(times, "ms", percent));
  target(`extraction under 2 ms: p50 ${p50.toFixed(2)} ms, p99 ${p99.toFixed(2)} ms`, p99 < 2);
  const long = messages
    .slice(0, 200)
    .map((_, index) => messages.slice(index).join(". ").slice(0, LONGEST_MESSAGE));
  const longest = percentile(long.map(cpuOf), "ms", 50);
  console.log(
    `        first call ${first.toFixed(1)} ms; ${LONGEST_MESSAGE} characters, p50 ${longest.toFixed(2)} ms`,
  );
}

export async function benchMessages(server, given) {
  const folder = given && join(resolve(process.env.INIT_CWD ?? ".", given), "messages");
  if (!folder || !existsSync(folder)) return console.log("With no DIR/messages, extraction is left out.");
  const read = (name) =>
    readFileSync(join(folder, `${name}.jsonl`), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));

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

  heading("Shoppers' messages");
  const requests = read("requests");
  benchCpu(requests.map(({ message }) => message));

  const medication = await share(read("medication"), async ({ message }) => {
    const answer = await submit(message);
    return answer.status === "suppressed" && Object.values(answer).includes("health");
  });
  target(
    `at least 90% of medication questions suppressed as health: ${medication.text}`,
    medication.all >= 90,
  );

  const home = await share(
    read("home-queries"),
    async ({ message }) => (await submit(message)).status === "suppressed",
  );
  target(`at most 1% of home queries suppressed: ${home.text}`, home.all <= 1);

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
