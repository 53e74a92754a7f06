/** Printed after a backup and after a restore. */
export const MISSING_SECRETS = [
  "A backup holds no secret settings. Keep secrets.json apart, and give it to the restored market before it starts:",
  "  HASH_SECRET, EXCHANGE_SECRET: they belong with the database, which is not served with others",
  "  NOTIFICATION_SIGNING_KEY, RECEIPT_SIGNING_KEY and their public keys: without them, what they signed no longer verifies",
  "API keys go on working, but only their hashes are in a backup: keep an operator's key too.",
];
