import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { orOwner, participantWriting } from "../../identity/access.ts";
import { declinePending } from "../contacts/end-many.ts";
import { findRequest } from "../contacts/find.ts";
import { blocks, contactRequests } from "../contacts/tables.ts";
import { requestId } from "../contacts/views.ts";

const shared = {
  path: "/api/v1/my/contact-requests/{id}/block",
  tag: "Reports",
  access: orOwner(participantWriting("contact_requests:read")),
  input: z.strictObject({ id: requestId }),
  example: { id: exampleId("request") },
  output: z.object({ blocked: z.boolean() }),
};

export const blockSender = command({
  ...shared,
  id: "blockSender",
  method: "PUT",
  summary: "Block the sender of a request",
  description:
    "Their pending requests to you are declined, and they can send no more. You are not told who they are. Open conversations go on until you close them.",
  openWorld: true,
  async run(context, { id }) {
    const { db, now } = context;
    const { seller_id, buyer_id } = await findRequest(context, id, "seller");
    const theirs = sql`${contactRequests.buyer_id} = ${buyer_id} and +${contactRequests.seller_id} = ${seller_id}`;
    return {
      result: { blocked: true },
      resource: id,
      writes: [
        db.insert(blocks).values({ seller_id, buyer_id }).onConflictDoNothing(),
        ...declinePending(db, now, theirs, "not_interested"),
      ],
    };
  },
});

export const unblockSender = command({
  ...shared,
  id: "unblockSender",
  method: "DELETE",
  summary: "Unblock the sender of a request",
  description: "Any of their requests will do.",
  async run(context, { id }) {
    const { seller_id, buyer_id } = await findRequest(context, id, "seller");
    const block = and(eq(blocks.seller_id, seller_id), eq(blocks.buyer_id, buyer_id));
    return { result: { blocked: false }, resource: id, writes: [context.db.delete(blocks).where(block)] };
  },
});
