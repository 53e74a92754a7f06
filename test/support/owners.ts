import { createHash } from "node:crypto";
import { expect } from "vitest";
import { postForm, signedInBy } from "../surfaces/console-session.ts";
import { ORIGIN, ok, send } from "./http.ts";

/** Every e-mail that was sent under `mailing`. */
export const mailbox = [];

export const mailing = { EMAIL: { send: async (mail) => void mailbox.push(mail) } };

export const mailTo = (address) => mailbox.filter(({ to }) => to === address);

export const newEmail = () => `${crypto.randomUUID()}@owner.example`;

export const askForLink = (email, more, headers) =>
  postForm("/account/sign-in", { email, ...more }, headers, mailing);

export async function linkFor(email, more) {
  expect((await askForLink(email, more)).status).toBe(200);
  return /\/account\/link\?token=(\w+)/.exec(mailTo(email.trim().toLowerCase()).at(-1).text)[1];
}

export async function signInAs(email = newEmail(), settings = mailing) {
  const entered = await postForm("/account/link", { token: await linkFor(email) });
  const browser = signedInBy(entered, settings);
  return { ...browser, email, enter: (code) => browser.submit("/account/code", "enterCode", { code }) };
}

/** The owner of an activated participant, who has claimed it. */
export async function ownerOf(admin, { participant_id, invitation }) {
  const person = await signInAs(invitation.contact_email);
  const { user_code } = await ok(admin, "createClaimCode", { id: participant_id });
  expect((await person.enter(user_code)).status).toBe(303);
  return { ...person, page: `/account/participants/${participant_id}` };
}

export async function apply(admin, person, typed = { display_name: "Dealer", about: "Watches" }) {
  expect((await person.submit("/account/sell", "applyToSell", typed)).status).toBe(303);
  return (await ok(admin, "listApplications", { status: "pending" })).items.find(
    ({ email }) => email === person.email,
  );
}

export const REDIRECT = "https://assistant.example/callback";

export const oauth = (endpoint, fields) =>
  send("POST", `/oauth/${endpoint}`, { body: String(new URLSearchParams(fields)) });

export async function register(metadata) {
  const body = { client_name: "Helper", redirect_uris: [REDIRECT], ...metadata };
  return (await send("POST", "/oauth/register", { body })).body.client_id;
}

export function authorization(client_id, changes) {
  const code_verifier = crypto.randomUUID() + crypto.randomUUID();
  const code_challenge = createHash("sha256").update(code_verifier).digest("base64url");
  const query = {
    response_type: "code",
    client_id,
    redirect_uri: REDIRECT,
    state: "a b&c",
    code_challenge,
    code_challenge_method: "S256",
    resource: `${ORIGIN}/mcp`,
    ...changes,
  };
  return { path: `/account/authorize?${new URLSearchParams(query)}`, client_id, code_verifier };
}

/** The body with which the client would redeem its code. */
export async function consent(person, changes, typed) {
  const { path, client_id, code_verifier } = authorization(await register(), changes);
  const answer = await person.submit(path, "approveClient", typed);
  expect(answer.status, answer.text).toBe(303);
  const code = new URL(answer.headers.get("Location")).searchParams.get("code");
  return { grant_type: "authorization_code", client_id, code, code_verifier, redirect_uri: REDIRECT };
}

/** A connected assistant, usable as `as` on /api/v1. */
export async function connected(person, typed) {
  const redemption = await consent(person, { resource: "" }, typed);
  const { body } = await oauth("token", redemption);
  const agent = {
    api_key: body.access_token,
    refresh_token: body.refresh_token,
    client_id: redemption.client_id,
  };
  const { participant_id, key_id } = await ok(agent, "getMe");
  return { ...agent, participant_id, key_id, page: `/account/participants/${participant_id}` };
}

export function callTool(as, name, given = {}) {
  const body = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: given } };
  return send("POST", "/mcp", { as, body, headers: { "Content-Type": "application/json" } });
}
