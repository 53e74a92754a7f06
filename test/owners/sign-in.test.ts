import { expect, it } from "vitest";
import { newAdministrator, newOperator } from "../support/actors.ts";
import { DAY_MS, MINUTE_MS, travel } from "../support/clock.ts";
import { dumpTables, dumpText } from "../support/database.ts";
import { call, ok, send } from "../support/http.ts";
import { askForLink, linkFor, mailbox, mailTo, newEmail, signInAs } from "../support/owners.ts";
import { postForm, signedInBy } from "../surfaces/console-session.ts";

const redeem = (token) => postForm("/account/link", { token });

it("changes nothing when a link is loaded, and works once, even in a race", async () => {
  const email = newEmail();
  const token = await linkFor(email);
  const before = await dumpTables();
  expect((await send("GET", `/account/link?token=${token}`)).text).toContain(email);
  expect(await dumpTables()).toEqual(before);

  const answers = await Promise.all([1, 2, 3, 4].map(() => redeem(token)));
  expect(answers.map(({ status }) => status).sort()).toEqual([303, 400, 400, 400]);
  const { get, secret, setCookie } = signedInBy(answers.find(({ status }) => status === 303));
  expect((await get("/account")).text).toContain(`Signed in as ${email}`);
  expect(setCookie).toMatch(/Path=\/account; HttpOnly; SameSite=Lax/);
  expect(await dumpText()).not.toMatch(new RegExp(`${token}|${secret}`));
  expect((await send("GET", `/account/link?token=${token}`)).text).toContain("no longer works");
});

it("refuses a link after 15 minutes, and a session after 30 days", async () => {
  const [token, person] = [await linkFor(newEmail()), await signInAs()];
  travel(15 * MINUTE_MS + 1);
  expect((await redeem(token)).status).toBe(400);
  expect((await person.get("/account")).status).toBe(200);
  travel(30 * DAY_MS);
  expect((await person.get("/account")).status).toBe(401);
});

it("answers a known and an unknown address alike, and takes one address however it is typed", async () => {
  const [known, unknown] = [(await signInAs()).email, newEmail()];
  const pageFor = async (email) => (await askForLink(email)).text.replace(email, "");
  expect(await pageFor(known)).toBe(await pageFor(unknown));
  await signInAs(` ${known.toUpperCase()} `);
  expect((await ok(await newAdministrator(), "listOwners", { email: known })).items).toHaveLength(1);
});

it("sends one mailbox three links at once and ten a day, under any spelling and from any network", async () => {
  const name = crypto.randomUUID();
  const burst = () =>
    Promise.all(
      Array.from({ length: 8 }, (_, tag) =>
        askForLink(`${name.replace("-", tag % 2 ? "-." : "-")}+${tag}@flood.example`),
      ),
    );
  const received = () => mailbox.filter(({ to }) => to.endsWith("@flood.example")).length;
  expect((await burst()).filter(({ status }) => status === 429)).toHaveLength(5);
  expect(received()).toBe(3);
  for (let round = 0; round < 5; round += 1) {
    travel(16 * MINUTE_MS);
    await burst();
  }
  expect(received()).toBe(10);
});

it("returns only to the owner's own pages", async () => {
  expect(
    (await redeem(await linkFor(newEmail(), { return_to: "/account/sell" }))).headers.get("Location"),
  ).toBe("/account/sell");
  for (const return_to of ["https://evil.example/account", "//evil.example", "/account@evil.example"]) {
    const email = newEmail();
    expect([(await askForLink(email, { return_to })).status, mailTo(email)]).toEqual([400, []]);
  }
});

it("takes an operator's link where no e-mail is sent", async () => {
  expect((await send("GET", "/account", { settings: { EMAIL_FROM: "" } })).text).toContain(
    "Ask its operator",
  );
  const email = newEmail();
  const clerk = await newOperator(await newAdministrator(), ["owners:write"]);
  expect((await call(clerk, "createSignInLink", { email })).body.required).toBe("owners:export");
  const { sign_in_url } = await ok(await newAdministrator(), "createSignInLink", { email });
  const person = signedInBy(await redeem(new URL(sign_in_url).searchParams.get("token")));
  expect((await person.get("/account")).text).toContain(email);
  await person.post("/account/sign-out", {});
  expect((await person.get("/account")).status).toBe(401);
});

it("keeps a form that was sent after the session ended, and runs it only when it is sent again", async () => {
  const person = await signInAs();
  const form = await person.fill("/account/sell", "applyToSell", {
    display_name: "Kept & sound",
    about: "Clocks",
  });
  const dropped = await postForm("/account/sell", form);
  expect([dropped.status, dropped.text]).toEqual([401, expect.stringContaining('value="Kept &amp; sound"')]);
  const { text } = await (await signInAs(person.email)).post("/account/sell", form);
  expect(text).toMatch(/earlier session.*value="Kept &amp; sound"/s);
  expect((await dumpTables()).seller_applications).toEqual([]);
});
