import { z } from "zod";
import { query } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { countBlocks, OFFERS_PER_BLOCK, readBlock } from "../../market/catalog/blocks.ts";
import { cachedFor } from "../../market/offers/caching.ts";
import { PLAIN_TEXT, publicDocument } from "./document.ts";

const CLOSED_PATHS = ["/console", "/account", "/h/"];
const STANDING_PAGES = ["/", "/offers", "/docs"];

const sitemap = {
  ...publicDocument,
  output: z.string(),
  http: { mediaType: "application/xml; charset=utf-8" },
  cache: cachedFor(publicDocument.cache.seconds),
} as const;

/** Entries hold only the origin, ids and times, so there is nothing to escape. */
function toXml(root: string, entries: readonly string[]): string {
  const start = `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`;
  return ['<?xml version="1.0" encoding="UTF-8"?>', start, ...entries, `</${root}>\n`].join("\n");
}

export const getRobots = query({
  ...publicDocument,
  id: "getRobots",
  path: "/robots.txt",
  summary: "Read the rules for crawlers",
  description: "Keeps crawlers out of the consoles and shoppers' links, and names the sitemap.",
  output: z.string(),
  http: { mediaType: PLAIN_TEXT },
  async run({ config }) {
    const rules = CLOSED_PATHS.map((path) => `Disallow: ${path}\n`).join("");
    return `User-agent: *\n${rules}\nSitemap: ${config.origin}/sitemap.xml\n`;
  },
});

export const getSitemapIndex = query({
  ...sitemap,
  id: "getSitemapIndex",
  path: "/sitemap.xml",
  summary: "List the sitemaps",
  description: "Together they name the page of every public offer.",
  async run(context) {
    const entries = Array.from(
      { length: await countBlocks(context) },
      (_, before) => `<sitemap><loc>${context.config.origin}/offers.xml?block=${before + 1}</loc></sitemap>`,
    );
    return toXml("sitemapindex", entries);
  },
});

export const getSitemap = query({
  ...sitemap,
  id: "getSitemap",
  // At the root, since a sitemap may name only pages at or below its own folder.
  path: "/offers.xml",
  summary: "Read one sitemap",
  description: `The pages of up to ${OFFERS_PER_BLOCK} public offers.`,
  input: z.strictObject({
    block: z.int().min(1).default(1).meta({ description: "As /sitemap.xml gives it" }),
  }),
  problems: ["not_found"],
  async run(context, { block }) {
    const { origin } = context.config;
    const [blocks, offers] = await Promise.all([countBlocks(context), readBlock(context, block)]);
    if (block > blocks) throw new Problem("not_found");
    return toXml("urlset", [
      ...(block === 1 ? STANDING_PAGES : []).map((path) => `<url><loc>${origin}${path}</loc></url>`),
      ...offers.map(
        ({ public_id, updated_at }) =>
          `<url><loc>${origin}/offers/${public_id}</loc><lastmod>${updated_at}</lastmod></url>`,
      ),
    ]);
  },
});
