import { createHash } from "node:crypto";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { apiOf, approve, invite, newSellerKey, startServer } from "../cli/support.ts";
import { expectAccessible, launchBrowser, newStrictTab } from "./support.ts";

const PHONE = { width: 390, height: 844 };
const SMALLEST = { width: 320, height: 640 };
const DESKTOP = { width: 1280, height: 800 };
const MARKUP = `</script><script>document.title="run"</script><img src=x onerror=alert(1)><!--"'&amp;`;
const PHOTO = "https://photos.example/front.png";

let [server, browser, marked, plain] = [];

function watch(title, brand, amount, fields) {
  const price = { amount, currency: "USD" };
  return { sku: title, category: "watches", title, brand, price, location: { country: "CH" }, ...fields };
}

beforeAll(async () => {
  [server, browser] = await Promise.all([startServer(["--empty"]), launchBrowser()]);
  const seller = apiOf(server, await newSellerKey(server));
  const german = { location: { country: "DE" } };
  const offers = [
    ...Array.from({ length: 25 }, (_, number) =>
      watch(`Plain ${number}`, "Testmark", 100 + number, { model: "Plain" }),
    ),
    watch("Pilot in steel", "Harbour", 900, german),
    watch("Pilot in bronze", "Harbour", 1400.5, german),
    watch("Pilot in gold", "Harbour", 9000, german),
    watch("Pilot in euros", "Harbour", 0, { ...german, price: { amount: 800, currency: "EUR" } }),
    watch("Diver", "Harbour", 700),
  ];
  [plain] = (await seller.post("/api/v1/my/offers/batch", { offers, publish: true })).results;
  const fields = { sku: "marked", description: MARKUP, attributes: { engraving: MARKUP }, images: [PHOTO] };
  marked = await seller.post("/api/v1/my/offers", { ...watch(MARKUP, MARKUP, 5, fields), publish: true });
});

afterAll(() => Promise.all([browser?.close(), server?.stop()]));

async function open(path, options) {
  const { page } = await newStrictTab(browser, options);
  await page.goto(server.origin + path);
  return page;
}

async function follow(page, role, name) {
  await Promise.all([page.waitForEvent("load"), page.getByRole(role, { name }).click()]);
}

function titlesOn(page) {
  return page.getByRole("list", { name: "Offers" }).getByRole("link").allTextContents();
}

it.each([
  ["a desktop with script", { viewport: DESKTOP }],
  ["a phone without script", { viewport: PHONE, javaScriptEnabled: false }],
])("finds a watch by facets on %s", async (_name, options) => {
  const page = await open("/", options);
  await follow(page, "link", "Browse all 31 offers");
  // Opened once, the filters stay open until the visitor asks for the results.
  if (options.viewport === PHONE) await page.getByText("Filters", { exact: true }).click();
  for (const facet of ["Harbour 5", "Germany 4"]) await follow(page, "link", facet);
  await page.getByLabel("Price up to").fill("2000");
  await follow(page, "button", "Apply");
  if (options.viewport === PHONE) {
    await follow(page, "link", "Show 2 offers");
    expect(await page.getByRole("button", { name: "Apply" }).isVisible()).toBe(false);
  }
  await follow(page, "link", "Highest price");
  expect(await titlesOn(page)).toEqual(["Pilot in bronze", "Pilot in steel"]);

  await follow(page, "link", "Show them");
  expect(await titlesOn(page)).toEqual(["Pilot in euros"]);
  await page.goBack();
  await follow(page, "link", "Remove Country: Germany");
  expect(await titlesOn(page)).toEqual(["Pilot in bronze", "Pilot in steel", "Diver"]);

  await follow(page, "link", "Pilot in bronze");
  expect(await page.locator(".price").textContent()).toBe("$1,400.50");
  const [, data] = /offer: (\S+)$/.exec(await page.locator(".copyable code").textContent());
  expect(await (await fetch(data)).json()).toMatchObject({ title: "Pilot in bronze" });
});

