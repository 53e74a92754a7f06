import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Webhook } from "standardwebhooks";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { nextLinkTo } from "../cli/mailbox.ts";
import { apiOf, newSellerKey, startServer, temporaryFolder } from "../cli/support.ts";
import { newPublisher, newStore, reportHandoff } from "./apps.ts";
import { newCertificate, proxyTo } from "./https.ts";
import { launchBrowser, newStrictTab, newTab, press } from "./support.ts";

// Souk behind a proxy that ends TLS, with its address checks on, and other parties that speak only HTTPS.

const READING_TIME_MS = 1000;
const PUBLISHER_ADDRESS = "198.51.100.1";
const TRUSTING = { ignoreHTTPSErrors: true };

const folder = temporaryFolder();
const certificate = newCertificate(folder);
const posted = [];
let address = "203.0.113.1";
let [server, browser, proxy, other, origin, site] = [];

async function otherParty(request, response) {
  if (request.method === "POST") posted.push({ headers: request.headers, body: await text(request) });
  if (request.url === "/stock.csv") return response.end("SKU,Title,Price\nA,A mantel clock,90 EUR\n");
  response.setHeader("Content-Type", "text/html");
  response.end(`<script src="${origin}/aix-tag.js" async></script><h1>Elsewhere</h1>
    <script>addEventListener("aix:arrival", (event) => { arrival = event.detail })</script>`);
}

beforeAll(async () => {
  proxy = await certificate.serve(proxyTo(() => ({ origin: server.origin, address })));
  other = await certificate.serve(otherParty);
  [origin, site] = [`https://127.0.0.1:${proxy.port}`, `https://localhost:${other.port}`];
  const flags = ["--empty", "--set", `PUBLIC_ORIGIN=${origin}`, "--set", "ADDRESS_HEADER=X-Forwarded-For"];
  [server, browser] = await Promise.all([
    startServer(flags, { env: { NODE_EXTRA_CA_CERTS: certificate.path } }),
    launchBrowser(),
  ]);
});

afterAll(async () => {
  await Promise.all([browser?.close(), server?.stop(), proxy?.stop(), other?.stop()]);
  rmSync(folder, { recursive: true });
});

async function expectSecureCookie(context) {
  expect(await context.cookies()).toContainEqual(expect.objectContaining({ secure: true, httpOnly: true }));
  expect((await context.cookies()).filter(({ secure }) => !secure)).toEqual([]);
}

it("keeps an operator signed in with a Secure cookie", async () => {
  const { page, context } = await newStrictTab(browser, TRUSTING);
  await page.goto(`${origin}/console/pricing`);
  await page.getByLabel("Key").fill(server.operatorKey);
  await press(page, "Sign in");
  await page.getByLabel("Usual price").fill("12");
  await page.locator("main button[type=submit]").click();
  await page.getByText("usually costs 12 credits").waitFor();
  await expectSecureCookie(context);
});

it("signs a person in, and redirects to an assistant with a code that works", async () => {
  const post = async (path, body) =>
    (await fetch(`${server.origin}/oauth/${path}`, { method: "POST", body })).json();
  const [redirect_uri, code_verifier, email] = [`${site}/callback`, "v".repeat(43), "ann@owner.example"];
  const { client_id } = await post(
    "register",
    JSON.stringify({ client_name: "Helper", redirect_uris: [redirect_uri] }),
  );
  const code_challenge = createHash("sha256").update(code_verifier).digest("base64url");
  const asked = {
    response_type: "code",
    client_id,
    redirect_uri,
    code_challenge,
    code_challenge_method: "S256",
  };
  const { page, context } = await newStrictTab(browser, TRUSTING);
  await page.goto(`${origin}/account/authorize?${new URLSearchParams(asked)}`);
  await page.getByLabel("Your e-mail address").fill(email);
  await press(page, "E-mail me a link");
  await page.goto(await nextLinkTo(server, email));
  await press(page, "Sign in");
  await press(page, "Connect it to shop");
  await expectSecureCookie(context);
  const { code, iss } = Object.fromEntries(new URL(page.url()).searchParams);
  expect([page.url().split("?")[0], iss]).toEqual([redirect_uri, origin]);
  const redemption = { grant_type: "authorization_code", client_id, code, code_verifier };
  const { access_token } = await post("token", new URLSearchParams(redemption));
  expect(await apiOf(server, access_token).call("getMe")).toMatchObject({ role: "buyer" });
});

it("reads a feed, and pushes an event that verifies", async () => {
  const seller = apiOf(server, await newSellerKey(server));
  const { id } = await seller.call("createFeed", {
    url: `${site}/stock.csv`,
    category: "clocks",
    country: "DE",
  });
  await seller.call("runFeed", { id });
  await expect
    .poll(async () => (await seller.call("listMyOffers")).items)
    .toMatchObject([{ title: "A mantel clock" }]);
  const { secret } = await seller.call("setMyWebhook", { url: `${site}/events` });
  const [{ public_id }] = (await seller.call("listMyOffers")).items;
  await apiOf(server, server.operatorKey).call("takeDownOffer", { public_id, reason: "To cause an event" });
  await expect.poll(() => posted.length, { timeout: 10_000 }).toBe(1);
  const { body, headers } = posted.pop();
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({
    type: "offer.taken_down",
    data: { public_id },
  });
});

it("bills a shopper's click and landing, but neither a second from that address nor the publisher's own", async () => {
  const [{ owner }, store] = await Promise.all([newPublisher(server), newStore(server)]);
  await store.owner.call("setWebhook", { environment: "live", url: `${site}/deliveries` });
  const { api_key } = await owner.call("createAccountKey", { environment: "live" });
  const headers = { Authorization: `Bearer ${api_key}`, "X-Forwarded-For": PUBLISHER_ADDRESS };
  const post = async (path, body) =>
    (await fetch(server.origin + path, { method: "POST", headers, body: JSON.stringify(body) })).json();
  async function isBilled(from, way) {
    const handoff = await reportHandoff({ post }, `${site}/boots`);
    await sleep(READING_TIME_MS);
    address = from;
    const { page } = await newTab(browser, TRUSTING);
    await page.goto(handoff[way], { waitUntil: "commit" });
    await page.waitForURL(`${site}/boots`, { waitUntil: "networkidle" });
    return page.evaluate("Boolean(window.arrival)");
  }
  expect([
    await isBilled(PUBLISHER_ADDRESS, "handoff_url"),
    await isBilled("203.0.113.2", "handoff_url"),
    await isBilled("203.0.113.2", "landing_url"),
    await isBilled("203.0.113.3", "landing_url"),
  ]).toEqual([false, true, false, true]);
  await expect.poll(() => posted.length).toBe(2);
});

it("verifies a domain by the token that it serves", async ({ skip }) => {
  let token = "";
  // A domain's address has no port, and only some users may listen on this one.
  const own = await certificate.serve((_request, response) => response.end(token), 443).catch(() => skip());
  onTestFinished(own.stop);
  const operator = apiOf(server, server.operatorKey);
  const { items } = await operator.call("listApps", { role: "receiver" });
  for (const { id } of items) await operator.call("removeAppDomain", { id, domain: "localhost" });
  const store = apiOf(
    server,
    (await operator.call("createApp", { name: "Store", role: "receiver" })).console_key,
  );
  const claim = await store.call("addDomain", { domain: "localhost" });
  await expect(store.call("verifyDomain", { domain: "localhost" })).rejects.toMatchObject({
    problem: { cause: "token_not_found" },
  });
  ({ token } = claim);
  expect((await store.call("verifyDomain", { domain: "localhost" })).verified_at).not.toBeNull();
});
