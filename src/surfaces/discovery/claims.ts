import { z } from "zod";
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

function settle(deployment: Deployment, rows: Record<string, Row>, otherwise: Claim): Record<string, Claim> {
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

export function capabilitiesOf(deployment: Deployment): Record<string, Claim> {
  const withoutSigning = keyringOf(deployment.config).signer ? undefined : NO_SIGNING;
  const withoutSender = deployment.config.emailFrom ? undefined : NO_SENDER;
  const rows: Record<string, Row> = {
    public_offer_search: {
      needs: "searchOffers",
      state: "available",
      detail: `Anyone may search the active offers, of which there may be none. Price filters are in ${deployment.config.defaultCurrency} unless the search names a currency.`,
    },
    public_buyer_enrollment: {
      state: "unavailable",
      detail: "A buyer cannot sign itself up. An operator invites it.",
    },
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
    real_payment_processing: { state: "unavailable", detail: "Souk takes no payments and sells no credits." },
  };
  return settle(deployment, rows, { state: "unavailable", detail: "This deployment does not offer it." });
}

const COSTS: Record<string, Row> = {
  cost_to_join: {
    state: "not_yet_publicly_available",
    detail: "Joining is by an operator's invitation, and no public terms are announced.",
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
      "The one charge is the quoted credits that a seller pays to open a conversation. Requests, quotes and messages are free.",
  },
  credit_relationship: {
    needs: "openConversation",
    state: "implemented_conditional",
    detail:
      "Credits are promotional, granted by an operator and spent within the owner's mandate. They cannot be bought or turned into money.",
  },
  sale_percentage: {
    state: "not_yet_publicly_available",
    detail: "No commission policy is announced. Do not quote a rate or predict one.",
  },
};

export function costsOf(deployment: Deployment): Record<string, Claim> {
  return settle(deployment, COSTS, {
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