it("pages through a sorted search from a link with stray parameters", async () => {
  const page = await open("/offers?utm_source=letter&limit=x&brand=Testmark&sort=price_asc&q=");
  const first = await titlesOn(page);
  await follow(page, "link", "Next");
  const all = Array.from({ length: 25 }, (_, number) => `Plain ${number}`);
  expect([...first, ...(await titlesOn(page))]).toEqual(all);
  await follow(page, "link", "Previous");
  expect(await titlesOn(page)).toEqual(first);
  await follow(page, "link", "Next");
  await follow(page, "link", "Highest price");
  expect((await titlesOn(page))[0]).toBe("Plain 24");
});

it("undoes what it read in the words, and shows prices in a chosen currency, without script", async () => {
  const date = new Date().toISOString().slice(0, 10);
  const operator = apiOf(server, server.operatorKey);
  const setRates = (rates) => operator.call("setCurrencyRates", { base: "USD", date, rates });
  await setRates({ EUR: "0.5" });
  onTestFinished(() => setRates({}));
  const page = await open("/offers", { javaScriptEnabled: false });
  await page.getByRole("searchbox").fill("bronze pilot under 1000");
  await follow(page, "button", "Search");
  await follow(page, "link", "Leave out “Price up to: $1,000”");
  await follow(page, "link", "Remove Case material: Bronze");
  expect(await page.getByRole("searchbox").inputValue()).toBe("pilot");
  await page.getByLabel("Show prices in").selectOption("EUR");
  await page.getByLabel("Price up to").fill("750");
  await follow(page, "button", "Apply");
  expect((await page.locator(".price").allTextContents()).sort()).toEqual([
    "$1,400.50 about €700",
    "$900 about €450",
  ]);
  await follow(page, "link", "Pilot in steel");
  expect(await page.locator(".price").textContent()).toBe("$900 about €450");
});

it("draws the price guide, which leads to the comparable offers", async () => {
  const page = await open(`/offers/${plain.public_id}`, { viewport: SMALLEST });
  const scale = page.getByRole("img", { name: /The middle half ask \$107 to \$118.*below the usual range/ });
  const [whole, label, own, usual] = await Promise.all(
    [scale, ...["text", "circle", "rect"].map((shape) => scale.locator(shape))].map((each) =>
      each.boundingBox(),
    ),
  );
  expect(own.x + own.width).toBeLessThan(usual.x);
  expect(label.x).toBeGreaterThanOrEqual(whole.x);
  await follow(page, "link", "See the comparable offers");
  await page.getByRole("heading", { name: "25 offers" }).waitFor();
});

