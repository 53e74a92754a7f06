import { send } from "../support/http.ts";

const ENTITIES = { "&amp;": "&", "&quot;": '"', "&#39;": "'", "&lt;": "<", "&gt;": ">" };

const decode = (text) => text.replace(/&[#\w]+;/g, (entity) => ENTITIES[entity]);

async function select(html, selector) {
  const found = [];
  const rewriter = new HTMLRewriter().on(selector, {
    element: (element) => void found.push({ text: "", ...Object.fromEntries(element.attributes) }),
    text(chunk) {
      found.at(-1).text += chunk.text;
    },
  });
  await rewriter.transform(new Response(html)).text();
  return found.map((element) =>
    Object.fromEntries(Object.entries(element).map(([name, value]) => [name, decode(value).trim()])),
  );
}

/** A public page, as a visitor reads it. */
export async function visit(path, options) {
  const { status, text: html } = await send("GET", path, options);
  const all = (selector) => select(html, selector);
  const texts = async (selector) => (await all(selector)).map(({ text }) => text);
  const linkTo = async (name) =>
    (await all("a")).find((link) => (link["aria-label"] ?? link.text) === name)?.href;
  async function follow(name) {
    const href = await linkTo(name);
    if (!href) throw new Error(`${path} has no link "${name}"`);
    return visit(href, options);
  }
  return { path, status, all, texts, linkTo, follow, words: (await texts("main"))[0] };
}
