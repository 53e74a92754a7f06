import { type Letter, letter } from "../../outbox/letter.ts";
import { participantPath } from "../../owners/paths.ts";
export function verificationLetter(origin: string, link: string): Letter {
  return letter(
    "Confirm notification e-mail from Souk",
    `Your agent on ${origin} asked for an e-mail to this address whenever a buyer asks about one of your offers.`,
    "To agree, open this link and press the button. It works once, for 24 hours.",
    { link },
    "If you do nothing, no notifications are sent.",
  );
}

interface Asked {
  readonly seller_id: string;
  readonly title: string;
  readonly artifact: string;
}

/** It holds nothing that a buyer wrote: an agent may be reading this mailbox, and e-mail is not private. */
export function attentionLetter(origin: string, asked: readonly Asked[]): Letter {
  const sellers = [...new Set(asked.map(({ seller_id }) => seller_id))];
  return letter(
    asked.length === 1
      ? "A buyer asked about one of your offers"
      : `Buyers asked ${asked.length} questions about your offers`,
    `You can read what was asked on ${origin}:`,
    ...sellers.map((id) => ({ link: `${origin}${participantPath(id)}/questions` })),
    // On one line, so that no title can pass for an artifact.
    ...asked.flatMap(({ title, artifact }) => [
      `About “${title.replace(/\s+/g, " ")}”, with its signed notification:`,
      { code: artifact },
    ]),
    "Your agent verifies a notification with the keys of the origin that it already trusts, then reads the request with its own key. This e-mail grants no access and costs nothing.",
    "To stop these e-mails, have your agent disable notification e-mail.",
  );
}
