import { fileAt } from "../../src/cli/import/file.ts";
import { Categories } from "../../src/market/categories/registry.ts";
import { openXlsx } from "../../src/market/import/formats/xlsx.ts";
import { readStock } from "../../src/market/import/read.ts";

async function draftsIn(file, { categories = [], ...options }) {
  const all = { currency: "USD", openWorkbook: openXlsx, ...options };
  const stock = await readStock(file, all, new Categories(categories));
  const drafts = [];
  for await (const batch of stock.batches()) drafts.push(...batch);
  return drafts.sort((a, b) => a.line - b.line);
}

export function draftsAt(path, options = {}) {
  return draftsIn(fileAt(path, options.encoding), options);
}

/** The drafts of a file with these lines, whose bytes come in small pieces. */
export function draftsOf(lines, options = {}) {
  const content = Buffer.from(lines.join("\n"));
  const size = Math.max(37, content.length >> 8);
  async function* bytes() {
    for (let at = 0; at < content.length; at += size) yield content.subarray(at, at + size);
  }
  return draftsIn({ name: "stock", bytes }, options);
}

/** Each row as `title, amount`, with `off` if it is not for sale, or as the reason for which it was rejected. */
export async function listed(lines, options = {}) {
  return (await draftsOf(lines, options)).map(({ offer, problems }) =>
    offer
      ? `${offer.title}, ${offer.price?.amount}${offer.available === false ? ", off" : ""}`
      : problems[0].code,
  );
}
