import { decodeHTMLStrict } from "entities";
import { compile, type HtmlToTextOptions } from "html-to-text";
import { oneLine, type Reading, shortened } from "./reading.ts";

const MAX_CHARACTERS = 5000;
const MAX_HTML_DEPTH = 200;
/** Known tags only, so that "<5 mm" and "<rare>" stay as they were typed. */
const TAG =
  /<\/?(?:a|b|blockquote|br|center|div|em|font|h[1-6]|hr|i|iframe|img|li|meta|ol|p|script|section|span|strong|style|sub|sup|table|u|ul)(?:\s[^<>]*|\/)?>/i;
const BREAKS_LINES = /<(?:br|p|div)\b/i;
const ENTITY = /&(?:[a-z]{2,8}|#\d{1,7}|#x[\da-f]{1,6});/i;

const AS_WRITTEN = { uppercase: false };
const OPTIONS: HtmlToTextOptions = {
  wordwrap: false,
  limits: { maxDepth: MAX_HTML_DEPTH },
  selectors: [
    { selector: "a", options: { ignoreHref: true } },
    { selector: "ul", options: { itemPrefix: "• " } },
    {
      selector: "table",
      format: "dataTable",
      options: { uppercaseHeaderCells: false, maxColumnWidth: MAX_CHARACTERS },
    },
    ...["img", "hr", "iframe", "script", "style"].map((selector) => ({ selector, format: "skip" })),
    ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, options: AS_WRITTEN })),
  ],
};

let convert: ((html: string) => string) | undefined;
/** A product's variants follow one another with the same description. */
let latest = { html: "", text: "" };

function htmlToText(html: string): string {
  if (html === latest.html) return latest.text;
  convert ??= compile(OPTIONS);
  const text = convert(BREAKS_LINES.test(html) ? html : html.replace(/\r\n|\r|\n/g, "<br>"));
  latest = { html, text: tidy(text).replace(/\n{3,}/g, "\n\n") };
  return latest.text;
}

function tidy(text: string): string {
  return text
    .split(/\r\n|\r|\n/)
    .map(oneLine)
    .join("\n")
    .trim();
}

const TAGS = new RegExp(TAG, "gi");

/** For a name, which has no paragraphs to keep. */
export function withoutMarkup(text: string): string {
  if (!text.includes("<") && !text.includes("&")) return text;
  return oneLine(decodeHTMLStrict(text.replace(TAGS, (tag) => (BREAKS_LINES.test(tag) ? " " : ""))));
}

export function readDescription(cell: string): Reading<string> {
  const text = TAG.test(cell) || ENTITY.test(cell) ? htmlToText(cell) : tidy(cell);
  return text ? shortened(text, MAX_CHARACTERS) : { value: null };
}
