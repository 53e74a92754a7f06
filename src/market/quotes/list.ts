import { z } from "zod";
import { query } from "../../core/operation.ts";
import { mapPage, pageFields, pageOf } from "../../core/paging.ts";
import { participant } from "../../identity/access.ts";
import { readQuotes } from "./find.ts";
import { quoteSchema, quoteView } from "./views.ts";

export const listQuotes = query({
  id: "listQuotes",
  method: "GET",
  path: "/api/v1/my/conversation-quotes",
  tag: "Conversations",
  summary: "List my quotes",
  description: "Newest first.",
  access: participant("contact_requests:read"),
  input: z.strictObject(pageFields),
  example: {},
  output: pageOf(quoteSchema),
  run: async (context, input) => mapPage(await readQuotes(context, undefined, input), quoteView),
});
