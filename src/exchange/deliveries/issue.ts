import { eq } from "drizzle-orm";
import type { Write } from "../../core/database/batch.ts";
import { sha256Hex } from "../../core/hashes.ts";
import { newId } from "../../core/ids.ts";
import type { CommandContext } from "../../core/operation.ts";
import { enqueue } from "../../outbox/enqueue.ts";
import type { Party } from "../apps/find.ts";
import { members } from "../apps/tables.ts";
import { EDITIONS } from "../editions.ts";
import type { Product } from "../handoffs/tables.ts";
import type { Intent } from "../intents/tables.ts";
import { countActivity } from "../metrics/counters.ts";
import { pseudonym } from "../pseudonyms.ts";
import { signReceipt } from "./receipt.ts";
import { type Delivery, deliveries } from "./tables.ts";
import { WEBHOOK } from "./webhook.ts";

interface Contents {
  readonly intent: Pick<Intent, "id" | "page" | "context"> & { readonly session_hash: string | null };
  readonly partnerId: string;
  readonly click: {
    readonly destination_domain: string;
    readonly destination_url: string;
    readonly product: Product | null;
  };
  readonly surface: string | null;
  readonly record: Pick<
    Delivery,
    "price_cents" | "publisher_id" | "order_hash" | "address_hash" | "visitor_hash"
  >;
}

export interface Issued {
  readonly delivery: Delivery;
  readonly writes: readonly Write[];
  readonly dispatch: readonly string[];
}

/** Signs the receipt, and gives the writes that store it and queue its webhook. Undefined if it cannot be signed. */
export async function issueDelivery(
  { db, now, config }: CommandContext<unknown>,
  { member, app: { edition } }: Party,
  { intent, partnerId, click, surface, record }: Contents,
): Promise<Issued | undefined> {
  const { task_id, revision } = intent.context;
  const receipt_id = newId(EDITIONS[edition].receiptPrefix);
  const { product, ...destination } = click;
  const signed = await signReceipt(config, now, {
    receiptId: receipt_id,
    memberId: member.id,
    core: {
      intent_id: intent.id,
      // Two stores cannot match their receipts by it, nor one store two tasks.
      session_id: pseudonym(config, "receipt-session", member.id, task_id),
      attribution: {
        partner_id: partnerId,
        sender_domain: intent.page?.domain ?? new URL(config.origin).hostname,
      },
      consent_flag: true,
      shopping_context: intent.context,
    },
    disclosed: {
      click_context: { ...destination, product: product ?? undefined },
      session: { surface: surface ?? undefined, page: intent.page ?? undefined },
    },
  });
  if (!signed) return undefined;

  const pushes = member.webhook_url
    ? [enqueue(db, now, { kind: WEBHOOK, subject_id: receipt_id, partition_key: member.id })]
    : [];
  const delivery: Delivery = {
    ...record,
    ...signed,
    receipt_id,
    member_id: member.id,
    edition,
    intent_id: intent.id,
    task_id,
    revision,
    destination_domain: click.destination_domain,
    receipt_sha256: sha256Hex(signed.receipt),
    outbox_id: pushes[0]?.id ?? null,
    pruned_push: null,
    verified_at: null,
    converted: null,
    order_value_cents: null,
    created_at: now,
    session_hash: intent.session_hash,
  };
  return {
    delivery,
    dispatch: pushes.map(({ id }) => id),
    writes: [
      db.insert(deliveries).values(delivery),
      ...pushes.map(({ write }) => write),
      countActivity(db, member.id, now, { received: 1 }),
      db.update(members).set({ last_active_at: now }).where(eq(members.id, member.id)),
    ],
  };
}
