import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { startServer } from "../cli/support.ts";
import { newPublisher, newStore, reportHandoff } from "./apps.ts";
import { launchBrowser, newTab, startSite } from "./support.ts";

/** Souk takes a quicker click for a machine's. */
const READING_TIME_MS = 1000;
const PAGE = "/boots?q=a%20b+c&flag&note=%22%3E%3Cb%3E&x=1'2";
const AS_PARSED = PAGE.replace("'", "%27");
const RECEIPT = /^aindeliv_[0-9a-f]{32}$/;

let [server, browser, site, publisher, store] = [];

/** The assistant's chat, a store page with the tag, and one without. */
function render({ pathname, searchParams }) {
  if (pathname === "/chat") return `<a href="${searchParams.get("link")}">See the boots</a>`;
  if (pathname === "/deferred") {
    return `<script src="${server.origin}/aix-tag.js" async></script><h1>Store</h1>
      <script>arrivals = []</script><script ${searchParams.get("as")} src="/listener.js"></script>`;
  }
  if (pathname === "/untagged") return "<h1>Store</h1>";
  return `<script src="${server.origin}/aix-tag.js?ver=6.4" async></script><h1>Store</h1>
    <script>arrivals = []; addEventListener("aix:arrival", (event) => arrivals.push(event.detail))</script>`;
}

const report = (api, page) => reportHandoff(api, site.origin + page);

async function newHandoff(page = PAGE) {
  const handoff = await report(publisher.live, page);
  expect(handoff.status).toBe("delivers_on_click");
  await sleep(READING_TIME_MS);
  return handoff;
}

async function clickInChat(page, link) {
  await page.goto(`${site.origin}/chat?${new URLSearchParams({ link })}`);
  await page.click("a");
  await page.waitForURL(({ origin, pathname }) => origin === site.origin && pathname !== "/chat");
}

async function deliveryCount() {
  return (await store.get("/api/aix/deliveries", { limit: 100 })).deliveries.length;
}

/** The tag has told the page of a receipt that the store can read, and left the address as the store wrote it. */
async function expectArrival({ page, context, errors }, address = AS_PARSED) {
  await page.waitForFunction("arrivals.length > 0");
  const [cookie] = await context.cookies(site.origin);
  expect(cookie).toMatchObject({ name: "aix_receipt", path: "/", value: expect.stringMatching(RECEIPT) });
  expect(await page.evaluate("arrivals")).toEqual([{ receipt_id: cookie.value }]);
  expect((await store.get(`/api/aix/deliveries/${cookie.value}`)).brief).toContain("hiking boots");
  expect(await page.evaluate("location.href")).toBe(site.origin + address);
  expect(errors).toEqual([]);
}

beforeAll(async () => {
  server = await startServer(["--empty", "--no-address-checks"]);
  [browser, site] = await Promise.all([launchBrowser(), startSite(render)]);
  [publisher, store] = await Promise.all([newPublisher(server), newStore(server)]);
});

afterAll(() => Promise.all([browser?.close(), site?.stop(), server?.stop()]));

