import type { OpenAPIHono } from "@hono/zod-openapi";
import { pushedEvent } from "../../../events/webhooks/push.ts";
import { signedAcknowledgment } from "../../../exchange/deliveries/acknowledgment.ts";
import { RECEIPT_FORMAT } from "../../../exchange/deliveries/receipt.ts";
import { webhookBody } from "../../../exchange/deliveries/webhook.ts";
import { EDITIONS } from "../../../exchange/editions.ts";
import type { SchemaComponents } from "./schemas.ts";

type Webhook = Parameters<OpenAPIHono["openAPIRegistry"]["registerWebhook"]>[0];

/** Souk sends the request and reads the answer, so the directions are the reverse of a route's. */
export function deliveryWebhook(schemas: SchemaComponents): Webhook {
  const signatures = Object.entries(EDITIONS).map(([edition, { signatureHeader }]) => ({
    name: signatureHeader,
    in: "header" as const,
    description: `Sent in the ${edition} edition. \`v1\` is the HMAC-SHA256 of "aix-webhook-v1\\n", \`t\`, a full stop and the raw body, keyed with the receiver secret decoded from hex.`,
    schema: { type: "string" as const, pattern: "^t=\\d+,v1=[0-9a-f]{64}$" },
  }));
  return {
    method: "post",
    path: "delivery",
    operationId: "receiveDelivery",
    tags: ["Exchange: stores"],
    summary: "Receive a delivery",
    description:
      "Sent to the store's webhook URL. Check the signature and the receipt, store the delivery, then answer. A retry brings the same receipt and is not charged again.",
    security: [],
    parameters: [
      ...signatures,
      {
        name: "x-aix-receipt-format",
        in: "header",
        required: true,
        schema: { type: "string", enum: [RECEIPT_FORMAT] },
      },
    ],
    requestBody: {
      required: true,
      content: {
        "application/json": { schema: schemas.refer(webhookBody, "output", "ReceiveDeliveryRequest") },
      },
    },
    responses: {
      200: {
        description: "A signed `verified` acknowledgment claims the delivery",
        content: {
          "application/json": {
            schema: schemas.refer(signedAcknowledgment, "input", "ReceiveDeliveryResponse"),
          },
        },
      },
      default: { description: "Any other answer, or none, is retried. A redirect is never followed." },
    },
  };
}

export function eventWebhook(schemas: SchemaComponents): Webhook {
  return {
    method: "post",
    path: "event",
    operationId: "receiveEvent",
    tags: ["Events"],
    summary: "Receive an event",
    description:
      "Signed as Standard Webhooks describes. The next is sent only once this one is accepted, and one may come twice.",
    security: [],
    parameters: ["webhook-id", "webhook-timestamp", "webhook-signature"].map((name) => ({
      name,
      in: "header" as const,
      required: true,
      schema: { type: "string" as const },
    })),
    requestBody: {
      required: true,
      content: {
        "application/json": { schema: schemas.refer(pushedEvent, "output", "ReceiveEventRequest") },
      },
    },
    responses: {
      200: { description: "Any 2xx within 5 seconds accepts it" },
      default: { description: "Any other answer, or none, is retried. A redirect is never followed." },
    },
  };
}
