import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { apiOf, newSellerKey, startServer } from "../cli/support.ts";
import { expectAccessible, launchBrowser, newStrictTab } from "./support.ts";

const PHONE = { width: 390, height: 844 };
const DESKTOP = { width: 1280, height: 800 };
const MARKUP = `</script><script>document.title="run"</script><img src=x onerror=alert(1)><!--"'&amp;`;
const PHOTO = "https://photos.example/front.png";

let [server, browser, marked] = [];

function watch(title, brand, amount, fields) {
  const price = { amount, currency: "USD" };
  return { sku: title, category: "watches", title, brand, price, location: { country: "CH" }, ...fields };
}

beforeAll(async () => {
  [server, browser] = await Promise.all([startServer(["--empty"]), launchBrowser()]);
  const seller = apiOf(server, await newSellerKey(server));
  const german = { location: { country: "DE" } };
  const offers = [
    ...Array.from({ length: 25 }, (_, number) => watch(`Plain ${number}`, "Testmark", 100 + number)),
    watch("Pilot in steel", "Harbour", 900, german),
    watch("Pilot in bronze", "Harbour", 1400.5, german),
    watch("Pilot in gold", "Harbour", 9000, german),
    watch("Pilot in euros", "Harbour", 0, { ...german, price: { amount: 800, currency: "EUR" } }),
    watch("Diver", "Harbour", 700),
  ];
  await seller.post("/api/v1/my/offers/batch", { offers, publish: true });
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
  const showFilters = () => options.viewport === PHONE && page.getByText("Filters", { exact: true }).click();
  await follow(page, "link", "Browse all 31 offers");
  for (const facet of ["Harbour 5", "Germany 4"]) {
    await showFilters();
    await follow(page, "link", facet);
  }
  await showFilters();
  await page.getByLabel("Price up to").fill("2000");
  await follow(page, "button", "Apply");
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
  await follow(page, "link", "Next page");
  const all = Array.from({ length: 25 }, (_, number) => `Plain ${number}`);
  expect([...first, ...(await titlesOn(page))]).toEqual(all);
  await follow(page, "link", "Highest price");
  expect((await titlesOn(page))[0]).toBe("Plain 24");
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
  for (const link of ["Switzerland 1", "Diver"]) {
    await tabTo("link", link);
    await enter();
  }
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
  it.each([PHONE, DESKTOP])("every page is accessible and fits $width px", async (viewport) => {
    const { page } = await newStrictTab(browser, { colorScheme, viewport });
    const searches = ["", "?q=pilot&price_max=2000", "?q=zzzz", "?price_max=cheap"];
    const others = ["/", `/offers/${marked.public_id}`, "/problems/insufficient_scope", "/nothing"];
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
