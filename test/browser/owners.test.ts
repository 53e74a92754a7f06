import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Client, StreamableHTTPClientTransport, UnauthorizedError } from "@modelcontextprotocol/client";
import * as oauth from "oauth4webapi";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { Identities } from "../../src/cli/identities.ts";
import { generateMissing } from "../../src/cli/runner/secrets.ts";
import { nextLinkTo } from "../cli/mailbox.ts";
import { RELEASED, revive, unpack } from "../cli/released.ts";
import { apiOf, scratch, startServer } from "../cli/support.ts";
import {
  expectPresentable,
  follow,
  launchBrowser,
  newStrictTab,
  press,
  startSite,
  unfold,
} from "./support.ts";

const MAX_READING_BYTES = 40_000;

let [server, browser, site] = [];

beforeAll(async () => {
  [server, browser, site] = await Promise.all([
    startServer(),
    launchBrowser(),
    startSite(() => "<p>Back at the assistant</p>"),
  ]);
});

afterAll(() => Promise.all([browser?.close(), server?.stop(), site?.stop()]));

const sample = (name) => apiOf(server, new Identities(server.data).read(name).api_key);
const once = () => ({ idempotencyKey: crypto.randomUUID() });

/** A person who opens `url`, is asked to sign in, and does. Without script, unless told. */
async function arrive(url, email, { at = server, javaScriptEnabled = false } = {}) {
  const { page } = await newStrictTab(browser, { javaScriptEnabled });
  await page.goto(url);
  await page.getByLabel("Your e-mail address").fill(email);
  await press(page, "E-mail me a link");
  await page.goto(await nextLinkTo(at, email));
  await page.getByRole("button", { name: "Sign in" }).click();
  await page.getByRole("button", { name: "Sign out" }).waitFor();
  return page;
}

async function answerAs(seller, { id }) {
  const quote = await seller.call("createQuote", { id }, once());
  const conversation = await seller.call("openConversation", { quote_id: quote.id }, once());
  await seller.call("sendMessage", { id: conversation.id, body: "Serviced in March." });
}

async function revoke(page) {
  await page.goto(`${server.origin}/account`);
  await follow(page, "Your buying");
  await unfold(page, "Revoke its access");
  await press(page, "Revoke it for good");
}

/** The official MCP client, given only the URL. `signIn` is what its person does with the address that it opens. */
async function assistant(signIn) {
  const kept = {};
  const redirectUrl = `${site.origin}/callback`;
  const authProvider = {
    redirectUrl,
    clientMetadata: {
      client_name: "Test assistant",
      redirect_uris: [redirectUrl],
      token_endpoint_auth_method: "none",
    },
    redirectToAuthorization: (url) => Object.assign(kept, { url }),
    invalidateCredentials: () => Object.assign(kept, { tokens: undefined }),
  };
  for (const name of ["clientInformation", "tokens", "codeVerifier", "discoveryState"]) {
    authProvider[name] = () => kept[name];
    authProvider[`save${name[0].toUpperCase()}${name.slice(1)}`] = (value) =>
      void Object.assign(kept, { [name]: value });
  }
  const transport = new StreamableHTTPClientTransport(new URL("/mcp", server.origin), { authProvider });
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  onTestFinished(() => client.close());
  const read = [client.getInstructions(), JSON.stringify(await client.listTools())];
  async function call(name, given = {}) {
    const { content, isError } = await client.callTool({ name, arguments: given });
    expect(isError, content[0].text).toBeUndefined();
    read.push(content[0].text);
    return JSON.parse(content[0].text);
  }
  async function meetChallenge() {
    await expect(call("list_events")).rejects.toThrow(UnauthorizedError);
    const page = await signIn(kept.url.href);
    await transport.finishAuth(new URL(page.url()).searchParams);
    return page;
  }
  return { call, meetChallenge, read };
}

async function connectToBuy(url, email) {
  const page = await arrive(url, email);
  expect(await page.locator("main").innerText()).toContain(new URL(site.origin).host);
  await press(page, "Connect it to shop");
  return page;
}

it("takes the official MCP client from a search to a seller's answer, until its owner revokes it", async () => {
  const { call, meetChallenge, read } = await assistant((url) => connectToBuy(url, "mcp@person.example"));
  const [{ public_id }] = (await call("search_offers", { q: "titanium watch under 5000 euros" })).items;
  const page = await meetChallenge();
  await answerAs(sample("seller"), await call("create_contact_request", { public_id, message: "Serviced?" }));
  const { conversation_id: id } = (await call("list_events")).items.at(-1).data;
  expect((await call("list_messages", { id })).items).toMatchObject([{ body: "Serviced in March." }]);
  expect(Buffer.byteLength(read.join(""))).toBeLessThan(MAX_READING_BYTES);
  await revoke(page);
  await expect(call("list_events")).rejects.toThrow(UnauthorizedError);
});

