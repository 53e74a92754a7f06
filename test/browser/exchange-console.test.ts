import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { signAcknowledgment, verifyDelivery } from "../../src/client/index.ts";
import { apiOf, launch, startServer } from "../cli/support.ts";
import { expectAccessible, launchBrowser, newStrictTab } from "./support.ts";

const MARKUP = `</title><img src=x onerror="throw 1"><script>throw 2</script> & 'co'`;
const SHARED_PAGES = ["Overview", "Activity", "Keys", "Statement", "Settings"];
const STORE_PAGES = ["Webhooks", "Domains", "Campaigns"];

let [server, browser, operator] = [];

beforeAll(async () => {
  server = await startServer(["--empty", "--no-address-checks"]);
  browser = await launchBrowser();
  operator = apiOf(server, server.operatorKey);
});

afterAll(() => Promise.all([browser?.close(), server?.stop()]));

async function newApp(role, name = `A ${role}`) {
  const app = await operator.call("createApp", { name, role });
  return { ...app, owner: apiOf(server, app.console_key), sandbox: apiOf(server, app.test_key) };
}

async function withLiveKey(app) {
  const { api_key } = await app.owner.call("createAccountKey", { environment: "live" });
  return { ...app, live: apiOf(server, api_key) };
}

async function report(api, domain) {
  const session_id = crypto.randomUUID();
  const task = { category: "Hiking boots", summary: "Waterproof hiking boots for long autumn walks." };
  await api.call("submitIntent", { session_id, task, country: "US" });
  return api.call("reportHandoff", { session_id, destination_url: `https://${domain}/boots` });
}

async function newPublisher() {
  const app = await newApp("publisher");
  await report(app.sandbox, "store.example");
  return withLiveKey(app);
}

async function acknowledge(api, receipt_id) {
  const { reference } = await api.call("getIntentContext", { receipt_id });
  await api.call("acknowledgeDelivery", signAcknowledgment(reference, await api.call("getReceiverConfig")));
}

async function admit({ id }, domain) {
  await operator.call("vouchForDomain", { id, domain, attestation: "The store in this test" });
  await operator.call("updateApp", { id, billing_status: "active" });
}

async function newStore(domain, name = "A store") {
  const app = await newApp("receiver", name);
  await acknowledge(app.sandbox, (await app.sandbox.call("sendTestDelivery")).receipt_id);
  await admit(app, domain);
  await app.owner.call("createCampaign", { name, price_cents: 50, monthly_budget_cents: 10_000 });
  return withLiveKey(app);
}

async function sell(publisher, store, domain) {
  const { handoff_id } = await report(publisher.live, domain);
  const { receipt_id } = await store.call("redeemHandoff", { handoff_id, order_id: "order-1" });
  await acknowledge(store, receipt_id);
  await store.call("reportDeliveryOutcome", { receipt_id, converted: true, order_value_cents: 12_900 });
  return { handoff_id, receipt_id };
}

