import { eq } from "drizzle-orm";
import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { command, query } from "../../core/operation.ts";
import { mapPage, pageFields, pageOf, readPage } from "../../core/paging.ts";
import { participant, participantWriting } from "../../identity/access.ts";
import { readMarket } from "../search/market.ts";
import { wantAnchors, wants } from "./tables.ts";
import { readWant, wantId, wantSchema, wantView } from "./views.ts";

const shared = { tag: "Wants", access: participant("offers:read") };
const one = {
  ...shared,
  path: "/api/v1/my/wants/{id}",
  input: z.strictObject({ id: wantId }),
  example: { id: exampleId("want") },
  output: wantSchema,
};

export const listWants = query({
  ...shared,
  id: "listWants",
  method: "GET",
  path: "/api/v1/my/wants",
  summary: "List my wants",
  description: "Newest first.",
  input: z.strictObject(pageFields),
  example: {},
  output: pageOf(wantSchema),
  async run(context, input) {
    const { db, caller } = context;
    const [page, market] = await Promise.all([
      readPage(
        {
          select: db.select().from(wants),
          seq: wants.seq,
          where: eq(wants.participant_id, caller.principalId),
        },
        input,
      ),
      readMarket(context, []),
    ]);
    return mapPage(page, (want) => wantView(want, market, context));
  },
});

export const getWant = query({
  ...one,
  id: "getWant",
  method: "GET",
  summary: "Read a want",
  description: "With a link to what matches now.",
  run: (context, { id }) => readWant(context, id),
});

export const deleteWant = command({
  ...one,
  id: "deleteWant",
  access: participantWriting("offers:read"),
  method: "DELETE",
  summary: "Delete a want",
  description: "It fires no more. Its past events stay in the feed.",
  async run(context, { id }) {
    const { db } = context;
    return {
      result: await readWant(context, id),
      resource: id,
      writes: [
        db.delete(wantAnchors).where(eq(wantAnchors.want_id, id)),
        db.delete(wants).where(eq(wants.id, id)),
      ],
    };
  },
});