it("does the same for oauth4webapi, which checks every answer against the RFCs", async () => {
  const insecure = { [oauth.allowInsecureRequests]: true };
  const [resource, issuer] = [new URL("/api/v1", server.origin), new URL(server.origin)];
  const { authorization_servers } = await oauth.processResourceDiscoveryResponse(
    resource,
    await oauth.resourceDiscoveryRequest(resource, insecure),
  );
  expect(authorization_servers).toEqual([server.origin]);
  const as = await oauth.processDiscoveryResponse(
    issuer,
    await oauth.discoveryRequest(issuer, { ...insecure, algorithm: "oauth2" }),
  );
  const redirect_uri = `${site.origin}/callback?tenant=7`;
  const client = await oauth.processDynamicClientRegistrationResponse(
    await oauth.dynamicClientRegistrationRequest(as, { redirect_uris: [redirect_uri] }, insecure),
  );
  const [verifier, state] = [oauth.generateRandomCodeVerifier(), oauth.generateRandomState()];
  const code_challenge = await oauth.calculatePKCECodeChallenge(verifier);
  const query = {
    response_type: "code",
    client_id: client.client_id,
    redirect_uri,
    state,
    code_challenge,
    code_challenge_method: "S256",
    resource,
  };
  const page = await connectToBuy(
    `${as.authorization_endpoint}?${new URLSearchParams(query)}`,
    "rfc@person.example",
  );
  const callback = oauth.validateAuthResponse(as, client, new URL(page.url()), state);
  const redeemed = await oauth.authorizationCodeGrantRequest(
    as,
    client,
    oauth.None(),
    callback,
    redirect_uri,
    verifier,
    insecure,
  );
  const refresh = async ({ refresh_token }) =>
    oauth.processRefreshTokenResponse(
      as,
      client,
      await oauth.refreshTokenGrantRequest(as, client, oauth.None(), refresh_token, insecure),
    );
  const tokens = await refresh(await oauth.processAuthorizationCodeResponse(as, client, redeemed));

  const buyer = apiOf(server, tokens.access_token);
  const [{ public_id }] = (await buyer.call("searchOffers", { q: "titanium" })).items;
  expect((await buyer.call("createContactRequest", { public_id, message: "Serviced?" })).status).toBe(
    "pending",
  );
  await revoke(page);
  await expect(buyer.call("getMe")).rejects.toMatchObject({ status: 401 });
  await expect(refresh(tokens)).rejects.toMatchObject({ error: "invalid_grant" });
});

it("does the same for curl alone, by what llms.txt says", async () => {
  const read = [];
  async function curl(path, ...flags) {
    const { stdout } = await promisify(execFile)("curl", ["-s", server.origin + path, ...flags]);
    read.push(stdout);
    return path.endsWith(".txt") ? stdout : JSON.parse(stdout);
  }
  const [start, poll] = [...(await curl("/llms.txt")).matchAll(/`POST (\/oauth\S+)` with the form `(.+?)`/g)];
  const [{ public_id }] = (await curl("/api/v1/offers?q=titanium+watch+under+5000+euros")).items;
  const device = await curl(start[1], "-d", start[2]);
  const page = await arrive(device.verification_uri_complete, "curl@person.example");
  await press(page, "Continue");
  expect(await page.locator("main").innerText()).toContain(device.user_code);
  await press(page, "Connect it to shop");
  const { access_token } = await curl(poll[1], "-d", poll[2].replace("DEVICE_CODE", device.device_code));
  const signed = (path, ...flags) =>
    curl(`/api/v1${path}`, "-H", `Authorization: Bearer ${access_token}`, ...flags);
  await answerAs(
    sample("seller"),
    await signed(`/offers/${public_id}/contact-requests`, "-d", '{"message": "Serviced?"}'),
  );
  const { conversation_id } = (await signed("/my/events")).items.at(-1).data;
  expect((await signed(`/conversations/${conversation_id}/messages`)).items).toHaveLength(1);
  expect(Buffer.byteLength(read.join(""))).toBeLessThan(MAX_READING_BYTES);
  await revoke(page);
  expect((await signed("/me")).status).toBe(401);
});

