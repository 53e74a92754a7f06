import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { root } from "../cli/support.ts";

const inDocs = readdirSync(join(root, "docs"), { recursive: true }).filter((name) => name.endsWith(".md"));
const pages = ["README.md", "CHANGELOG.md", ...inDocs.map((name) => join("docs", name))];

const proseOf = (path) => readFileSync(path, "utf8").replace(/^```.*?^```$/gms, "");

function anchorsOf(path) {
  return [...proseOf(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

it.each(pages)("every link in %s leads to a file and a heading that exist", (page) => {
  const path = join(root, page);
  const broken = [...proseOf(path).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, file, anchor]) => {
      const target = file ? join(dirname(path), file) : path;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
