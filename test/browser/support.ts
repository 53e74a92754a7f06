import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";

const PROGRAM_NAMES = ["chromium", "chromium-browser", "google-chrome"];

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = PROGRAM_NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM_PATH || candidates.find(existsSync);
  if (!path) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM_PATH to the program.");
  return path;
}

/** Headless Chromium, which can reach this machine and no other. */
export function launchBrowser() {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      "--disable-quic",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    ],
  });
}

/**
 * A tab in a profile of its own, closed when the test ends. It has an ordinary user agent, since Souk takes a
 * headless one for a bot. `errors` collects what the page's scripts throw.
 */
export async function newTab(browser, options = {}) {
  const userAgent = `Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${browser.version()} Safari/537.36`;
  const context = await browser.newContext({ userAgent, ...options });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  return { page, context, errors };
}

/** A tab for Souk's own pages. The test fails if a script throws or the Content-Security-Policy blocks anything. */
export async function newStrictTab(browser, options = {}) {
  const tab = await newTab(browser, options);
  tab.page.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) tab.errors.push(message.text());
  });
  onTestFinished(() => expect(tab.errors).toEqual([]));
  return tab;
}

/** Fails on what axe rates serious or critical. The tab must run script; axe is evaluated, so the policy stays on. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  // Preloading would fetch the stylesheets again, which the policy forbids.
  const { violations } = await page.evaluate(() =>
    window.axe.run({ preload: false, resultTypes: ["violations"] }),
  );
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
  expect(serious, page.url()).toEqual([]);
}

/** Another party's web site, on `localhost` so that it is not Souk's origin. `render` gives the HTML for a URL. */
export async function startSite(render) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push({ url: request.url, headers: request.headers });
    response.setHeader("Content-Type", "text/html; charset=utf-8");
    response.end(render(new URL(request.url, "http://localhost")));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  function stop() {
    server.closeAllConnections();
    server.close();
  }
  return { origin: `http://localhost:${server.address().port}`, requests, stop };
}

export function navigating(page, act) {
  return Promise.all([page.waitForEvent("load"), act()]);
}

export function press(page, name) {
  return navigating(page, () => page.getByRole("button", { name, exact: true }).first().click());
}

export function follow(page, name) {
  return navigating(page, () => page.getByRole("link", { name, exact: true }).first().click());
}

/** Unfolds a form, and types into its fields by their labels. */
export async function unfold(page, summary, typed = {}) {
  await page.locator("summary").getByText(summary, { exact: true }).first().click();
  const form = page.locator("details[open] form");
  for (const [label, text] of Object.entries(typed)) await form.getByLabel(label, { exact: true }).fill(text);
  return form;
}

/** With everything unfolded, it is accessible in light and dark, and fits the narrowest phone. */
export async function expectPresentable(page) {
  await page.locator("details").evaluateAll((folds) => {
    for (const fold of folds) fold.open = true;
  });
  for (const [colorScheme, width] of [
    ["dark", 320],
    ["light", 1280],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await expectAccessible(page);
    expect(await page.evaluate("document.documentElement.scrollWidth"), page.url()).toBe(width);
  }
}