it("works by keyboard alone", async () => {
  const page = await open("/", { permissions: ["clipboard-read", "clipboard-write"] });
  async function tabTo(role, name) {
    const target = page.getByRole(role, { name });
    for (let presses = 0; presses < 60; presses++) {
      await page.keyboard.press("Tab");
      if (await target.evaluate((element) => element === document.activeElement)) return;
    }
    throw new Error(`Tab never reached ${name}`);
  }
  const enter = () => Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
  await tabTo("searchbox", "Search offers");
  await page.keyboard.type("harbour");
  await enter();
  await tabTo("link", "Switzerland 1");
  await enter();
  await tabTo("link", "Skip to the results");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  expect(await page.locator(":focus").textContent()).toBe("Diver");
  await enter();
  await tabTo("button", "Copy the line for your AI");
  await page.keyboard.press("Enter");
  await page.getByText("Copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(page.url().split("/").at(-1));
});

it("shows a seller's markup as text, in structured data too", async () => {
  const page = await open(`/offers?${new URLSearchParams({ brand: MARKUP })}`);
  expect(await titlesOn(page)).toEqual([MARKUP]);
  expect(await page.locator(".chip").textContent()).toContain(MARKUP);
  await follow(page, "link", /^<\/script>/);
  expect(await page.title()).toBe(`${MARKUP} · Souk`);
  // The trail, title, brand, attribute and description.
  expect(await page.locator("main").getByText(MARKUP, { exact: true }).count()).toBe(5);
  expect(await page.locator("body script, img[src=x]").count()).toBe(0);
  expect(await page.getByAltText("Photo 1").getAttribute("referrerpolicy")).toBe("no-referrer");
  expect(JSON.parse(await page.locator('script[type="application/ld+json"]').textContent())).toMatchObject({
    "@type": "Product",
    name: MARKUP,
    description: MARKUP,
    brand: { name: MARKUP },
    image: [PHOTO],
    additionalProperty: [{ name: "engraving", value: MARKUP }],
    offers: { price: "5.00", priceCurrency: "USD" },
  });
});

describe.each(["light", "dark"])("in %s", (colorScheme) => {
  it.each([SMALLEST, DESKTOP])("every page is accessible and fits $width px", async (viewport) => {
    const { page } = await newStrictTab(browser, { colorScheme, viewport });
    const searches = [
      "",
      "?q=pilot&price_max=2000&filters=open",
      "?q=steel+pilot+zzzz",
      `?q=${"z".repeat(200)}&brand=Harbour&${"y".repeat(200)}=1`,
      "?price_max=cheap",
    ];
    const others = [
      "/",
      `/offers/${marked.public_id}`,
      `/offers/${plain.public_id}`,
      "/problems/insufficient_scope",
      "/nothing",
    ];
    for (const path of [...searches.map((search) => `/offers${search}`), ...others]) {
      await page.goto(server.origin + path);
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(viewport.width);
    }
  });

  it("the API reference is accessible, calls the API and asks no other host", async () => {
    const { page } = await newStrictTab(browser, { colorScheme });
    const origins = new Set();
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    await page.goto(`${server.origin}/docs`);
    await page.locator('.opblock-tag[data-tag="Search"]').getByRole("button").press("Enter");
    await page.getByRole("button", { name: "Read a public offer" }).press("Enter");
    await page.getByRole("button", { name: "Try it out" }).click();
    await page.getByPlaceholder("public_id").fill(marked.public_id);
    await page.getByRole("button", { name: "Execute" }).click();
    await page.locator(".live-responses-table").getByText("engraving").waitFor();
    expect([...origins]).toEqual([server.origin]);
    await expectAccessible(page);
  });
});

it("the API reference searches, links to an operation, and tries an activation from localhost", async () => {
  const public_id = await invite(server);
  const client_secret = "a".repeat(64);
  const token = await approve(server, public_id, createHash("sha256").update(client_secret).digest("hex"));
  const { page } = await newStrictTab(browser);
  await page.goto(`${server.origin.replace("127.0.0.1", "localhost")}/docs`);
  await page.getByLabel("Search the operations").fill("unicorns");
  await page.getByText("No operation has those words.").waitFor();
  expect(await page.locator(".opblock").count()).toBe(0);
  await page.getByLabel("Search the operations").fill("seller CONTEXT");
  await expect.poll(() => page.locator(".opblock-tag").count(), { timeout: 10_000 }).toBe(1);
  await page.locator(".opblock-summary-control").first().click();
  expect(new URL(page.url()).hash).toBe("#/Activation/readSellerActivationContext");
  await page.reload();

  await page.getByRole("button", { name: "Authorize", exact: true }).click();
  const boxes = page.locator(".auth-container");
  expect(await boxes.first().innerText()).toContain("A seller's or a buyer's key");
  await expect.poll(() => boxes.first().locator("input:focus").count()).toBe(1);
  expect((await boxes.first().boundingBox()).y).toBeGreaterThan(0);
  await boxes.last().locator("input").fill(token);
  await boxes.last().locator("button.authorize").click();
  await boxes.last().getByRole("button", { name: "Close" }).click();
  await page.getByRole("button", { name: "Try it out" }).click();
  await page.getByPlaceholder("public_id").fill(public_id);
  await page.locator(".body-param__text").fill(JSON.stringify({ client_secret }));
  await page.getByRole("button", { name: "Execute" }).click();
  await page.locator(".live-responses-table").getByText("context_hash").waitFor();
  await page.setViewportSize(SMALLEST);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(SMALLEST.width);
});
