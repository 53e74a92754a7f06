import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { participant } from "../../identity/access.ts";
import { findQuote } from "./find.ts";
import { quoteId, quoteSchema, quoteView } from "./views.ts";

export const getQuote = query({
  id: "getQuote",
  method: "GET",
  path: "/api/v1/my/conversation-quotes/{id}",
  tag: "Conversations",
  summary: "Read a quote",
  description: "Used, expired and stale quotes stay readable.",
  access: participant("contact_requests:read"),
  input: z.strictObject({ id: quoteId }),
  example: { id: exampleId("quote") },
  output: quoteSchema,
  run: async (context, { id }) => quoteView(await findQuote(context, id)),
});
