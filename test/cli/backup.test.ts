import { copyFileSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { openBackup, restoration } from "../../src/cli/backup/restore.ts";
import { startLocalServer } from "../../src/cli/runner/start.ts";
import { standInAccount } from "./account.ts";
import { answersOf, onStored, readBackup, sampleApi } from "./stored.ts";
import { apiOf, scratch, souk, temporaryFolder } from "./support.ts";

const AWKWARD = 'It\'s "new";\nC:\\new\\rig\r\n-- BEGIN TRANSACTION; COMMIT; \u0000 \u2028 é🕰 ';
/** Longer than a statement may be. */
const LONG_TEXT = AWKWARD.repeat(1500);
const LARGEST_INTEGER = "9223372036854775807";

// Each test starts several commands, and some a server or wrangler.
vi.setConfig({ testTimeout: 480_000, hookTimeout: 300_000 });

const home = temporaryFolder();
const data = join(home, "market");
const file = join(home, "market.jsonl.gz");
let answers: object;
let whileServing: object;
let written: object;
let wanted: string[];

const watch = (title) => ({
  category: "watches",
  brand: "Testwerk",
  title,
  price: { amount: "100.00", currency: "USD" },
  location: { country: "DE" },
  publish: true,
});

/** Leaves a round of wants begun and not finished, as cron does when it runs out of passes. */
const BEGIN_ROUND = [
  `insert into offers_changed (rowid, title, tags) select offer_seq * 2, earlier_document ->> 'title', earlier_document ->> 'tags'
    from offer_changes where earlier_document is not null`,
  `insert into offers_changed (rowid, title, tags) select seq * 2 + 1, search_document ->> 'title', search_document ->> 'tags'
    from offers join offer_changes on seq = offer_seq where title <> 'Blue quokka, waiting'`,
  "delete from offer_changes where offer_seq * 2 + 1 in (select rowid from offers_changed)",
  "insert into want_candidates select id from wants",
];

async function fill(server) {
  expect((await souk(["demo", "--data", data], { env: { SOUK_URL: server.origin } })).code).toBe(0);
  const [seller, buyer] = ["seller", "buyer"].map((name) => sampleApi(server, data, name));
  const attributes = { frame_cm: { type: "number", unit: "cm" } };
  await sampleApi(server, data, "operator").call("setCategory", {
    slug: "bicycles",
    name: "Bicycles",
    attributes,
  });
  await server.fireCron();
  const known = await seller.call("createOffer", watch("Blue quokka, known"));
  await buyer.call("createWant", { name: "Quokkas", search: { q: '"blue quokka"' } });
  await seller.call("updateOffer", { public_id: known.public_id, title: "Blue quokka, known and changed" });
  const inRound = await seller.call("createOffer", watch("Blue quokka, in the round"));
  const waiting = await seller.call("createOffer", watch("Blue quokka, waiting"));
  wanted = [inRound.public_id, waiting.public_id];
}

beforeAll(async () => {
  // Cron runs only when a test fires it.
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const server = await startLocalServer({ data, port: 0 });
  try {
    await fill(server);
    answers = await answersOf(server, data);
    whileServing = await souk(["backup", file, "--data", data]);
  } finally {
    await server.stop();
  }
  await onStored(
    data,
    ...BEGIN_ROUND,
    `update messages set body = replace(printf('%.1500c', 'x'), 'x', cast(x'${Buffer.from(AWKWARD).toString("hex")}' as text))`,
    `update conversation_outcomes set seq = ${LARGEST_INTEGER}`,
    "update sqlite_sequence set seq = 5000 where name = 'events'",
  );
  written = await souk(["backup", file, "--data", data]);
});
afterAll(() => rmSync(home, { recursive: true, force: true }));

async function expectExactValues(folder) {
  const [stored] = await onStored(
    folder,
    "select hex(body) as body, (select cast(seq as text) from conversation_outcomes) as seq from messages",
  );
  expect(stored.seq).toBe(LARGEST_INTEGER);
  expect(Buffer.from(stored.body, "hex").equals(Buffer.from(LONG_TEXT))).toBe(true);
}

it("writes a private file, names the secrets that it lacks and holds none of them", async () => {
  expect(written).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/HASH_SECRET.*EXCHANGE_SECRET.*SIGNING_KEY/s),
  });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  const text = readBackup(file).lines.join("\n");
  const { HASH_SECRET, EXCHANGE_SECRET } = JSON.parse(readFileSync(join(data, "secrets.json"), "utf8"));
  const operatorKey = readFileSync(join(data, "operator.key"), "utf8").trim();
  expect([HASH_SECRET, EXCHANGE_SECRET, operatorKey].filter((secret) => text.includes(secret))).toEqual([]);
  expect(await onStored(data, "select name from sqlite_schema where name like 'souk%'")).toEqual([]);
});

