import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { expect, it, onTestFinished } from "vitest";
import { connectTo, controlWorker } from "../../src/cli/runner/control.ts";
import { migrate, statement } from "../../src/cli/runner/migrate.ts";
import { scratch } from "./support.ts";

it("applies each migration once, whole or not at all", async () => {
  const runtime = new Miniflare({ workers: [controlWorker()], cf: false });
  onTestFinished(() => runtime.dispose());
  const connection = connectTo(runtime);
  const column = async (sql) => (await connection.send([statement(sql)])).flat().flatMap(Object.values);
  const folder = scratch();
  const run = () => migrate(connection, folder);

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
