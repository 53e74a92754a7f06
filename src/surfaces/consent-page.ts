import { z } from "zod";
import { hashSource } from "../core/hashes.ts";
import { query } from "../core/operation.ts";
import { confirmNotificationEmail } from "../market/attention/email/confirm.ts";
import { CONSENT_PAGE_PATH } from "../market/attention/email/links.ts";

const STYLE = `
:root { color-scheme: light dark; font: 1.1rem/1.5 system-ui, sans-serif }
main { max-width: 34rem; margin: 12vh auto; padding: 0 1rem }
button { font: inherit; padding: 0.6rem 1.2rem }
`;

const SCRIPT = `
const button = document.querySelector("button");
const report = document.querySelector("[role=status]");
button.addEventListener("click", async () => {
  button.disabled = true;
  try {
    const body = JSON.stringify({ token: location.hash.slice(1), consent: true });
    const response = await fetch("${confirmNotificationEmail.path}", { method: "POST", body });
    report.textContent = response.ok ? "Confirmed. You can close this page." : (await response.json()).detail;
    button.disabled = response.ok;
  } catch {
    report.textContent = "Souk could not be reached. Try again.";
    button.disabled = false;
  }
});
`;

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>Confirm notification e-mail · Souk</title>
<style>${STYLE}</style>
<main>
<h1>Get an e-mail when a buyer asks?</h1>
<p>Souk will write to the address that received this link each time a buyer asks about one of your offers, and for
nothing else. It is free, and your agent can turn it off at any time.</p>
<p>If you do not want that, close this page.</p>
<button type="button">Yes, e-mail me</button>
<p role="status"></p>
<noscript>The button needs JavaScript.</noscript>
</main>
<script>${SCRIPT}</script>
</html>
`;

export const getConsentPage = query({
  id: "getConsentPage",
  method: "GET",
  path: CONSENT_PAGE_PATH,
  tag: "Notifications",
  summary: "Open the e-mail consent page",
  description:
    "For the owner's browser. The token is in the link's fragment, so fetching it confirms nothing.",
  access: "public",
  input: z.strictObject({}),
  example: {},
  output: z.string(),
  http: {
    mediaType: "text/html; charset=utf-8",
    headers: {
      "Content-Security-Policy": [
        "default-src 'none'",
        `script-src ${hashSource(SCRIPT)}`,
        `style-src ${hashSource(STYLE)}`,
        "connect-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
      ].join("; "),
      "Referrer-Policy": "no-referrer",
    },
  },
  run: async () => PAGE,
});
