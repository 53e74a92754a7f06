import { beforeAll, describe, expect, it } from "vitest";
import { newAdministrator } from "../support/actors.ts";
import { DAY_MS, SECOND_MS, travel } from "../support/clock.ts";
import { dumpTables } from "../support/database.ts";
import { newHandoff, newPublisher, newStore } from "../support/exchange.ts";
import { ORIGIN, ok, send, verdict } from "../support/http.ts";

const NAVIGATION = {
  "User-Agent": "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0",
  "Sec-Fetch-Mode": "navigate",
  "Sec-Fetch-Dest": "document",
};

const NO_CLICKS = [
  ["an HTTP library", "GET", { "User-Agent": "curl/8.5.0" }],
  ["a HEAD", "HEAD", { "User-Agent": NAVIGATION["User-Agent"], Accept: "text/html" }],
  ["a crawler", "GET", { ...NAVIGATION, "User-Agent": "Mozilla/5.0 (compatible; Googlebot/2.1)" }],
  ["a prefetch", "GET", { ...NAVIGATION, "Sec-Purpose": "prefetch;prerender" }],
  ["a frame", "GET", { ...NAVIGATION, "Sec-Fetch-Dest": "iframe" }],
  ["an image", "GET", { ...NAVIGATION, "Sec-Fetch-Mode": "no-cors", "Sec-Fetch-Dest": "image" }],
];

const DECLINING = { ...NAVIGATION, "Sec-GPC": "1" };

let [publisher, store] = [];

beforeAll(async () => {
  const admin = await newAdministrator();
  [publisher, store] = await Promise.all([newPublisher(admin), newStore(admin)]);
});

const open = (url) => send("GET", url, { headers: NAVIGATION });
const redirectOf = ({ status, headers }) => [status, headers.get("Location")];
const plainPageOf = ({ landing_url, aix_param }) => landing_url.replace(new RegExp(`[?&]${aix_param}`), "");

describe("the link", () => {
  it("gives a person a page that is never kept and passes on no id", async () => {
    const { handoff_url, landing_url } = await newHandoff(publisher, store);
    const { status, headers, text } = await open(`${handoff_url}?utm_source=chat&fbclid=1&fbclid=2`);
    expect(status).toBe(200);
    expect(text).toContain(`<a href="${landing_url.replace("&", "&amp;")}">`);
    expect(headers.get("Cache-Control")).toBe("no-store");
    expect(headers.get("Referrer-Policy")).toBe("strict-origin");
    expect(headers.get("Content-Security-Policy")).toMatch(/^default-src 'none'.*frame-ancestors 'none'$/);
  });

  it.each(NO_CLICKS)("sends %s to the plain store page", async (_, method, headers) => {
    const handoff = await newHandoff(publisher, store);
    const answer = await send(method, handoff.handoff_url, { headers });
    expect(redirectOf(answer)).toEqual([302, plainPageOf(handoff)]);
    expect(answer.headers.get("Cache-Control")).toBe("no-store");
  });

  it("changes no table however often it is fetched, and still delivers", async () => {
    const { handoff_url } = await newHandoff(publisher, store);
    travel(2 * SECOND_MS);
    const before = await dumpTables();
    const fetches = [...NO_CLICKS, ["", "GET", NAVIGATION], ["", "HEAD", NAVIGATION], ["", "GET", DECLINING]];
    for (let round = 0; round < 5; round++) {
      await Promise.all(fetches.map(([, method, headers]) => send(method, handoff_url, { headers })));
    }
    expect(await dumpTables()).toEqual(before);
    const click = await send("POST", handoff_url, { headers: { "User-Agent": NAVIGATION["User-Agent"] } });
    expect(click.body.url).toContain("aix_receipt=");
  });

  it("keeps a URL's markup as text", async () => {
    const destination_url = `https://${store.domain}/støvler?a="><script>&lt;b=1#'><b>`;
    const { handoff_url } = await newHandoff(publisher, store, { handoff: { destination_url } });
    const { text } = await open(handoff_url);
    expect(text).toContain("/st%C3%B8vler?a=%22%3E%3Cscript%3E&amp;lt;b=1&amp;aix=");
    expect(text).toContain('#&#39;%3E%3Cb%3E"');
    expect(redirectOf(await send("GET", handoff_url))).toEqual([302, new URL(destination_url).href]);
  });

  it.each([
    ["deletion", ({ session_id }) => ok(publisher.live, "deleteSession", { session_id })],
    ["expiry", () => travel(DAY_MS + SECOND_MS)],
  ])("leads to the store's home page after %s", async (_, end) => {
    const handoff = await newHandoff(publisher, store);
    await end(handoff);
    expect(redirectOf(await open(handoff.handoff_url))).toEqual([302, `https://${store.domain}/`]);
  });

  it("is ended by Global Privacy Control, through a page that gives the store no id", async () => {
    const handoff = await newHandoff(publisher, store);
    const { handoff_url, handoff_id } = handoff;
    const { text } = await send("GET", handoff_url, { headers: DECLINING });
    expect(text).toContain(`<a href="${plainPageOf(handoff)}">`);
    expect(text).not.toContain(handoff_id);
    expect((await send("POST", handoff_url, { headers: DECLINING })).body.url).toBe(plainPageOf(handoff));
    expect((await ok(store.live, "redeemHandoff", { handoff_id })).reason).toBe("privacy_signal");
  });

  const browse = (url) => send("GET", url, { headers: { ...NAVIGATION, Accept: "text/html,*/*;q=0.8" } });

  it.each(["/h/aixho_12", "/h/%E0%A4", `/h/aixho_${"0".repeat(32)}`])(
    "tells a person in words that %s is damaged",
    async (url) => {
      const { status, headers, text } = await browse(url);
      expect([status, headers.get("Content-Type")]).toEqual([404, expect.stringContaining("text/html")]);
      expect(text).toContain("<h1>This link does not work</h1>");
    },
  );

  it.each([").", "%20thanks", "&utm_source=chat"])("still works with %j after it", async (extra) => {
    const { handoff_url, handoff_id } = await newHandoff(publisher, store);
    expect(redirectOf(await browse(handoff_url + extra))).toEqual([302, `/h/${handoff_id}`]);
  });

  it("does not know a made-up id", async () => {
    expect(verdict(await open(`/h/aixho_${"0".repeat(32)}`))).toBe("404 not_found");
  });
});

it("serves the tag to any site, for anyone to keep", async () => {
  const { status, headers, text } = await send("GET", "/aix-tag.js?ver=6.4");
  expect(status).toBe(200);
  expect(headers.get("Content-Type")).toBe("text/javascript; charset=utf-8");
  expect(headers.get("Cache-Control")).toBe("public, max-age=3600");
  expect(text).toContain(`"${ORIGIN}/api/aix/landing"`);
});
