import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { expect, it, onTestFinished } from "vitest";
import { migrate } from "../../src/cli/runner/migrate.ts";
import { Connection } from "../../src/core/database/connection.ts";
import { scratch } from "./support.ts";

it("applies each migration once, whole or not at all", async () => {
  const runtime = new Miniflare({
    modules: true,
    script: "export default {}",
    d1Databases: ["DB"],
    cf: false,
  });
  onTestFinished(() => runtime.dispose());
  const database = await runtime.getD1Database("DB");
  const column = async (sql) => (await database.prepare(sql).raw()).flat();
  const folder = scratch();
  const run = () => migrate(new Connection(database), folder);

  writeFileSync(
    join(folder, "0000_a.sql"),
    "create table notes (body text);\ninsert into notes values ('a;');",
  );
  writeFileSync(
    join(folder, "0001_b.sql"),
    "insert into notes values ('b');\ninsert into absent values (1);",
  );
  await expect(run()).rejects.toThrow("0001_b.sql failed");
  expect(await column("select body from notes")).toEqual(["a;"]);

  writeFileSync(join(folder, "0001_b.sql"), "insert into notes values ('b');");
  await run();
  await run();
  expect(await column("select body from notes")).toEqual(["a;", "b"]);
  expect(await column("select name from d1_migrations order by id")).toEqual(["0000_a.sql", "0001_b.sql"]);

  rmSync(join(folder, "0001_b.sql"));
  await expect(run()).rejects.toThrow("which this version of Souk lacks");
});
