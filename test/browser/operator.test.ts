import { createHash, randomBytes } from "node:crypto";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { EVERY_PERMISSION } from "../../src/identity/scopes.ts";
import { apiOf, invite, launch, root, scratch, souk, startServer } from "../cli/support.ts";
import {
  expectAccessible,
  expectPresentable,
  follow,
  launchBrowser,
  navigating,
  newStrictTab,
  press,
  unfold,
} from "./support.ts";

const MARKUP = `<img src=x onerror="alert(1)"></textarea><script>alert(2)</script> & 'so on'`;
const EVERY_PAGE_TIMEOUT_MS = 240_000;

let [server, browser, operator] = [];

beforeAll(async () => {
  [server, browser] = await Promise.all([startServer(["--no-rate-limits"]), launchBrowser()]);
  operator = apiOf(server, server.operatorKey);
  expect((await souk(["demo", "--data", server.data])).code).toBe(0);
  const [{ conversation_id }] = (await operator.call("listOutcomes", {})).items;
  await operator.call("openInvestigation", { conversation_id, reason: MARKUP });
});

afterAll(() => Promise.all([browser?.close(), server?.stop()]));

async function signIn(options, key = server.operatorKey) {
  const { page } = await newStrictTab(browser, options);
  await page.goto(`${server.origin}/console`);
  await page.getByLabel("Key").fill(key);
  await press(page, "Sign in");
  return page;
}

async function expectShownAsText(page, times) {
  expect((await page.locator("main").innerText()).split(MARKUP)).toHaveLength(times + 1);
  expect(await page.locator("main img, main script").count()).toBe(0);
}

async function redeem(public_id, token, client_secret) {
  const agent = apiOf(server, token, "CAISICO-Activation");
  const path = `/api/v1/activation/seller-invitations/${public_id}`;
  const { context_hash } = await agent.post(`${path}/context`, { client_secret });
  return apiOf(server, (await agent.post(`${path}/redeem`, { client_secret, context_hash })).api_key);
}

