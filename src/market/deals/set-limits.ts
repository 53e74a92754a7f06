import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { guardOneChanged } from "../../core/database/batch.ts";
import type { Reader } from "../../core/database/reader.ts";
import { exampleId } from "../../core/ids.ts";
import { price, priceInput, priceView, scaled } from "../../core/money.ts";
import type { CommandContext, Outcome } from "../../core/operation.ts";
import { command, query } from "../../core/operation.ts";
import { pageCommand, pageQuery } from "../../core/page-operation.ts";
import { invalid } from "../../core/problems/problem.ts";
import { operator, participantOwner } from "../../identity/access.ts";
import { findParticipant } from "../../identity/participants/find.ts";
import { participantId } from "../../identity/participants/schemas.ts";
import { dealApprovals, dealLimits } from "../../owners/tables.ts";
import { forgetPrices } from "../offers/former-prices.ts";
import type { Side } from "../sides.ts";
import { sideOf } from "../sides.ts";
import { endProposals } from "./ending.ts";
import { proposals } from "./tables.ts";

const limitFields = z.strictObject({
  max_price: priceInput.nullish().meta({ description: "For a buyer: the most for one deal" }),
  max_discount_percent: z
    .number()
    .min(0)
    .max(100)
    .refine((percent) => Number.isInteger(scaled(percent, 2)), "Must have at most two decimals")
    .nullish()
    .meta({ description: "For a seller: the most off an offer's highest price, up to when the buyer wrote" }),
  from_current_prices: z.boolean().default(false).meta({
    description:
      "For a seller: forget the higher prices that its offers had before, as setting a first limit does",
  }),
});

const limitsSchema = z
  .object({
    max_price: z.union([price, z.null()]),
    max_discount_percent: z.number().nullable(),
    version: z.int().meta({ description: "0 until one is first set" }),
  })
  .meta({ id: "DealLimits", description: "Null where there is none" });

type Limits = z.infer<typeof limitsSchema>;

async function readLimits(db: Reader, participantId: string): Promise<Limits> {
  const row = await db.select().from(dealLimits).where(eq(dealLimits.participant_id, participantId)).get();
  return {
    max_price: priceView(row?.max_price ?? null),
    max_discount_percent: row?.max_discount_percent ?? null,
    version: row?.version ?? 0,
  };
}

function setLimits(
  context: CommandContext,
  { id: participant_id, role: side }: { readonly id: string; readonly role: Side },
  { version }: Limits,
  given: z.output<typeof limitFields>,
): Outcome<Limits> {
  const { db, now } = context;
  context.checkVersion(version);
  const { max_price = null, max_discount_percent = null, from_current_prices } = given;
  if (side === "seller" && max_price)
    throw invalid({ path: "max_price", message: "Is for a buyer. A seller has max_discount_percent." });
  if (side === "buyer" && max_discount_percent !== null)
    throw invalid({ path: "max_discount_percent", message: "Is for a seller. A buyer has max_price." });
  if (from_current_prices && max_discount_percent === null)
    throw invalid({ path: "from_current_prices", message: "Goes with a seller's discount. Give that too." });
  const limits = { max_price, max_discount_percent, version: version + 1 };
  const hadNone = sql`not exists (select 1 from ${dealLimits} where ${dealLimits.participant_id} = ${participant_id} and ${dealLimits.max_discount_percent} is not null)`;
  return {
    result: { ...limits, max_price: priceView(max_price) },
    resource: participant_id,
    concerns: participant_id,
    writes: [
      forgetPrices(participant_id, from_current_prices ? sql`true` : hadNone),
      db
        .insert(dealLimits)
        .values({ participant_id, ...limits })
        .onConflictDoUpdate({
          target: dealLimits.participant_id,
          set: limits,
          setWhere: eq(dealLimits.version, version),
        }),
      guardOneChanged(),
      db.delete(dealApprovals).where(eq(dealApprovals.participant_id, participant_id)),
      // All of them, since which ones went would tell the other side where the limit lies.
      ...endProposals(
        now,
        sql`${proposals[`${side}_id`]} = ${participant_id} and ${proposals.sender} = ${side}`,
        "withdrawn",
        side,
      ),
    ],
  };
}

const shared = { path: "/api/v1/platform/participants/{id}/deal-limits", tag: "Deals", output: limitsSchema };

export const setDealLimits = command({
  ...shared,
  id: "setDealLimits",
  method: "PUT",
  summary: "Record an owner's limit on deals",
  description:
    "It holds for every key of the participant. With neither field there is none. Its open proposals are withdrawn, and approvals of single deals end.",
  access: operator("mandates:write"),
  input: limitFields.extend({ id: participantId }),
  example: { id: exampleId("participant"), max_discount_percent: 8 },
  readBack: shared.path,
  versioned: true,
  async run(context, { id, ...given }) {
    const [participant, current] = await Promise.all([
      findParticipant(context.db, id),
      readLimits(context.db, id),
    ]);
    return setLimits(context, participant, current, given);
  },
});

export const getDealLimits = query({
  ...shared,
  id: "getDealLimits",
  method: "GET",
  summary: "Read a participant's limit on deals",
  description: "Only its owner and operators can. Its own agents cannot.",
  access: operator("delegations:read"),
  input: z.strictObject({ id: participantId }),
  example: { id: exampleId("participant") },
  versioned: true,
  run: async ({ db }, { id }) => (await Promise.all([readLimits(db, id), findParticipant(db, id)]))[0],
});

export const setMyDealLimit = pageCommand({
  id: "setMyDealLimit",
  summary: "Set my limit on deals",
  access: participantOwner,
  input: limitFields,
  output: limitsSchema,
  versioned: true,
  async run(context, given) {
    const { principalId: id } = context.caller;
    return setLimits(context, { id, role: sideOf(context.caller) }, await readLimits(context.db, id), given);
  },
});

export const getMyDealLimit = pageQuery({
  id: "getMyDealLimit",
  summary: "Read my limit on deals",
  access: participantOwner,
  input: z.strictObject({}),
  output: limitsSchema,
  run: ({ db, caller }) => readLimits(db, caller.principalId),
});
