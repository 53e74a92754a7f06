import { and } from "drizzle-orm";
import { z } from "zod";
import { equalsIfGiven } from "../../core/database/sql.ts";
import { query } from "../../core/operation.ts";
import { mapPage, pageFields, pageOf, readPage } from "../../core/paging.ts";
import { orOwner, participant } from "../../identity/access.ts";
import { isPartyTo, sideOf } from "../sides.ts";
import { conversationColumns } from "./find.ts";
import { conversations } from "./tables.ts";
import { conversationSchema, conversationStatus, conversationView } from "./views.ts";

export const listConversations = query({
  id: "listConversations",
  method: "GET",
  path: "/api/v1/conversations",
  tag: "Conversations",
  summary: "List my conversations",
  description: "The latest opened first.",
  access: orOwner(participant("conversations:read")),
  input: z.strictObject({ status: conversationStatus.optional(), ...pageFields }),
  example: {},
  output: pageOf(conversationSchema),
  async run({ db, caller }, input) {
    const where = and(isPartyTo(conversations, caller), equalsIfGiven(conversations.status, input.status));
    const page = await readPage(
      { select: db.select(conversationColumns).from(conversations), seq: conversations.seq, where },
      input,
    );
    return mapPage(page, (row) => conversationView(row, sideOf(caller)));
  },
});
