import { html } from "hono/html";

export interface Letter {
  readonly subject: string;
  readonly text: string;
  readonly html: string;
}

type Paragraph = string | { readonly link: string } | { readonly code: string };

function asHtml(paragraph: Paragraph): string {
  if (typeof paragraph === "string") return String(html`<p>${paragraph}</p>`);
  if ("code" in paragraph) return String(html`<pre>\n${paragraph.code}\n</pre>`);
  return String(html`<p><a href="${paragraph.link}">${paragraph.link}</a></p>`);
}

function asText(paragraph: Paragraph): string {
  if (typeof paragraph === "string") return paragraph;
  return "code" in paragraph ? paragraph.code : paragraph.link;
}

/** An e-mail in both of its forms, with every word escaped. */
export function letter(subject: string, ...paragraphs: Paragraph[]): Letter {
  return {
    subject,
    text: `${paragraphs.map(asText).join("\n\n")}\n`,
    html: paragraphs.map(asHtml).join("\n"),
  };
}
