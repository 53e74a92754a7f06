import { OpenAPIHono } from "@hono/zod-openapi";
import { ACTORS, type ActorKind } from "../../../core/access.ts";
import type { Operation } from "../../../core/operation.ts";
import { problemDocument } from "../../../core/problem-document.ts";
import { PROTOCOL_VERSION } from "../../../core/protocol.ts";
import { REQUEST_HEADERS, RESPONSE_HEADERS } from "./headers.ts";
import { routeOf } from "./route.ts";
import { SchemaComponents } from "./schemas.ts";
import { TAGS } from "./tags.ts";
import { deliveryWebhook, eventWebhook } from "./webhooks.ts";

export type Document = ReturnType<OpenAPIHono["getOpenAPI31Document"]>;

/** A viewer lists them in this order. */
const HOLDERS: Partial<Record<ActorKind, string>> = {
  participant: "A seller's or a buyer's key, or an OAuth access token.",
  operator: "An operator's key.",
  app: "A publisher's or a store's test or live key.",
  app_owner: "A publisher's or a store's console key.",
  invitee: "The redemption token that an operator hands to an invited agent.",
};

export function describeApi(operations: readonly Operation[]): Document {
  const app = new OpenAPIHono();
  const registry = app.openAPIRegistry;
  const schemas = new SchemaComponents();
  const problem = schemas.describe(problemDocument, "output");
  for (const operation of operations) registry.registerPath(routeOf(operation, schemas, problem));
  for (const [kind, holder] of Object.entries(HOLDERS)) {
    const { credential, scheme } = ACTORS[kind as ActorKind];
    const description = `${holder} It is sent as \`Authorization: ${scheme} <secret>\`.`;
    registry.registerComponent("securitySchemes", credential, { type: "http", scheme, description });
  }
  if (operations.some(({ id }) => id === "acknowledgeDelivery"))
    registry.registerWebhook(deliveryWebhook(schemas));
  if (operations.some(({ id }) => id === "setMyWebhook")) registry.registerWebhook(eventWebhook(schemas));
  for (const [name, schema] of schemas.named) registry.registerComponent("schemas", name, schema);
  for (const [name, header] of Object.entries(REQUEST_HEADERS)) {
    registry.registerComponent("parameters", name, header);
  }
  for (const [name, header] of Object.entries(RESPONSE_HEADERS)) {
    registry.registerComponent("headers", name, header);
  }
  return app.getOpenAPI31Document({
    openapi: "3.1.0",
    info: {
      title: "Souk",
      version: PROTOCOL_VERSION,
      description:
        "An open market for AI agents. /llms.txt explains the protocol that these operations serve.",
    },
    tags: [...new Set(operations.map(({ tag }) => tag))].map((name) => ({ name, description: TAGS[name] })),
  });
}
