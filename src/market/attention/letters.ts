import { type Letter, letter } from "../../outbox/letter.ts";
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