describe("the operator console", () => {
  it("takes a seller from invitation to a funded mandate", async () => {
    const page = await signIn();
    await follow(page, "Invitations");
    await page.getByLabel("Name").fill(MARKUP);
    await page.getByLabel("Owner's e-mail").fill("owner@hill.example");
    await press(page, "Invite");
    await expectShownAsText(page, 2);
    const [invitation] = /invitation_\w+/.exec(page.url());

    const secret = randomBytes(32).toString("hex");
    const hash = createHash("sha256").update(secret).digest("hex");
    await page.getByLabel("The agent's hash").fill(hash.slice(1));
    await page.getByLabel("How the owner approved").fill(MARKUP);
    await press(page, "Approve");
    expect(await page.locator(".error").innerText()).toContain("64 lowercase hex");
    expect(await page.getByLabel("How the owner approved").inputValue()).toBe(MARKUP);
    await expectAccessible(page);
    await page.getByLabel("The agent's hash").fill(`${hash} `);
    await press(page, "Approve");
    await expectAccessible(page);
    const seller = await redeem(invitation, await page.locator("[data-secret] code").innerText(), secret);

    await follow(page, "Participants");
    await follow(page, MARKUP);
    const attestation = { "How the owner approved": "By telephone" };
    const delegation = await unfold(page, "Record a delegation", attestation);
    for (const scope of ["conversations:open", "credits:read"]) await delegation.getByLabel(scope).check();
    await press(page, "Record the delegation");
    await unfold(page, "Record a mandate", {
      "Most credits for one opening": "10",
      "Most credits in all": "200",
      ...attestation,
    });
    await press(page, "Record the mandate");
    await unfold(page, "Grant credits", { Credits: "100", Reference: "welcome", Reason: MARKUP });
    await press(page, "Grant");

    await expectShownAsText(page, 4);
    expect(await page.locator("main").innerText()).toContain("0 of 200");
    expect(await seller.call("getMyCredits", {})).toMatchObject({ balance: 100 });
    expect((await seller.call("listMyMandates", {})).items).toMatchObject([
      { status: "active", max_credits_per_opening: 10, max_total_credits: 200 },
    ]);
  });

  it("hands an agent commands that work, for a first key and for the next", async () => {
    const page = await signIn();
    await page.goto(`${server.origin}/console/invitations/seller/${await invite(server)}`);
    const options = { cwd: root, env: { SOUK_DATA: scratch() } };
    async function activate(approve) {
      const [, first, second] = await page.locator(".copyable code").allTextContents();
      await approve((await launch("sh", ["-c", first], options).ended).stdout.trim());
      const input = await page.locator("[data-secret] code").innerText();
      expect((await launch("sh", ["-c", second], { ...options, input }).ended).stdout).toContain(
        'Activated "seller-',
      );
      await page.goto(page.url());
    }
    const approval = (hash) => ({ "The agent's hash": hash, "How the owner approved": "By telephone" });
    await activate(async (hash) => {
      for (const [label, text] of Object.entries(approval(hash))) await page.getByLabel(label).fill(text);
      await press(page, "Approve");
    });
    await activate(async (hash) => {
      await unfold(page, "Renew a key that is expiring", approval(hash));
      await press(page, "Approve the renewal");
    });
  });

  it("shows markup in a reason, evidence and a finding as text", async () => {
    const page = await signIn();
    await follow(page, "Investigations");
    await follow(page, MARKUP);
    await unfold(page, "Add evidence", { "What you learned": MARKUP });
    await press(page, "Add the evidence");
    const finding = await unfold(page, "Record a finding", { Statement: MARKUP });
    await finding.getByLabel("Determination").selectOption("Inconclusive");
    await press(page, "Save the draft");
    await unfold(page, "Finalize");
    await press(page, "Make this finding final");
    expect(await page.locator(".entry .badge").allInnerTexts()).toEqual(["Operator", "Final"]);
    await expectShownAsText(page, 3);
  });

  it("defines a category that visitors can then filter by, and sets rates, without script", async () => {
    const page = await signIn({ javaScriptEnabled: false });
    await follow(page, "Categories");
    await unfold(page, "Define a category", {
      Slug: "bicycles",
      Name: MARKUP,
      Attributes:
        '{"frame_material": {"type": "choice", "values": ["titanium"]}, "gears": {"type": "number"}}',
      Synonyms: "mtb = mountain",
    });
    await press(page, "Define");
    await expectShownAsText(page, 1);
    await follow(page, "Browse its offers");
    expect(await page.getByLabel("Gears up to").count()).toBe(1);

    await page.goto(`${server.origin}/console/currency-rates`);
    await page.getByLabel("Rates").fill("USD = 1.25\nCHF = 0.95");
    await press(page, "Set rates");
    expect(await operator.call("getCurrencyRates", {})).toMatchObject({
      source: "operator",
      base: "EUR",
      rates: { USD: "1.25", CHF: "0.95" },
    });
  });

  it("saves the watches' definition as it was shown, with nothing lost or changed", async () => {
    const before = await operator.call("getCategory", { slug: "watches" });
    const page = await signIn();
    await page.goto(`${server.origin}/console/categories/watches`);
    await unfold(page, "Change the definition");
    await press(page, "Save and reindex");
    expect(await page.getByRole("status").first().innerText()).toContain("is saved");
    const { learned_values, version, updated_at, is_reindexing, ...definition } = before;
    const after = await operator.call("getCategory", { slug: "watches" });
    expect(after).toMatchObject(definition);
  });

  it("works by keyboard alone, without script", async () => {
    const { page } = await newStrictTab(browser, { javaScriptEnabled: false });
    const { keyboard } = page;
    const enter = () => navigating(page, () => keyboard.press("Enter"));
    async function tabTo(target) {
      const focused = target.and(page.locator(":focus"));
      for (let presses = 0; presses < 60 && (await focused.count()) === 0; presses++)
        await keyboard.press("Tab");
      expect(await focused.count()).toBe(1);
    }
    await page.goto(`${server.origin}/console`);
    await tabTo(page.getByLabel("Key"));
    await keyboard.insertText(server.operatorKey);
    await enter();
    await tabTo(page.getByRole("link", { name: "Operators" }));
    await enter();
    await tabTo(page.getByLabel("Name"));
    await keyboard.type("Night desk");
    await tabTo(page.getByLabel("audit:read"));
    await keyboard.press("Space");
    await enter();
    await tabTo(page.getByText("Disable this operator"));
    await keyboard.press("Enter");
    await keyboard.press("Tab");
    await enter();
    expect((await operator.call("listOperators", {})).items[0]).toMatchObject({
      name: "Night desk",
      permissions: ["audit:read"],
      status: "disabled",
    });
  });

  it(
    "has no serious axe violation in light or dark, and fits a phone",
    async () => {
      const page = await signIn();
      const linksIn = (selector) =>
        page.locator(selector).evaluateAll((links) => links.map(({ href }) => href));
      async function check(url) {
        await page.goto(url);
        await expectPresentable(page);
      }
      const details = [];
      for (const section of await linksIn(".console-links a")) {
        await check(`${section}?check=1&offer=offer_${"0".repeat(32)}`);
        const [first] = await linksIn(`td:first-child a[href^="${new URL(section).pathname}/"]`);
        if (first && !section.endsWith("/console")) details.push(first);
      }
      expect(details).toHaveLength(7);
      for (const url of [...details, `${server.origin}/console/sign-in`]) await check(url);
    },
    EVERY_PAGE_TIMEOUT_MS,
  );

  it("fits a phone for a colleague who acts by ID", async () => {
    const permissions = EVERY_PERMISSION.filter((permission) => !permission.endsWith(":read"));
    const { id } = await operator.call("createOperator", { name: "Hands", permissions });
    const { api_key } = await operator.call("createOperatorKey", { id, scopes: permissions });
    const page = await signIn({}, api_key);
    await page.goto(`${server.origin}/console/by-id`);
    await expectPresentable(page);
    expect(await page.locator("label").allInnerTexts()).toContain("App ID");
  });
});
