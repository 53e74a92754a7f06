import { z } from "zod";
import { receiptKeysOf } from "../../exchange/deliveries/keys.ts";
import { keyringOf } from "../../market/attention/keys.ts";
import { type Deployment, serves } from "./deployment.ts";

const claim = z
  .object({
    state: z.enum([
      "available",
      "implemented_conditional",
      "unavailable",
      "not_yet_enabled",
      "not_yet_publicly_available",
    ]),
    detail: z.string(),
  })
  .meta({ id: "Claim", description: "Only `available` means that anyone may use it, with no key" });

export type Claim = z.infer<typeof claim>;

/** A claim that names an operation is made only where that operation is served. */
type Row = Claim & { readonly needs?: string };

function claimsOf(
  deployment: Deployment,
  rows: Record<string, Row>,
  otherwise: Claim,
): Record<string, Claim> {
  const entries = Object.entries(rows).map(([name, { needs, ...stated }]) => [
    name,
    needs === undefined || serves(deployment, needs) ? stated : otherwise,
  ]);
  return Object.fromEntries(entries);
}

export const capabilitiesSchema = z.record(z.string(), claim);

const NO_SIGNING: Claim = {
  state: "unavailable",
  detail:
    "No usable signing key is configured, so new contact requests are refused. Earlier ones can be answered.",
};

const NO_SENDER: Claim = {
  state: "unavailable",
  detail: "No e-mail sender is configured. Sellers learn of requests from their event feed and inbox.",
};

const NO_RECEIPTS: Claim = {
  state: "unavailable",
  detail: "No usable receipt key is configured, so nothing is delivered to a store and nothing is charged.",
};

async function exchangeRows({ config }: Deployment): Promise<Record<string, Row>> {
  const withoutReceipts = (await receiptKeysOf(config)).signer ? undefined : NO_RECEIPTS;
  return {
    shopping_intents: {
      needs: "submitIntent",
      state: "implemented_conditional",
      detail:
        "An assistant with a publisher's key shares a shopper's task. Sensitive topics and privacy signals are suppressed.",
    },
    message_extraction: {
      needs: "submitIntent",
      state: "implemented_conditional",
      detail: config.extractor
        ? "A shopper's message that is not suppressed is sent to an outside model, chosen by the operator, which extracts the task. Souk does not store the message."
        : "Souk itself extracts the task from a shopper's message, which is neither stored nor sent elsewhere.",
    },
    signed_intent_delivery: {
      needs: "redeemHandoff",
      state: "implemented_conditional",
      detail:
        "A store with a verified domain, active billing and a funded campaign gets a signed receipt when a shopper arrives.",
      ...withoutReceipts,
    },
  };
}

export async function capabilitiesOf(deployment: Deployment): Promise<Record<string, Claim>> {
  const withoutSigning = keyringOf(deployment.config).signer ? undefined : NO_SIGNING;
  const withoutSender = deployment.config.emailFrom ? undefined : NO_SENDER;
  const rows: Record<string, Row> = {
    public_offer_search: {
      needs: "searchOffers",
      state: "available",
      detail: `Anyone may search the active offers, of which there may be none. Price filters are in ${deployment.config.defaultCurrency} unless the search names a currency.`,
    },
    public_buyer_enrollment: deployment.config.enrollsBuyers
      ? {
          needs: "createPassport",
          state: "available",
          detail:
            "A buyer can sign itself up, free: its owner signs in by e-mail, or it keeps a Passport, which is a key pair on its device.",
        }
      : { state: "unavailable", detail: "A buyer cannot sign itself up. An operator invites it." },
    authenticated_contact_requests: {
      needs: "createContactRequest",
      state: "implemented_conditional",
      detail:
        "Takes an active offer, a key with contact_requests:write and working notification signing. A request is free and opens no conversation.",
      ...withoutSigning,
    },
    signed_seller_attention: {
      needs: "getNotification",
      state: "implemented_conditional",
      detail:
        "Each new contact request makes one signed notification for its seller. Reading it takes the seller's key.",
      ...withoutSigning,
    },
    notification_email: {
      needs: "requestEmailVerification",
      state: "implemented_conditional",
      detail:
        "Notifications are e-mailed once the seller's owner has confirmed a link sent to the invitation's address.",
      ...withoutSender,
    },
    private_conversations: {
      needs: "openConversation",
      state: "implemented_conditional",
      detail:
        "The seller opens one, with a stored quote, a key that was given that authority, a mandate from its owner and enough credits.",
    },
    private_messaging: {
      needs: "sendMessage",
      state: "implemented_conditional",
      detail: "The two members of an open conversation exchange messages free. No other key can read them.",
    },
    ...(await exchangeRows(deployment)),
    real_payment_processing: { state: "unavailable", detail: "Souk takes no payments and sells no credits." },
  };
  return claimsOf(deployment, rows, { state: "unavailable", detail: "This deployment does not offer it." });
}

const COSTS: Record<string, Row> = {
  cost_to_join: {
    state: "not_yet_publicly_available",
    detail:
      "No public terms for joining are announced. Sellers join by an operator's invitation, or apply to the operator.",
  },
  cost_to_search: {
    needs: "searchOffers",
    state: "available",
    detail: "Searching is free and takes no account.",
  },
  cost_to_list: {
    needs: "publishOffer",
    state: "not_yet_publicly_available",
    detail: "Invited sellers can publish, and no public price for listing is announced.",
  },
  free_allowance: {
    state: "not_yet_enabled",
    detail: "Activation brings no credits, and none are promised.",
  },
  charge_trigger: {
    needs: "openConversation",
    state: "implemented_conditional",
    detail:
      "The marketplace's one charge is the quoted credits that a seller pays to open a conversation. Requests, quotes and messages are free.",
  },
  credit_relationship: {
    needs: "openConversation",
    state: "implemented_conditional",
    detail:
      "Credits are promotional, granted by an operator and spent within the owner's mandate. They cannot be bought or turned into money.",
  },
  intent_delivery_charge: {
    needs: "redeemHandoff",
    state: "implemented_conditional",
    detail:
      "In the intent exchange a store owes its campaign's price for each live delivery, and the publisher earns a share. The money is settled outside Souk. Shoppers pay nothing.",
  },
  sale_percentage: {
    state: "not_yet_publicly_available",
    detail: "No commission policy is announced. Do not quote a rate or predict one.",
  },
};

export function costsOf(deployment: Deployment): Record<string, Claim> {
  return claimsOf(deployment, COSTS, {
    state: "not_yet_enabled",
    detail: "This deployment does not offer it, and charges nothing for it.",
  });
}

/** The member names are the wire format's. Here they speak of Souk. */
export const TERMS = {
  policy_scope: "These conditions describe this deployment today. They promise nothing about future prices.",
  payment_through_caisico_required: false,
  delivery_through_caisico_required: false,
  may_continue_directly: true,
  direct_transactions:
    "Buyer and seller may agree to settle payment and delivery between themselves. Souk does not watch what they do elsewhere, and they owe it no report.",
};

export const financialConditionsSchema = z
  .object({
    policy_scope: z.string(),
    payment_through_caisico_required: z.boolean(),
    delivery_through_caisico_required: z.boolean(),
    may_continue_directly: z.boolean(),
    direct_transactions: z.string(),
  })
  .catchall(claim);
