import { html, raw } from "hono/html";
import { hashSource } from "../../core/hashes.ts";

/** How long a shopper may be kept from the store for the sake of billing. */
const MAX_WAIT_MS = 1500;

const STYLE = `
body { max-width: 34rem; margin: 12vh auto; padding: 0 1rem; overflow-wrap: anywhere }
html { font: 1.1rem/1.5 system-ui, sans-serif; color-scheme: light dark }
`;

// The same for every handoff, so that the policy can name it by hash. `replace` keeps this page out of the
// history, where Back would land on it and be sent forward again.
const SCRIPT = `
const fallback = document.querySelector("a").href;
async function leave() {
  if (document.visibilityState !== "visible") return;
  document.removeEventListener("visibilitychange", leave);
  const recorded = fetch(location.pathname, { method: "POST", keepalive: true })
    .then((response) => response.json())
    .then((answer) => answer.url, () => undefined);
  const tooLate = new Promise((resolve) => setTimeout(resolve, ${MAX_WAIT_MS}));
  location.replace((await Promise.race([recorded, tooLate])) || fallback);
}
document.addEventListener("visibilitychange", leave);
leave();
`;

export const PAGE_HEADERS = {
  "Content-Security-Policy": `default-src 'none'; script-src ${hashSource(SCRIPT)}; style-src ${hashSource(STYLE)}; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
  // The path holds the id, so only the origin is passed on. Under `no-referrer` a browser may also blank the
  // POST's Origin header, which the click checks.
  "Referrer-Policy": "strict-origin",
  "X-Robots-Tag": "noindex, nofollow",
};

type Markup = ReturnType<typeof html>;

function page(title: string, content: Markup): string {
  return String(html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${raw(STYLE)}</style>
${content}
</html>
`);
}

/** Records the click and moves on. Whatever goes wrong, it ends at `fallback`. */
export function departurePage(fallback: URL): string {
  const { href, host } = fallback;
  return page(
    `Opening ${host}`,
    html`<noscript><meta http-equiv="refresh" content="0; url=${href}"></noscript>
<p><a href="${href}">Continue to ${host}</a></p>
<script>${raw(SCRIPT)}</script>`,
  );
}

export function sandboxPage(storePage: URL): string {
  return page(
    "Test link · Souk",
    html`<h1>This is a test link</h1>
<p>It was made with a sandbox key, so no store was told and nothing was charged.</p>
<p>A live link would go straight to <a href="${storePage.href}">${storePage.href}</a></p>`,
  );
}

/** For a shopper, to whom a problem document means nothing. */
export function failurePage(isTemporary: boolean): string {
  const [title, advice] = isTemporary
    ? ["This link cannot be opened just now", "Wait a minute, then reload this page."]
    : [
        "This link does not work",
        "Part of it may have been lost when it was copied. Go back and open it again, or ask for a new one.",
      ];
  return page(title, html`<h1>${title}</h1>\n<p>${advice}</p>`);
}
