import { z } from "zod";
import { amountView, price } from "../../core/money.ts";
import { pageQuery } from "../../core/page-operation.ts";
import { participantOwner } from "../../identity/access.ts";
import { conversationId } from "../conversations/views.ts";
import { offerSnapshot } from "../offers/snapshot.ts";
import { readBargaining } from "./bargaining.ts";
import { askedWhenWritten, isSameItem } from "./limits.ts";

export const getDealToApprove = pageQuery({
  id: "getDealToApprove",
  summary: "Read what a deal beyond my limit would be for",
  access: participantOwner,
  input: z.strictObject({ id: conversationId }),
  output: z.object({
    offer: offerSnapshot,
    /** What a seller's discount is measured from. */
    highest_prices: z.array(price),
    /** If not, no approval counts. */
    is_same_item: z.boolean(),
  }),
  async run(context, { id }) {
    const bargaining = await readBargaining(context, id);
    return {
      offer: bargaining.request.offer,
      highest_prices: askedWhenWritten(bargaining).map(amountView),
      is_same_item: isSameItem(bargaining),
    };
  },
});
