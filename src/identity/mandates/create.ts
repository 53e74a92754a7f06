import { z } from "zod";
import { exampleId, newId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { operator } from "../grants.ts";
import { attachmentFields, attachTo } from "../keys/attach.ts";
import { mandateSchema } from "./schemas.ts";
import { mandates } from "./tables.ts";

const limit = z.int().min(1).max(1_000_000_000);

export const createMandate = command({
  id: "createMandate",
  method: "POST",
  path: "/api/v1/platform/mandates",
  tag: "Authority",
  summary: "Record an owner's spending mandate for a key",
  description: "Lets that exact key of a seller spend credits on opening conversations, within both limits.",
  access: operator("mandates:write"),
  input: z.strictObject({ ...attachmentFields, max_credits_per_opening: limit, max_total_credits: limit }),
  example: {
    key_id: exampleId("key"),
    max_credits_per_opening: 10,
    max_total_credits: 200,
    owner_attestation: "The owner approved by telephone on 15 January.",
  },
  output: mandateSchema,
  statuses: [201],
  readBack: "/api/v1/platform/mandates/{id}",
  problems: ["not_found", "key_not_eligible"],
  async run(context, input) {
    const { dates, keyIsEligible } = await attachTo(context, input, "seller");
    const mandate = { ...input, ...dates, id: newId("mandate"), spent_credits: 0 };
    return {
      result: { ...mandate, status: "active" as const },
      resource: mandate.id,
      writes: [keyIsEligible, context.db.insert(mandates).values(mandate)],
    };
  },
});
