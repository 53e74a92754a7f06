import { rmSync } from "node:fs";
import { Miniflare } from "miniflare";
import { connectTo, controlWorker } from "../../src/cli/runner/control.ts";
import { temporaryFolder } from "../cli/support.ts";
import { timed } from "./measure.ts";

const ROWS_AT_ONCE = 5000;

const BARE_WORKER = `export default {
  async fetch(request, { DB }) {
    const sku = new URL(request.url).searchParams.get("sku");
    return Response.json(await DB.prepare("select * from listings where sku = ?").bind(sku).first());
  },
};`;

/**
 * The least that the platform does, served as `souk serve` serves: `floor` is a Worker that reads one row, and `bm25`
 * is FTS5 with the Porter stemmer, matching any word of a title.
 */
export async function startBaselines(rows) {
  const folder = temporaryFolder();
  const bare = {
    name: "bare",
    modules: true,
    script: BARE_WORKER,
    d1Databases: ["DB"],
    unsafeDirectSockets: [{ host: "127.0.0.1" }],
  };
  const runtime = new Miniflare({ workers: [controlWorker(), bare], cf: false, d1Persist: folder });
  const run = async (sql, ...params) => (await connectTo(runtime).send([{ sql, params }])).flat();
  const { origin } = await runtime.unsafeGetDirectURL("bare");
  await run("create table listings (sku text primary key, title text)");
  await run("create virtual table titles using fts5(sku unindexed, title, tokenize = porter)");
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    const some = rows.slice(start, start + ROWS_AT_ONCE).map(({ SKU, Title }) => [SKU, Title]);
    await run("insert into listings select value ->> 0, value ->> 1 from json_each(?)", JSON.stringify(some));
  }
  await run("insert into titles select sku, title from listings");

  return {
    floor: (index) => timed(`${origin}/?sku=${rows[index % rows.length].SKU}`),
    async bm25(q) {
      const anyWord = (q.match(/[\p{L}\p{N}]+/gu) ?? [""]).map((word) => `"${word}"`).join(" OR ");
      const best = await run("select sku from titles where titles match ? order by rank limit 10", anyWord);
      return { skus: best.map(({ sku }) => sku) };
    },
    async stop() {
      await runtime.dispose();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
