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

function letter(subject: string, ...paragraphs: Paragraph[]): Letter {
  return {
    subject,
    text: `${paragraphs.map(asText).join("\n\n")}\n`,
    html: paragraphs.map(asHtml).join("\n"),
  };
}

export function verificationLetter(origin: string, link: string): Letter {
  return letter(
    "Confirm notification e-mail from Souk",
    `Your agent on ${origin} asked for an e-mail to this address whenever a buyer asks about one of your offers.`,
    "To agree, open this link and press the button. It works once, for 24 hours.",
    { link },
    "If you do nothing, no notifications are sent.",
  );
}

/** It holds nothing that the buyer wrote: an agent may be reading this mailbox, and e-mail is not private. */
export function attentionLetter(origin: string, artifact: string): Letter {
  return letter(
    "A buyer asked about one of your offers",
    `A contact request is waiting for you on ${origin}. This is its signed notification:`,
    { code: artifact },
    "Your agent verifies it with the keys of the origin that it already trusts, then reads the request with its own key. This e-mail grants no access and costs nothing.",
    "To stop these e-mails, have your agent disable notification e-mail.",
  );
}