it("refuses a folder that is being served, one with no database, and a name that is taken", async () => {
  expect(whileServing).toMatchObject({ code: 1, stderr: expect.stringContaining("Stop it") });
  const absent = await souk(["backup", join(home, "other.gz"), "--data", scratch()]);
  expect(absent).toMatchObject({ code: 1, stderr: expect.stringContaining("holds no database") });
  const before = readFileSync(file);
  expect(await souk(["backup", file, "--data", data])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("exists"),
  });
  expect(readFileSync(file).equals(before)).toBe(true);
});

it("restores a market that answers as before, and finishes the wants' work exactly once", async () => {
  const restored = scratch();
  expect(await souk(["restore", file, "--data", restored])).toMatchObject({ code: 0 });
  await expectExactValues(restored);
  const again = await souk(["restore", file, "--data", restored]);
  expect(again).toMatchObject({ code: 1, stderr: expect.stringContaining("not empty") });

  copyFileSync(join(data, "secrets.json"), join(restored, "secrets.json"));
  const server = await startLocalServer({ data: restored, port: 0 });
  onTestFinished(() => server.stop());
  // Starting has added no administrator and no samples.
  expect(existsSync(server.operatorKeyPath)).toBe(false);
  expect(await answersOf(server, data)).toEqual(answers);
  expect((await apiOf(server).get("/api/v1/offers", { "attr.frame_cm": 56 })).total).toBe(1);

  await server.fireCron();
  const { items } = await sampleApi(server, data, "buyer").call("listEvents");
  const matches = items.filter(({ type }) => type === "want.matched");
  expect(matches.map((event) => event.data.public_id)).toEqual(wanted);
  expect(matches[0].sequence).toBeGreaterThan(5000);
});

it("refuses a file that is cut short, foreign or from a later version, before it writes anything", async () => {
  const { lines, ...header } = readBackup(file);
  const packed = (head, rows) => gzipSync([JSON.stringify(head), ...rows].join("\n"));
  const whole = readFileSync(file);
  const faulty = [
    [whole.subarray(0, whole.length >> 1), "cut short"],
    [whole.subarray(0, -1), "cut short"],
    ["", /cut short|empty/],
    [packed(header, lines.slice(0, -1)), "damaged"],
    [gzipSync("sku,title"), "not a backup"],
    [packed({ ...header, migrations: [...header.migrations, "9999_later.sql"] }, lines), "Update Souk"],
  ];
  const path = join(home, "faulty.gz");
  for (const [content, complaint] of faulty) {
    writeFileSync(path, content);
    await expect(openBackup(path)).rejects.toThrow(complaint);
  }
  writeFileSync(path, whole.subarray(0, -100));
  expect((await souk(["restore", path, "--data", join(home, "untouched")])).code).toBe(1);
  expect(existsSync(join(home, "untouched"))).toBe(false);
});

it("keeps every statement within D1's limit", async () => {
  let longest = 0;
  for await (const sql of restoration(await openBackup(file)))
    longest = Math.max(longest, Buffer.byteLength(sql));
  expect(longest).toBeGreaterThan(50_000);
  expect(longest).toBeLessThan(100_000);
});

it("restores to a deployment and backs it up again, unchanged", async () => {
  const account = standInAccount();
  const remote = ["--remote", "--name", "market"];
  expect(await account.run(["restore", file, ...remote], { STAND_IN_REAL: "1" })).toMatchObject({ code: 0 });
  const again = await account.run(["restore", file, ...remote]);
  expect(again).toMatchObject({ code: 1, stderr: expect.stringContaining("not empty") });
  expect(await account.run(["backup", "copy.gz", ...remote])).toMatchObject({ code: 0 });
  const rowsIn = (path) =>
    readBackup(path).lines.filter((line) => !/^\["sqlite_sequence","(events|message|restored)/.test(line));
  expect(rowsIn(join(account.folder, "copy.gz"))).toEqual(rowsIn(file));
  expect(rowsIn(file).filter((line) => line.startsWith('["secret_marks"'))).not.toEqual([]);
});
