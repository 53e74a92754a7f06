import { z } from "zod";
import type { Config } from "../../core/config.ts";
import { parseJsonAs } from "../../core/json.ts";
import { publishedReceiptKey, receiptKeysOf } from "../../exchange/deliveries/keys.ts";
import { keyringOf } from "../../market/attention/keys.ts";

const receiptKeySet = z.object({
  keys: z.array(publishedReceiptKey.omit({ kid: true, alg: true, use: true })),
});

/** The names of the missing or malformed settings that stop one feature and leave the rest working. */
export async function impairedSettings(config: Config): Promise<string[]> {
  const notifications = keyringOf(config);
  const { signing } = config.notificationKeys;
  // Checked against a set of its own, so that a sound key is not blamed for a faulty set.
  const ownSet = { signing, published: `{"keys":[${signing}]}` };
  const hasSoundKey = notifications.signer ?? keyringOf({ ...config, notificationKeys: ownSet }).signer;
  const { published } = config.receiptKeys;
  const faults = {
    NOTIFICATION_SIGNING_KEY: !hasSoundKey,
    NOTIFICATION_PUBLIC_KEYS: hasSoundKey ? !notifications.signer : notifications.published.length === 0,
    RECEIPT_SIGNING_KEY: !(await receiptKeysOf(config)).signer,
    RECEIPT_PUBLIC_KEYS: published !== "" && !parseJsonAs(receiptKeySet, published),
    EMAIL: config.lacksEmailBinding,
  };
  return Object.entries(faults).flatMap(([name, isFaulty]) => (isFaulty ? [name] : []));
}