it("takes a dealer from an application to a reply, with one step by the operator", async () => {
  const page = await arrive(`${server.origin}/sell`, "dealer@shop.example");
  await page.getByLabel("Your business's name").fill("Hill Watches");
  await page.getByLabel("What you sell").fill("Vintage watches");
  await press(page, "Apply to sell");

  const desk = (await newStrictTab(browser)).page;
  await desk.goto(`${server.origin}/console`);
  await desk.getByLabel("Key").fill(server.operatorKey);
  await press(desk, "Sign in");
  await desk.getByLabel("Credits to start with").fill("100");
  await expectPresentable(desk);
  await press(desk, "Approve");

  const { call, meetChallenge } = await assistant(async (url) => {
    await page.goto(url);
    await page.getByLabel("Most credits for one conversation").fill("10");
    await page.getByLabel("Most credits in all").fill("50");
    await press(page, "Connect it to sell");
    return page;
  });
  await meetChallenge();
  const { public_id } = await call("create_offer", {
    title: "A carriage clock",
    category: "clocks",
    location: { country: "GB" },
    publish: true,
  });
  const { id } = await sample("buyer").call("createContactRequest", { public_id, message: "Does it chime?" });
  const quote = await call("create_quote", { id, idempotency_key: crypto.randomUUID() });
  const conversation = await call("open_conversation", {
    quote_id: quote.id,
    idempotency_key: crypto.randomUUID(),
  });
  await call("send_message", { id: conversation.id, body: "On the hour." });
  await page.goto(`${server.origin}/account`);
  await follow(page, "Hill Watches");
  expect(await page.locator("main").innerText()).toContain("It may spend 40 more");
});

it("lets a seller of 0.1.0 open a conversation after its owner's one visit", async () => {
  const data = scratch();
  await unpack(RELEASED, data);
  const secrets = await revive(data);
  writeFileSync(join(data, "secrets.json"), JSON.stringify(generateMissing([])));
  writeFileSync(join(data, "operator.key"), secrets[0]);
  const upgraded = await startServer([], { data });
  onTestFinished(() => upgraded.stop());
  const [operator, seller, buyer] = secrets.map((secret) => apiOf(upgraded, secret));
  // As activation left it.
  for (const kind of ["Delegation", "Mandate"])
    for (const { id } of await operator.all(`list${kind}s`, {})) await operator.call(`revoke${kind}`, { id });
  const [{ public_id }] = (await buyer.call("searchOffers", { q: "quokka" })).items;
  const question = await buyer.call("createContactRequest", { public_id, message: "Serviced?" });

  const { method, url, body } = (await answerAs(seller, question).catch(({ problem }) => problem))
    .ask_owner_for.request;
  const asked = await seller.request(method, new URL(url).pathname, { body });
  const page = await arrive(asked.approval_url, "seller@sample.example", { at: upgraded });
  await page.getByLabel("Code", { exact: true }).fill(asked.user_code);
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Allow" }).waitFor();
  await press(page, "Allow");
  await answerAs(seller, question);
  expect((await buyer.call("getContactRequest", { id: question.id })).status).toBe("opened");
});

it("has pages that are accessible in light and dark, fit a phone, and confirm e-mail", async () => {
  const seller = sample("seller");
  const [{ public_id }] = (await seller.call("listMyOffers", { status: "active" })).items;
  await answerAs(
    seller,
    await sample("buyer").call("createContactRequest", { public_id, message: "y".repeat(300) }),
  );
  const mandate = { max_credits_per_opening: 500, max_total_credits: 900 };
  const { approval_url } = await seller.call("createAuthorizationRequest", {
    reason: "x".repeat(300),
    mandate,
  });
  const page = await arrive(approval_url, "owner@sample.example", { javaScriptEnabled: true });
  await expectPresentable(page);
  const linksIn = (selector) => page.locator(selector).evaluateAll((links) => links.map(({ href }) => href));
  const urls = new Set(await linksIn(".console-links a"));
  for (const url of urls) {
    await page.goto(url);
    await expectPresentable(page);
    if (await page.getByRole("heading", { name: "Sample seller" }).count())
      for (const found of [
        ...(await linksIn("main .filter a")),
        ...(await linksIn('td a[href*="/conversations/"]')).slice(0, 1),
      ])
        urls.add(found);
  }
  expect([...urls].filter((url) => /\/conversations\/|\/credits$/.test(url))).toHaveLength(2);

  const device = await (
    await fetch(`${server.origin}/oauth/device_authorization`, { method: "POST", body: "client_id=Helper" })
  ).json();
  await page.goto(device.verification_uri_complete);
  await press(page, "Continue");
  await expectPresentable(page);
  await seller.call("requestEmailVerification");
  await page.goto(await nextLinkTo(server, "owner@sample.example"));
  await expectPresentable(page);
  await press(page, "Yes, e-mail me");
  expect((await seller.call("getNotificationEmail")).status).toBe("verified");
}, 240_000);
