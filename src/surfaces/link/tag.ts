import { z } from "zod";
import { query } from "../../core/operation.ts";
import { landHandoff } from "../../exchange/visits/land.ts";

const COOKIE_SECONDS = 3600;
const CACHE_SECONDS = 3600;

/** It runs in other people's pages, so it declares no global and lets no error out. */
function tagCalling(landingUrl: string): string {
  return `(async () => {
  const HANDOFF = /^aix=(aixho_[0-9a-f]{32})$/;
  const RECEIPT = /^aix_receipt=(ai[nx]deliv_[0-9a-f]{32})$/;
  const next = (event, target = document) =>
    new Promise((resolve) => target.addEventListener(event, resolve, { once: true }));

  // Nobody has arrived at a page that the browser is only preparing.
  if (document.prerendering) await next("prerenderingchange");

  // URLSearchParams would re-encode the store's own parameters.
  const pairs = location.search.slice(1).split("&");
  const idIn = (pattern, texts) => texts.map((text) => pattern.exec(text)?.[1]).find(Boolean);
  const others = pairs.filter((pair) => !HANDOFF.test(pair) && !RECEIPT.test(pair));
  if (others.length === pairs.length) return;
  const address = new URL(location.href);
  address.search = others.length > 0 ? "?" + others.join("&") : "";
  history.replaceState(history.state, "", address);

  async function claim(aix) {
    // With no header of its own, the call needs no preflight.
    const response = await fetch(${JSON.stringify(landingUrl)}, {
      method: "POST",
      body: JSON.stringify({ aix }),
      credentials: "omit",
      referrerPolicy: "origin",
    });
    return idIn(RECEIPT, ["aix_receipt=" + (await response.json()).receipt_id]);
  }

  const handoffId = idIn(HANDOFF, pairs);
  const receiptId = handoffId ? await claim(handoffId) : idIn(RECEIPT, pairs);
  if (!receiptId) return;
  const secure = location.protocol === "https:" ? "; Secure" : "";
  document.cookie = "aix_receipt=" + receiptId + "; Max-Age=${COOKIE_SECONDS}; Path=/; SameSite=Lax" + secure;

  // Deferred and module scripts run after parsing, when readyState no longer says that the page is loading.
  const [navigation] = performance.getEntriesByType("navigation");
  if (document.readyState !== "complete" && !navigation?.domContentLoadedEventStart) {
    await Promise.race([next("DOMContentLoaded"), next("load", window)]);
  }
  // The page's own handlers of that event may add listeners too.
  await new Promise((resolve) => setTimeout(resolve));
  window.dispatchEvent(new CustomEvent("aix:arrival", { detail: { receipt_id: receiptId } }));
})().catch(() => {});
`;
}

export const getTag = query({
  id: "getTag",
  method: "GET",
  path: "/aix-tag.js",
  tag: "Exchange: shoppers",
  summary: "Load the store's tag",
  description:
    "A script for every page of a store. It takes `aix` or `aix_receipt` out of the address, claims an `aix`, keeps the receipt's id in the `aix_receipt` cookie for an hour, and fires `aix:arrival` on `window`.",
  access: "public",
  // Not strict, because shop platforms add a version to each script's address.
  input: z.object({}),
  example: {},
  output: z.string(),
  cache: { seconds: CACHE_SECONDS },
  http: {
    mediaType: "text/javascript; charset=utf-8",
    headers: { "Cross-Origin-Resource-Policy": "cross-origin" },
  },
  run: async ({ config }) => tagCalling(config.origin + landHandoff.path),
});
