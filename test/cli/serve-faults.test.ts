import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished, vi } from "vitest";
import { apiOf, scratch, souk, startServer } from "./support.ts";

function runtimeOf({ data }) {
  const { pid } = JSON.parse(readFileSync(join(data, "server.json"), "utf8"));
  const listing = execFileSync("ps", ["-A", "-o", "pid=,ppid=,comm="], { encoding: "utf8" });
  return Number(new RegExp(`^ *(\\d+) +${pid} .*workerd$`, "m").exec(listing)[1]);
}

async function serve(...given) {
  const server = await startServer(...given);
  onTestFinished(() => server.stop());
  return server;
}

it("takes its runtime with it when it is killed", async () => {
  const server = await startServer(["--empty"]);
  await server.stop("SIGKILL");
  await vi.waitFor(() => expect(fetch(server.origin)).rejects.toThrow(), 20_000);
});

it("ends, and says why, when its runtime is killed", async () => {
  const server = await serve(["--empty"]);
  process.kill(runtimeOf(server), "SIGKILL");
  const { code, stderr } = await server.ended;
  expect([code, stderr]).toEqual([1, expect.stringContaining("runtime ended unasked (SIGKILL)")]);
});

it("keeps a connection open after it refuses a request without reading its body", async () => {
  const { origin } = await serve(["--empty"]);
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  const sockets = new Set();
  const post = (path, bytes) =>
    new Promise((resolve, reject) => {
      const sent = request(origin + path, { method: "POST", agent }, (response) => {
        sockets.add(response.socket);
        text(response).then(() => resolve(response.statusCode), reject);
      });
      sent.on("error", reject).end(Buffer.alloc(bytes, " "));
    });
  const statuses = [];
  for (const path of ["/nowhere", "/api/v1/status", "/api/v1/offers/match", "/mcp", "/nowhere"])
    statuses.push(await post(path, 2_000_000));
  expect(statuses).toEqual([404, 405, 413, 413, 404]);
  expect(sockets.size).toBe(1);
});

it.each([
  [[], true],
  [["--set", "ADDRESS_HEADER=X-Real-IP"], false],
])("with a public origin and %j, takes all clients for one: %s", async (flags, isShared) => {
  const server = await serve(["--empty", "--set", "PUBLIC_ORIGIN=https://market.example", ...flags]);
  const statuses = new Set();
  for (let n = 0; n < 125; n += 1) {
    const headers = {
      Authorization: "Bearer guess",
      "CF-Connecting-IP": `192.0.2.${n}`,
      "X-Real-IP": `192.0.2.${n}`,
    };
    const response = await fetch(`${server.origin}/api/v1/me`, { headers });
    await response.text();
    statuses.add(response.status);
  }
  expect([statuses.has(429), server.output.stderr.includes("ADDRESS_HEADER")]).toEqual([isShared, isShared]);
});

it("refuses a database without its secrets, until they are back or given up", async () => {
  const data = scratch();
  const path = join(data, "secrets.json");
  const statusOnStart = async () => {
    const server = await startServer(["--empty"], { data });
    return (
      await apiOf(server)
        .get("/api/v1/status")
        .finally(() => server.stop())
    ).status;
  };
  await statusOnStart();
  const own = readFileSync(path);

  rmSync(path);
  await expect(statusOnStart()).rejects.toThrow("made with another HASH_SECRET and EXCHANGE_SECRET");
  writeFileSync(path, own);
  expect(await statusOnStart()).toBe("ok");

  rmSync(path);
  expect(await souk(["operator", "adopt-secrets", "--data", data])).toMatchObject({ code: 0 });
  expect(await statusOnStart()).toBe("ok");
});
