import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { reservePort } from "../../src/cli/runner/port.ts";
import { temporaryFolder } from "../cli/support.ts";
import { timed } from "./measure.ts";

const PROGRAM = process.env.MEILISEARCH_PATH ?? "meilisearch";

// It sends a compressed body apart from the head, with Nagle's algorithm on. On a busy connection the body then waits
// 40 ms for a delayed ACK, which is no part of its search.
const UNCOMPRESSED = { "Accept-Encoding": "identity" };

const unpunctuated = (text = "") => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** Its two indexes differ only in whether they have the unpunctuated reference that Souk indexes. */
const VARIANTS = {
  "Meilisearch, as it comes": (row) => row,
  "Meilisearch, with the reference": (row) => ({
    ...row,
    reference_key: unpunctuated(row["Reference number"]),
  }),
};

/** Meilisearch on loopback, loaded with the listings, or undefined where it is not installed. */
export async function startMeilisearch(rows) {
  const version = spawnSync(PROGRAM, ["--version"], { encoding: "utf8" }).stdout?.trim();
  if (!version) return undefined;
  const folder = temporaryFolder();
  const { port, release } = await reservePort(0);
  await release();
  const address = `127.0.0.1:${port}`;
  const child = spawn(PROGRAM, ["--no-analytics", "--http-addr", address, "--log-level", "ERROR"], {
    cwd: folder,
    stdio: "ignore",
  });
  const send = (path, body) =>
    timed(
      `http://${address}${path}`,
      body
        ? { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }
        : { headers: UNCOMPRESSED },
    );
  async function until(isReady) {
    for (let waits = 0; !(await isReady()); waits += 1) {
      if (waits > 3000) throw new Error("Meilisearch was not ready in ten minutes");
      await setTimeout(200);
    }
  }
  async function stop() {
    child.kill();
    await once(child, "close");
    rmSync(folder, { recursive: true, force: true });
  }

  const engines = {};
  try {
    await until(() => send("/health").catch(() => false));
    const variants = Object.entries(VARIANTS).slice(0, "Reference number" in rows[0] ? undefined : 1);
    for (const [index, [name, toDocument]] of variants.entries()) {
      const { body: task } = await send(`/indexes/${index}/documents?primaryKey=SKU`, rows.map(toDocument));
      await until(async () => {
        const { status, error } = (await send(`/tasks/${task.taskUid}`)).body;
        if (error) throw new Error(error.message);
        return status === "succeeded";
      });
      engines[name] = async (q) => {
        const { ms, body } = await send(
          `/indexes/${index}/search?${new URLSearchParams({ q, limit: "10" })}`,
        );
        return { ms, skus: body.hits.map((hit) => hit.SKU) };
      };
    }
  } catch (error) {
    await stop();
    throw error;
  }
  return { version, engines, stop };
}
