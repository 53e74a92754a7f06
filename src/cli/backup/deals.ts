import { deleted, OLD, old, since, update } from "./rule.ts";

/** What a restore must not undo of limits, blocks and wake-ups. */
export const DEALS_REVOCATIONS = since(9, {
  "limits on deals": {
    table: "deal_limits",
    key: "participant_id",
    where: "coalesce(max_price, max_discount_percent) is not null",
    columns: ["max_price", "max_discount_percent", "version"],
    apply: [
      `insert or replace into deal_limits (participant_id, max_price, max_discount_percent, version)
        select key, ${old("max_price")}, ${old("max_discount_percent")}, ${old("version")} from ${OLD} where key in (select id from participants)`,
    ],
  },
  "spent approvals of deals": deleted("deal_approvals", "participant_id || conversation_id"),
  "ended proposals": {
    table: "proposals",
    key: "id",
    where: "status <> 'open'",
    apply: [update("proposals", "id", "status = 'ended'", "status = 'open'")],
  },
  "blocked senders": {
    table: "sender_blocks",
    key: "seller_id",
    columns: ["buyer_id"],
    apply: [`insert or ignore into sender_blocks select key, ${old("buyer_id")} from ${OLD}`],
  },
  "replaced event webhooks": deleted("event_webhooks", "id"),
  "digest opt-outs": {
    table: "owners",
    key: "id",
    columns: ["mail_topics"],
    apply: [
      update(
        "owners",
        "id",
        `mail_topics = (select json_group_array(kept.value) from json_each(mail_topics) as kept where instr(${old("mail_topics")}, kept.value))`,
      ),
    ],
  },
});
