import type { Config } from "../../../../core/config.ts";

// Commands that the checklist hands out. Each runs as it is, with KEY set to the test key.

export function curl({ origin }: Config, path: string, body: object): string {
  const parts = [`curl ${origin}/api/aix/${path}`, '-H "Authorization: Bearer $KEY"'];
  return [...parts, `-d '${JSON.stringify(body)}'`].join(" \\\n  ");
}

/** It imports only Node's own modules, since a store has no copy of Souk's client. */
export function acknowledgeScript({ origin }: Config): string {
  return `KEY=$KEY node --input-type=module <<'JS'
import { createHmac } from "node:crypto";

async function call(path, body) {
  const reply = await fetch("${origin}/api/aix/" + path, {
    method: body ? "POST" : "GET",
    headers: { Authorization: "Bearer " + process.env.KEY },
    body: JSON.stringify(body),
  });
  if (!reply.ok) throw new Error(await reply.text());
  return reply.json();
}

const { receiver_secret } = await call("receiver/config");
const { deliveries } = await call("deliveries");
const { receipt_id } =
  deliveries.find(({ status }) => status !== "permanently_failed") ??
  (await call("test-deliveries", {}));
const { reference } = await call("deliveries/" + receipt_id);

// The members are signed in this order.
const payload = {
  schema_version: "aix.delivery-ack.v1",
  reference,
  event: "verified",
  application: "none",
  occurred_at: new Date().toISOString(),
};
const signature = createHmac("sha256", Buffer.from(receiver_secret, "hex"))
  .update("aix-ack-v1\\n" + JSON.stringify(payload))
  .digest("hex");
console.log(await call("deliveries/ack", { payload, signature }));
JS`;
}