describe("the link", () => {
  it("lands on the store with a receipt, and Back returns to the chat", async () => {
    const [{ page }, { handoff_url }] = await Promise.all([newTab(browser), newHandoff("/untagged?a=1#top")]);
    await clickInChat(page, `${handoff_url}?utm_source=chat`);
    const receipt = new URL(page.url()).searchParams.get("aix_receipt");
    expect(receipt).toMatch(RECEIPT);
    expect(page.url()).toBe(`${site.origin}/untagged?a=1&aix_receipt=${receipt}#top`);
    expect(site.requests.find(({ url }) => url.includes(receipt)).headers.referer).toBe(`${server.origin}/`);

    await page.goBack();
    expect(new URL(page.url()).pathname).toBe("/chat");
  });

  it("takes a shopper with scripts off to the landing URL, and Back returns to the chat", async () => {
    const [{ page }, handoff] = await Promise.all([
      newTab(browser, { javaScriptEnabled: false }),
      newHandoff(),
    ]);
    const before = await deliveryCount();
    await clickInChat(page, handoff.handoff_url);
    expect(page.url()).toBe(new URL(handoff.landing_url).href);
    expect(await deliveryCount()).toBe(before);

    await page.goBack();
    expect(new URL(page.url()).pathname).toBe("/chat");
  });

  it.each([
    ["is refused", (route) => route.fulfill({ status: 503, json: { error: "unavailable" } })],
    ["is cut off", (route) => route.abort()],
    ["is never answered", () => {}],
  ])("leaves the claim to the tag when its POST %s", async (_, interfere) => {
    const [tab, { handoff_url, handoff_id }] = await Promise.all([newTab(browser), newHandoff()]);
    await tab.page.route(handoff_url, (route) =>
      route.request().method() === "POST" ? interfere(route) : route.continue(),
    );
    await clickInChat(tab.page, handoff_url);
    await expectArrival(tab);
    expect(site.requests.map(({ url }) => url)).toContain(`${AS_PARSED}&aix=${handoff_id}`);
  });

  it("ends the handoff for a browser with Global Privacy Control", async () => {
    const [{ page }, { handoff_url, handoff_id }] = await Promise.all([
      newTab(browser, { extraHTTPHeaders: { "Sec-GPC": "1" } }),
      newHandoff("/untagged"),
    ]);
    await clickInChat(page, handoff_url);
    expect(page.url()).toBe(`${site.origin}/untagged`);
    expect((await store.post(`/api/aix/handoffs/${handoff_id}/redeem`)).reason).toBe("privacy_signal");
  });

  it("explains a link that was cut short", async () => {
    const { page } = await newTab(browser);
    await page.goto(`${server.origin}/h/aixho_12`);
    expect(await page.textContent("h1")).toBe("This link does not work");
  });

  it("shows a sandbox link's test page", async () => {
    const [{ page }, { handoff_url }] = await Promise.all([newTab(browser), report(publisher.sandbox, PAGE)]);
    await page.goto(handoff_url);
    expect(await page.textContent("h1")).toBe("This is a test link");
    expect(await page.textContent("a")).toBe(site.origin + AS_PARSED);
  });
});

describe("the tag", () => {
  it("announces the receipt that the link brought", async () => {
    const [tab, { handoff_url }] = await Promise.all([newTab(browser), newHandoff(`${PAGE}#reviews`)]);
    await clickInChat(tab.page, handoff_url);
    await expectArrival(tab, `${AS_PARSED}#reviews`);
  });

  it("claims an `aix` once, with no preflight", async () => {
    const [tab, { landing_url }] = await Promise.all([newTab(browser), newHandoff("/boots")]);
    const before = await deliveryCount();
    for (const _visit of ["first", "again"]) {
      await tab.page.goto(landing_url);
      await expectArrival(tab, "/boots");
    }
    expect(await deliveryCount()).toBe(before + 1);
    expect(server.output.stdout).toContain('"method":"POST"');
    expect(server.output.stdout).not.toContain('"method":"OPTIONS"');
  });

  it.each(["defer", "type=module"])("waits for a listener in a script with %s", async (as) => {
    const address = `/deferred?${new URLSearchParams({ as })}`;
    const [tab, { landing_url }] = await Promise.all([newTab(browser), newHandoff(address)]);
    // The listener's script comes only once the tag has its receipt.
    await tab.page.route("**/listener.js", async (route) => {
      await expect.poll(() => tab.context.cookies(site.origin), { timeout: 20_000 }).toHaveLength(1);
      const body = 'addEventListener("aix:arrival", (event) => arrivals.push(event.detail))';
      await route.fulfill({ contentType: "text/javascript", body });
    });
    await tab.page.goto(landing_url);
    await expectArrival(tab, address);
  });

  it("leaves alone a value that is no id", async () => {
    const { page, context } = await newTab(browser);
    const address = `${site.origin}/boots?aix=en-provence&aix_receipt=aindeliv_${"0".repeat(32)};Path=/x`;
    await page.goto(address);
    expect(await page.evaluate("[location.href, arrivals]")).toEqual([address, []]);
    expect(await context.cookies()).toEqual([]);
  });

  it("does not disturb the page when Souk cannot be reached", async () => {
    const { page, errors } = await newTab(browser);
    await page.route("**/api/aix/landing", (route) => route.abort());
    await page.goto(`${site.origin}/boots?aix=aixho_${"0".repeat(32)}`, { waitUntil: "networkidle" });
    expect(await page.evaluate("[location.search, document.cookie, arrivals]")).toEqual(["", "", []]);
    expect(errors).toEqual([]);
  });
});