/** A store's server, which fails until `isUp` is set. */
async function startWebhook(api) {
  const config = await api.call("getReceiverConfig");
  const webhook = { isUp: false };
  const listener = createServer(async (request, response) => {
    const { reference } = await verifyDelivery(
      { body: await text(request), headers: request.headers },
      config,
    );
    response.writeHead(webhook.isUp ? 200 : 503).end(JSON.stringify(signAcknowledgment(reference, config)));
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void listener.close());
  return Object.assign(webhook, { url: `http://127.0.0.1:${listener.address().port}/aix` });
}

/** What a person does and sees, by the words on the page. */
async function signIn(app, options) {
  const { page } = await newStrictTab(browser, options);
  const loading = (act) => Promise.all([page.waitForEvent("load"), act()]);
  const user = {
    page,
    loading,
    follow: (name) => loading(() => page.getByRole("link", { name, exact: true }).click()),
    press: (name) => loading(() => page.getByRole("button", { name, exact: true }).click()),
    type: (label, value) => page.getByLabel(label).fill(value),
    reads: () => page.locator("main").innerText(),
    toDo: () =>
      page
        .locator("li", { has: page.getByLabel("To do") })
        .locator("strong")
        .allInnerTexts(),
    charts: () =>
      page.locator("figure svg").evaluateAll((charts) => charts.map(({ ariaLabel }) => ariaLabel)),
    async download() {
      const [file] = await Promise.all([
        page.waitForEvent("download"),
        page.getByText("Download CSV").click(),
      ]);
      return text(await file.createReadStream());
    },
  };
  await page.goto(`${server.origin}/console`);
  await user.type("Key", app.console_key);
  await user.press("Sign in");
  return user;
}

/** A push ends after the page that began it has been sent. */
function reloadUntil(user, words) {
  return expect.poll(() => user.page.reload().then(user.reads), { timeout: 30_000 }).toContain(words);
}

describe("a store", () => {
  it("goes from a test delivery to a live campaign, and sees a sale on its chart", async () => {
    const store = await newApp("receiver");
    const [user, webhook] = await Promise.all([signIn(store), startWebhook(store.sandbox)]);
    expect(await user.toDo()).toEqual(["Take a test delivery", "Acknowledge it"]);

    await user.follow("Set a webhook and send one");
    await user.type("URL", webhook.url);
    await user.press("Save the webhook");
    await user.press("Send a test delivery");
    await reloadUntil(user, "HTTP 503");
    webhook.isUp = true;
    await user.press("Retry now");
    await reloadUntil(user, "Verified");
    await user.follow("See what comes next");
    expect(await user.page.locator(".badge").innerText()).toBe("Connected");
    expect(await user.toDo()).toHaveLength(4);

    await user.follow("Go to keys");
    await user.press("Issue a live key");
    const liveKey = await user.page.locator("[data-secret] code").innerText();
    await user.follow("Domains");
    await user.type(/^Domain$/, "outfitters.example");
    await user.press("Claim");
    const { token } = await store.owner.call("getAccountDomain", { domain: "outfitters.example" });
    expect(await user.reads()).toContain(token);

    await user.follow("Campaigns");
    await user.type("Name", "Boots");
    await user.type("Price for each delivery", "sixty cents");
    await user.type("Monthly budget", "300");
    await user.press("Create the campaign");
    expect(await user.reads()).toContain("Must be dollars");
    await user.type("Price for each delivery", "0.60");
    await user.press("Create the campaign");
    await user.follow("Overview");
    expect(await user.toDo()).toEqual(["Verify your domain", "Have billing turned on"]);
    await admit(store, "outfitters.example");
    await reloadUntil(user, "Nothing blocks paid deliveries");

    const { receipt_id } = await sell(await newPublisher(), apiOf(server, liveKey), "outfitters.example");
    await user.follow("Activity");
    await user.follow("7 days");
    expect(await user.charts()).toEqual([
      expect.stringContaining("Deliveries by day. The most was 1 on"),
      expect.stringContaining("Spend by day. The most was $0.60 on"),
      expect.stringContaining("Sales by day. The most was 1 on"),
      expect.stringContaining("Value of sales by day. The most was $129.00 on"),
    ]);
    expect(await user.page.locator(".chart.sales rect").count()).toBe(1);
    await user.follow("Test");
    expect(await user.charts()).toContain("Sales by day. There were none.");
    await user.follow("Campaigns");
    expect(await user.reads()).toContain("$0.60 of $300.00");
    await user.follow("Statement");
    expect(await user.download()).toContain(receipt_id);
  });

  it("edits and pauses a campaign, and is told what then blocks it", async () => {
    const user = await signIn(await newStore("paused.example", "Boots"));
    await user.follow("Campaigns");
    await user.follow("Boots");
    await user.type("Monthly budget", "0.25");
    await user.press("Save");
    await user.follow("Overview");
    expect(await user.reads()).toContain("Raise a budget");
    await user.follow("Go to campaigns");
    await user.press("Pause");
    expect(await user.page.locator(".badge").innerText()).toBe("Paused");
  });

  it("is Connected by the command on its checklist", async () => {
    const store = await newApp("receiver");
    const user = await signIn(store, { viewport: { width: 320, height: 800 } });
    expect(await user.page.evaluate("document.documentElement.scrollWidth")).toBe(320);
    const command = await user.page.locator(".checklist code").innerText();
    await launch("sh", ["-c", command], { env: { KEY: store.test_key } }).ended;
    await user.page.reload();
    expect(await user.page.locator(".badge").innerText()).toBe("Connected");
  });

  it("keeps both changes when it sends a campaign again after a conflict", async () => {
    const store = await newStore("conflict.example", "Boots");
    const [{ id }] = (await store.owner.call("listCampaigns")).items;
    const change = (terms) => store.owner.call("updateCampaign", { id, ...terms });
    await change({ categories: ["Boots", "Tents", "Socks"] });
    const user = await signIn(store);
    await user.follow("Campaigns");
    await user.follow("Boots");
    await user.type("Name", "Mine");
    await user.type("Monthly budget", "$1,000.50");
    await user.type("Categories", "Boots\nTents\nHats");
    await change({ name: "Theirs", price_cents: 75, categories: ["Boots", "Socks", "Gloves"] });
    await user.press("Save");
    expect(await user.reads()).toContain("Someone else set this to “Theirs”");
    await expectAccessible(user.page);

    // A refusal of any kind brings the form up to date.
    await user.type("Minimum quality", "high");
    await change({ price_cents: 80 });
    await user.press("Save");
    await user.type("Minimum quality", "50");
    await user.press("Save");
    expect(await store.owner.call("getCampaign", { id })).toMatchObject({
      name: "Mine",
      price_cents: 80,
      monthly_budget_cents: 100_050,
      categories: ["Boots", "Gloves", "Hats"],
      min_quality: 50,
    });
    expect(await user.reads()).toContain("The campaign is saved");
    await user.page.reload();
    expect(await user.reads()).not.toContain("The campaign is saved");
  });

  it("is advised to rotate its secret when it revokes a key, and does", async () => {
    const store = await newApp("receiver");
    const { receiver_secret } = await store.sandbox.call("getReceiverConfig");
    const user = await signIn(store);
    await user.follow("Keys");
    await user.page.getByText("Revoke", { exact: true }).click();
    await user.press("Revoke for good");
    expect(await user.reads()).toContain("rotate that secret too");
    await user.page.getByText("Rotate the test secret").click();
    await user.press("Replace the test secret now");
    await user.press("Issue a test key");
    const fresh = apiOf(server, await user.page.locator("[data-secret] code").innerText());
    expect((await fresh.call("getReceiverConfig")).receiver_secret).not.toBe(receiver_secret);
    await expect(store.sandbox.call("getReceiverConfig")).rejects.toMatchObject({ status: 401 });
  });
});

describe("a publisher", () => {
  it("is Connected by the commands on its checklist", async () => {
    const app = await newApp("publisher");
    const user = await signIn(app);
    for (const command of await user.page.locator(".checklist code").allInnerTexts())
      await launch("sh", ["-c", command], { env: { KEY: app.test_key, no_proxy: "*" } }).ended;
    await user.page.reload();
    expect(await user.toDo()).toEqual(["Issue a live key"]);
  });

  it("sees its earnings, and no receipt or store page", async () => {
    const [publisher, store] = await Promise.all([newPublisher(), newStore("private.example")]);
    const { handoff_id, receipt_id } = await sell(publisher, store.live, "private.example");
    const user = await signIn(publisher);
    expect(await user.charts()).toContainEqual(
      expect.stringContaining("Earnings by day. The most was $0.35"),
    );
    expect(await user.page.locator(".console-links a").allInnerTexts()).toEqual(SHARED_PAGES);
    for (const name of SHARED_PAGES) {
      await user.follow(name);
      expect(await user.page.content()).not.toContain(receipt_id);
      await expectAccessible(user.page);
    }
    await user.follow("Statement");
    const csv = await user.download();
    expect(csv).toContain(handoff_id);
    expect(csv).not.toContain(receipt_id);
    const file = await user.page.request.get(`${server.origin}/console/app/statement.csv`);
    expect(file.headers()).toMatchObject({
      "cache-control": "no-store",
      "content-type": "text/csv; charset=utf-8",
    });
    for (const name of STORE_PAGES)
      expect((await user.page.goto(`${server.origin}/console/app/${name.toLowerCase()}`)).status()).toBe(403);
  });
});

describe("every page", () => {
  it.each([
    ["light", 1280],
    ["dark", 320],
  ])("is accessible in %s at %i px, and shows markup in names as text", async (colorScheme, width) => {
    const domain = `${colorScheme}.example`;
    const [publisher, store] = await Promise.all([newPublisher(), newStore(domain, MARKUP)]);
    await sell(publisher, store.live, domain);
    await store.owner.call("addDomain", { domain: `pending-${domain}` });
    const { page, follow, type, press } = await signIn(store, {
      colorScheme,
      viewport: { width, height: 800 },
    });
    expect(await page.locator("h1").innerText()).toBe(MARKUP);
    for (const name of [...SHARED_PAGES, ...STORE_PAGES, MARKUP]) {
      await follow(name);
      await expectAccessible(page);
      expect(await page.locator("main :is(img, script)").count()).toBe(0);
      expect(await page.evaluate("document.documentElement.scrollWidth"), name).toBe(width);
    }
    expect(await page.title()).toBe(`${MARKUP} · Souk`);
    expect(await page.getByLabel("Name").inputValue()).toBe(MARKUP);

    await follow("Try a request");
    await type("What a shopper says", "I need a rain jacket");
    await press("Try it");
    expect(await page.locator("tbody").innerText()).toContain(MARKUP);
    expect(page.url()).toBe(`${server.origin}/console/app/campaigns/try`);
    await expectAccessible(page);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
  });

  it("works by keyboard alone", async () => {
    const { page, loading, reads } = await signIn(await newApp("receiver"));
    async function tabTo(target) {
      const stops = await page.locator("a, button, input, select, summary").count();
      for (let stop = 0; stop < stops; stop++) {
        await page.keyboard.press("Tab");
        if (await target.evaluate((element) => element === document.activeElement)) return;
      }
      throw new Error(`Tab does not reach ${target}`);
    }
    const enter = () => loading(() => page.keyboard.press("Enter"));
    await expectAccessible(page);
    await tabTo(page.getByRole("link", { name: "Settings" }));
    await enter();
    await tabTo(page.getByLabel("Name"));
    await page.keyboard.type("Typed Outfitters");
    await enter();
    await tabTo(page.getByRole("link", { name: "Overview" }));
    await enter();
    expect(await page.locator("h1").innerText()).toBe("Typed Outfitters");
    await tabTo(page.getByRole("link", { name: "Set a webhook and send one" }));
    await enter();
    await tabTo(page.getByRole("button", { name: "Send a test delivery" }));
    await enter();
    expect(await reads()).toContain("Pending");
  });
});
