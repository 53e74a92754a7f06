// Plays wrangler and a Cloudflare account, which it keeps in the folder STAND_IN_ACCOUNT. Its answers follow wrangler
// 4.86's source. Miniflare does the work on a database, or with STAND_IN_REAL, which is far slower, wrangler --local.
import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { request } from "node:http";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { json } from "node:stream/consumers";

const args = process.argv.slice(2);
const command = args.slice(0, args[1] === "--config" ? 1 : 2).join(" ");
const configPath = args[args.indexOf("--config") + 1];
const config = JSON.parse(readFileSync(configPath, "utf8"));
const folder = process.env.STAND_IN_ACCOUNT;
const file = join(folder, "account.json");
const account = existsSync(file)
  ? JSON.parse(readFileSync(file, "utf8"))
  : { calls: [], databases: [], workers: {} };
account.calls.push(args);
process.on("exit", () => writeFileSync(file, JSON.stringify(account)));

function fail(message) {
  console.error(`✘ [ERROR] ${message}`);
  process.exit(1);
}

function worker() {
  account.workers[config.name] ??= { secrets: {}, vars: {} };
  return account.workers[config.name];
}

/** The test keeps the database open, since starting it would take most of each call. */
async function run(...statements) {
  const [{ database_id: id = "DB" }] = JSON.parse(readFileSync(configPath, "utf8")).d1_databases;
  const asked = request(process.env.STAND_IN_D1, { method: "POST" }).end(JSON.stringify({ id, statements }));
  const answer = await json((await once(asked, "response"))[0]);
  return answer.message ? fail(answer.message) : answer;
}

async function execute() {
  const text = args.find((arg) => arg.startsWith("--command="))?.slice("--command=".length);
  const split = (path) =>
    createRequire(import.meta.url)("wrangler").unstable_splitSqlQuery(readFileSync(path, "utf8"));
  const statements = text?.split(";\n") ?? split(args[args.indexOf("--file") + 1]);
  console.log(JSON.stringify(await run(...statements)));
}

async function migrate() {
  const migrations = config.d1_databases[0].migrations_dir;
  const [, { results }] = await run(
    "create table if not exists d1_migrations (id integer primary key autoincrement, name text unique, applied_at timestamp default current_timestamp not null)",
    "select name from d1_migrations",
  );
  for (const name of readdirSync(migrations).filter((file) => file.endsWith(".sql"))) {
    if (results.some((applied) => applied.name === name)) continue;
    await run(
      readFileSync(join(migrations, name), "utf8"),
      `insert into d1_migrations (name) values ('${name}')`,
    );
  }
}

function onDatabase(work) {
  if (args.includes("--remote")) {
    const id = config.d1_databases[0].database_id;
    if (!account.databases.some(({ uuid }) => uuid === id)) fail("The database is missing a database_id");
    // With no id, the first database is where `souk serve --data` looks for one.
    if (account.databases[0].uuid === id) {
      const d1_databases = [{ ...config.d1_databases[0], database_id: undefined }];
      writeFileSync(configPath, JSON.stringify({ ...config, d1_databases }));
    }
    mkdirSync(join(folder, "state"), { recursive: true });
    mkdirSync(join(dirname(configPath), ".wrangler"));
    symlinkSync(join(folder, "state"), join(dirname(configPath), ".wrangler", "state"));
  }
  if (!process.env.STAND_IN_REAL) return work();
  const real = createRequire(import.meta.url).resolve("wrangler");
  const local = [...args.filter((arg) => arg !== "--remote" && arg !== "--local"), "--local"];
  process.exitCode = spawnSync(process.execPath, [real, ...local], { stdio: "inherit" }).status ?? 1;
}

const COMMANDS = {
  "d1 list": () => console.log(JSON.stringify(account.databases, null, 2)),
  "d1 create"() {
    if (account.databases.some(({ name }) => name === args[2]))
      fail("A database with that name already exists");
    const jurisdiction = args[3] === "--jurisdiction" ? args[4] : null;
    account.databases.push({ uuid: randomUUID(), name: args[2], jurisdiction });
  },
  "d1 execute": () => onDatabase(execute),
  "d1 migrations": () => onDatabase(migrate),
  // Whatever the time, the past is the copy of `state` that a test left in `past`.
  async "d1 time-travel"() {
    await once(request(process.env.STAND_IN_D1, { method: "DELETE" }).end(), "response");
    rmSync(join(folder, "state"), { recursive: true });
    cpSync(join(folder, "past"), join(folder, "state"), { recursive: true });
  },
  "triggers deploy"() {
    if (!account.workers[config.name]) fail("This Worker does not exist on your account. [code: 10007]");
    worker().workers_dev = config.workers_dev;
    if (config.workers_dev)
      console.log(`Deployed ${config.name} triggers (0.52 sec)\n  https://${config.name}.ann.workers.dev`);
  },
  "secret list"() {
    if (!account.workers[config.name]) fail(`Worker "${config.name}" not found.`);
    console.log(JSON.stringify(Object.keys(worker().secrets).map((name) => ({ name, type: "secret_text" }))));
  },
  "deployments status": () =>
    console.log(JSON.stringify({ versions: [{ version_id: "latest", percentage: 100 }] })),
  "versions view"() {
    const { vars, secrets, config: deployed } = worker();
    const bindings = [
      ...Object.entries(vars).map(([name, text]) => ({ type: "plain_text", name, text })),
      ...Object.keys(secrets).map((name) => ({ type: "secret_text", name })),
      ...(deployed?.ratelimits ?? []).map((limiter) => ({ type: "ratelimit", ...limiter })),
    ];
    console.log(JSON.stringify({ resources: { bindings } }));
  },
  "secret bulk": () => Object.assign(worker().secrets, JSON.parse(readFileSync(0, "utf8"))),
  "deploy --dry-run": () => {},
  deploy: () =>
    Object.assign(worker(), { config, vars: { ...(config.keep_vars && worker().vars), ...config.vars } }),
};

// STAND_IN_FAILS is text in the arguments of the calls that are to fail.
if (process.env.STAND_IN_FAILS && args.join(" ").includes(process.env.STAND_IN_FAILS)) fail("fetch failed");
if (process.env.STAND_IN_WARNS) console.error(`▲ [WARNING] ${process.env.STAND_IN_WARNS}\n`);
(COMMANDS[command] ?? (() => fail(`Unknown command: ${command}`)))();
