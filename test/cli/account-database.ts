import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { Miniflare } from "miniflare";

const SCRIPT = `export default {
  async fetch(request, { DB }) {
    const statements = (await request.json()).map((sql) => DB.prepare(sql));
    return DB.batch(statements).then((results) => Response.json(results), ({ message }) => Response.json({ message }));
  },
};`;

/** Serves an account's databases to the stand-in while `use` runs. A DELETE lets go of their files. */
export async function withDatabasesOf(folder, use) {
  const runtimes = new Map();
  async function release() {
    await Promise.all([...runtimes.values()].map((runtime) => runtime.dispose()));
    runtimes.clear();
  }
  const server = createServer(async (request, response) => {
    response.setHeader("Connection", "close");
    if (request.method === "DELETE") return release().then(() => response.end());
    const { id, statements } = await json(request);
    const options = { modules: true, script: SCRIPT, d1Databases: { DB: id }, cf: false };
    if (!runtimes.has(id))
      runtimes.set(id, new Miniflare({ ...options, d1Persist: join(folder, "state/v3/d1") }));
    const init = { method: "POST", body: JSON.stringify(statements) };
    response.end(await (await runtimes.get(id).dispatchFetch("http://d1/", init)).text());
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  try {
    return await use(`http://127.0.0.1:${server.address().port}`);
  } finally {
    server.close();
    await release();
  }
}
