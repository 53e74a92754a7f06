import { expect, test } from "vitest";
import { OFFERS_PER_BLOCK } from "../../src/market/catalog/blocks.ts";
import { newAdministrator, newSeller } from "../support/actors.ts";
import { ORIGIN, ok, send, usageOf, verdict } from "../support/http.ts";
import { publish, publishMany } from "../support/offers.ts";

const BROWSER = { headers: { Accept: "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8" } };

function locationsIn({ text }) {
  return [...text.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => url);
}

test("an empty market says so, and still has a sitemap", async () => {
  expect((await send("GET", "/offers")).text).toContain("Nothing is on offer yet");
  const [sitemap] = locationsIn(await send("GET", "/sitemap.xml"));
  expect(locationsIn(await send("GET", sitemap))).toContain(`${ORIGIN}/offers`);
});

test.each(["/", "/problems/not_found"])("%s is a page for a browser, and text for others", async (path) => {
  const page = await send("GET", path, BROWSER);
  expect([page.status, page.headers.get("Vary")]).toEqual([200, "Accept"]);
  expect(page.headers.get("Content-Type")).toContain("text/html");
  for (const Accept of ["*/*", "application/json", "text/markdown, text/html;q=0.5"]) {
    const { status, headers } = await send("GET", path, { headers: { Accept } });
    expect([status, headers.get("Vary")]).toEqual([200, "Accept"]);
    expect(headers.get("Content-Type"), Accept).toMatch(/^text\/(plain|markdown)/);
  }
});

test("a browser gets a page at an unknown path, but not at an API's", async () => {
  for (const path of ["/nothing", "/problems/constructor", "/offers/nothing"]) {
    const { status, text } = await send("GET", path, BROWSER);
    expect([status, text.slice(0, 15)], path).toEqual([404, "<!doctype html>"]);
  }
  expect(verdict(await send("GET", "/api/v1/nothing", BROWSER))).toBe("404 not_found");
  expect(verdict(await send("GET", "/nothing"))).toBe("404 not_found");
});

test("only the API reference may call the API, and no page runs inline script or eval", async () => {
  const policyOf = async (path) => (await send("GET", path)).headers.get("Content-Security-Policy");
  expect(await policyOf("/offers")).not.toMatch(/connect-src|unsafe/);
  expect(await policyOf("/docs")).toContain("connect-src 'self'");
  expect(await policyOf("/docs")).not.toMatch(/https:|unsafe/);
});

test("a page that calls no operation is rate limited too", async () => {
  const address = "192.0.2.7";
  const PER_MINUTE_600 = { limit: async ({ key }) => ({ success: !key.includes(address) }) };
  const options = { headers: { "CF-Connecting-IP": address }, settings: { PER_MINUTE_600 } };
  const { status, headers } = await send("GET", "/docs", options);
  expect([status, headers.get("Retry-After")]).toEqual([429, "60"]);
});

test("robots.txt leads to every public offer and no other, a block at a time", async () => {
  const seller = await newSeller(await newAdministrator());
  const sold = await publish(seller);
  await ok(seller, "markOfferSold", { public_id: sold.public_id });
  const ids = await publishMany(seller, Array(OFFERS_PER_BLOCK + 1).fill({}));

  const { text: robots } = await send("GET", "/robots.txt");
  expect(robots).toContain("Disallow: /console\nDisallow: /account\nDisallow: /h/\n");
  const index = await send("GET", /^Sitemap: (.+)$/m.exec(robots)[1]);
  const sitemaps = await Promise.all(locationsIn(index).map((url) => send("GET", url)));
  const listed = sitemaps.flatMap(locationsIn).filter((url) => url.includes("/offers/"));
  expect(listed.toSorted()).toEqual(ids.map((id) => `${ORIGIN}/offers/${id}`).toSorted());
  expect(usageOf(index).read).toBeLessThan(10);
  expect(usageOf(sitemaps[1]).read).toBeLessThan(10);
  expect(verdict(await send("GET", "/offers.xml?block=3"))).toBe("404 not_found");
  expect((await send("GET", listed[0])).status).toBe(200);
  expect((await send("GET", `/offers/${sold.public_id}`)).status).toBe(404);
});
