/** Printed after a backup and after a restore. */
export const MISSING_SECRETS = [
  "A backup holds no secret settings. Keep them apart, and give them to the restored market before it starts:",
  "  HASH_SECRET: without it, e-mail links not yet sent, stored answers to retries and shoppers' sessions are lost",
  "  EXCHANGE_SECRET: without it, every app's receiver secret changes",
  "  NOTIFICATION_SIGNING_KEY, RECEIPT_SIGNING_KEY and their public keys: without them, what they signed no longer verifies",
  "API keys go on working, but only their hashes are in a backup: keep an operator's key too.",
];
