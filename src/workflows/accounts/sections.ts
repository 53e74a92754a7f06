// What an export holds. Each section names its columns, so that no secret and nothing of the other party leaves.

export interface Section {
  readonly table: string;
  /** `column`, or `name=expression`. */
  readonly columns: string;
  /** `mine` is the account's participants, and `person` its owner. */
  readonly where: string;
}

const own = (column: string): string => `${column} in mine`;
const AS_A_PARTY = "(buyer_id in mine or seller_id in mine)";
const MY_CONVERSATIONS = `(select id from conversations where ${AS_A_PARTY})`;
const OF_MY_KEYS = "key_id in (select id from api_keys where principal_id in mine)";
const GRANT = "id key_id owner_attestation created_at expires_at revoked_at";

export const SECTIONS: Readonly<Record<string, Section>> = {
  owner: {
    table: "owners",
    columns: "id email mail_topics=json(mail_topics) created_at",
    where: "id in person",
  },
  applications: {
    table: "seller_applications",
    columns: "id display_name about status decline_reason created_at decided_at",
    where: "owner_id in person",
  },
  participants: { table: "principals", columns: "id name status status_reason created_at", where: own("id") },
  invitations: {
    table: "invitations",
    columns: "public_id participant_id role display_name contact_email created_at",
    where: own("participant_id"),
  },
  passports: {
    table: "passports",
    columns: "id participant_id public_key created_at revoked_at",
    where: own("participant_id"),
  },
  keys: {
    table: "api_keys",
    columns:
      "id participant_id=principal_id kind label parent_key_id scopes=json(scopes) created_at expires_at revoked_at self_renew_until",
    where: own("principal_id"),
  },
  delegations: { table: "delegations", columns: `${GRANT} scopes=json(scopes)`, where: OF_MY_KEYS },
  mandates: {
    table: "mandates",
    columns: `${GRANT} max_credits_per_opening max_total_credits spent_credits`,
    where: OF_MY_KEYS,
  },
  authorization_requests: {
    table: "authorization_requests",
    columns: "id participant_id status reason asked=json(asked) granted=json(granted) created_at decided_at",
    where: own("participant_id"),
  },
  offers: {
    table: "offers",
    columns: `public_id participant_id=seller_id sku status category title brand model reference condition quantity price_minor currency
      regular_price_minor sale_ends_at country region locality attributes=json(attributes) images=json(images) description
      takedown_reason created_at published_at expires_at`,
    where: own("seller_id"),
  },
  feeds: {
    table: "feeds",
    columns: "id participant_id=seller_id origin every_hours options=json(options) created_at",
    where: own("seller_id"),
  },
  wants: {
    table: "wants",
    columns: "id participant_id name search=json(search) created_at",
    where: own("participant_id"),
  },
  contact_requests: {
    table: "contact_requests",
    columns:
      "id status offer=json(offer) message proposed_price=json(proposed_price) decline_reason conversation_id created_at",
    where: AS_A_PARTY,
  },
  conversations: {
    table: "conversations",
    columns: "id contact_request_id status offer=json(offer) closed_by closed_at created_at",
    where: AS_A_PARTY,
  },
  messages: {
    table: "messages",
    columns: "id conversation_id sequence sender author body created_at",
    where: `conversation_id in ${MY_CONVERSATIONS}`,
  },
  proposals: {
    table: "proposals",
    columns: "id conversation_id sender status price=json(price) hold_until note created_at",
    where: `conversation_id in ${MY_CONVERSATIONS}`,
  },
  deals: {
    table: "deals",
    columns:
      "id conversation_id status offer=json(offer) price=json(price) hold_until confirmed_at ended_at created_at",
    where: AS_A_PARTY,
  },
  deal_limits: {
    table: "deal_limits",
    columns: "participant_id max_price=json(max_price) max_discount_percent",
    where: own("participant_id"),
  },
  reports: {
    table: "reports",
    columns: "id offer_id conversation_id reason detail created_at",
    where: own("reporter_id"),
  },
  webhooks: {
    table: "event_webhooks",
    columns: "participant_id url created_at",
    where: own("participant_id"),
  },
  outcomes: {
    table: "conversation_outcomes",
    columns: "conversation_id outcome note reported_at",
    where: `(conversation_id, reported_by) in (select id, iif(buyer_id in mine, 'buyer', 'seller') from conversations where ${AS_A_PARTY})`,
  },
  evidence: {
    table: "investigation_evidence",
    columns: 'id investigation_id content references=json("references") created_at',
    where: own("submitted_by"),
  },
  credit_requests: {
    table: "credit_requests",
    columns: "id participant_id amount reason status granted_amount decline_reason created_at",
    where: own("participant_id"),
  },
  credit_entries: {
    table: "ledger_entries",
    columns: "account_id transfer_id amount balance_after",
    where: "account_id in (select 'credits:' || value from mine)",
  },
  notification_email: {
    table: "email_consents",
    columns: "participant_id=seller_id status updated_at",
    where: own("seller_id"),
  },
  activity: {
    table: "audit_events",
    columns: "participant_id operation resource_id occurred_at",
    where: own("participant_id"),
  },
};
