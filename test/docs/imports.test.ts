import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, it } from "vitest";
import { root } from "../cli/support.ts";

const partsOf = (path) =>
  relative(root, path)
    .replace(/\.\w+$/, "")
    .split(sep);

/** Each import, types included, as one between two entries of the deepest folder that holds both files. */
const imports = readdirSync(join(root, "src"), { recursive: true })
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((file) => {
    const path = join(root, "src", file);
    return [...readFileSync(path, "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(([, specifier]) => {
      const [from, to] = [path, join(dirname(path), specifier)].map(partsOf);
      const depth = from.findIndex((part, at) => part !== to[at]);
      return { file, folder: from.slice(0, depth).join("/"), from: from[depth], to: to[depth] };
    });
  });

it.each(["identity", "market", "exchange"])("%s imports in the order that the docs give", (name) => {
  const page = readFileSync(join(root, "docs/architecture.md"), "utf8");
  const order = new RegExp(`^\\| \`${name}\` +\\| ([a-z, -]+), operations`, "m")
    .exec(page)[1]
    .split(", ")
    .concat("operations");
  const entries = readdirSync(join(root, "src", name)).map((entry) => entry.replace(".ts", ""));
  expect(order.toSorted()).toEqual(entries.toSorted());
  const inside = imports.filter(({ folder }) => folder === `src/${name}`);
  expect(inside.length).toBeGreaterThan(order.length);
  expect(inside.filter(({ from, to }) => order.indexOf(to) > order.indexOf(from))).toEqual([]);
});

it("no folder or file is in a cycle", () => {
  // Taking away the imports of whatever imports nothing more leaves only cycles, and what leads to them.
  let left = imports.filter(({ from }) => from);
  for (let count = Infinity; left.length < count; ) {
    count = left.length;
    const importing = new Set(left.map(({ folder, from }) => `${folder}/${from}`));
    left = left.filter(({ folder, to }) => importing.has(`${folder}/${to}`));
  }
  expect(left).toEqual([]);
});
