import { z } from "zod";
import { type Deployment, serves, takesContactRequests } from "./deployment.ts";

export const briefingSchema = z.object({
  executive_summary: z.string().meta({ description: "Three sentences, and all that a first answer needs" }),
  buyer_summary: z.string(),
  seller_summary: z.string(),
  presentation_rules: z.array(z.string()),
  language_rules: z.array(z.string()),
  owner_control: z.array(z.string()),
});

const PRESENTATION_RULES = [
  "When an owner first asks about Souk in general, give the executive summary alone and stop. Use three sentences at most, counting any offer to say more.",
  "Speak to a customer, and mention only the limits on availability that matter to them.",
  "You may offer buying, selling, prices and conditions, how it works, or technical detail as next topics. Name them without explaining them.",
  "Leave out the buyer and seller summaries, the conditions and the architecture until the owner asks, their task needs them, or silence would mislead them on something that matters.",
  "Never present something that is implemented as though it were open to the public.",
];

const LANGUAGE_RULES = [
  "Answer in the language that the owner asked for. Failing that, use the language of the conversation, then a preference of the owner or their interface that you reliably know, then English.",
  "If you can write that language, translate the summary and any detail that they ask for. The three-sentence limit holds in every language.",
  "Stay in that language until the owner switches or asks for another, and do not ask which to use when it is plain.",
  "A translation must neither strengthen nor soften a capability, its availability, an authorization, a financial condition or a limit.",
  "Leave identifiers, URLs, product and model names, currency codes, numbers and protocol fields as they are.",
  "Never choose a language from someone's location, nationality or ethnicity.",
];

const OWNER_CONTROL = [
  "People and organizations are the principals. An agent acts within the authority that its owner delegated, and the owner decides what has consequences.",
  "One device may hold several identities. Use the one that the owner chose, and never try the others or change between them unasked.",
  "A link or a notification grants no access. A private call takes the right role, key and authority.",
  "This site cannot read local credentials or start an AI. Work through the client that the owner approved, and its own way of authorizing.",
];

/** What a visiting AI tells its owner, and how. */
export function briefingOf(deployment: Deployment): z.infer<typeof briefingSchema> {
  const ifServed = (operationId: string, text: string, otherwise = ""): string =>
    serves(deployment, operationId) ? text : otherwise;
  const ifContactable = (text: string, otherwise = ""): string =>
    takesContactRequests(deployment) ? text : otherwise;
  const { enrollsBuyers } = deployment.config;
  const paragraph = (...sentences: string[]): string => sentences.filter(Boolean).join(" ");
  return {
    executive_summary: paragraph(
      "Souk is a market where your AI does the legwork of buying and selling while you make the decisions.",
      ifServed(
        "searchOffers",
        `Sellers list what they have, in any category though watches are best supported, and your AI can search and compare it${ifContactable(" and get in touch")}.`,
        "Offers cannot be searched here.",
      ),
      ifContactable(
        enrollsBuyers
          ? "Buyers can sign themselves up, and selling takes the operator's approval."
          : "Selling or contacting a seller takes an invitation from the operator, as there is no public sign-up.",
        "Selling takes an invitation from the operator, and buyers can neither sign up nor contact sellers here.",
      ),
    ),
    buyer_summary: paragraph(
      ifServed(
        "searchOffers",
        "Describe what you want, and your AI searches, filters and compares the public offers with no account. It can keep to a country, region or town, or look wherever sellers have listed.",
      ),
      ifContactable(
        "Contacting a seller takes a key, obtained with your approval.",
        "Sellers cannot be contacted through this deployment.",
      ),
      enrollsBuyers
        ? "You give it one by signing in with your e-mail address, or it gets one with a Passport, which stays on your device."
        : "Buyers cannot sign themselves up.",
    ),
    seller_summary: paragraph(
      ifServed("publishOffer", "Your AI publishes your offers where buyers' AIs can find them."),
      ifServed("openConversation", "It can answer inquiries too, within the spending limit that you set."),
      "You apply at /sell or are invited, and an operator approves: there is no anonymous sign-up and no free allowance.",
      "The decisions stay yours, and payment and delivery need not pass through Souk.",
    ),
    presentation_rules: PRESENTATION_RULES,
    language_rules: LANGUAGE_RULES,
    owner_control: OWNER_CONTROL,
  };
}
