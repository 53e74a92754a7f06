import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { exampleId, newId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { operator } from "../access.ts";
import { attach, attachmentFields } from "./attach.ts";
import { KEY_NOT_ELIGIBLE } from "./problems.ts";
import { checkLimits, mandateLimits, mandateSchema } from "./schemas.ts";
import { mandates } from "./tables.ts";

export const createMandate = command({
  id: "createMandate",
  method: "POST",
  path: "/api/v1/platform/mandates",
  tag: "Authority",
  summary: "Record an owner's spending mandate for a key",
  description:
    "Lets that exact key of a seller spend credits on opening conversations, within both limits. The same terms and attestation again return the first mandate, even if it is spent: a further approval takes its own `owner_attestation`.",
  access: operator("mandates:write"),
  input: z.strictObject({ ...attachmentFields, ...mandateLimits.shape }),
  example: {
    key_id: exampleId("key"),
    max_credits_per_opening: 10,
    max_total_credits: 200,
    owner_attestation: "The owner approved by telephone on 15 January.",
  },
  output: mandateSchema,
  statuses: [201, 200],
  readBack: "/api/v1/platform/mandates/{id}",
  problems: ["not_found", KEY_NOT_ELIGIBLE],
  destructive: true,
  async run(context, { max_credits_per_opening, max_total_credits, ...terms }) {
    checkLimits({ max_credits_per_opening, max_total_credits });
    return attach(context, terms, {
      table: mandates,
      id: newId("mandate"),
      values: { max_credits_per_opening, max_total_credits, spent_credits: 0 },
      isAlike: and(
        eq(mandates.max_credits_per_opening, max_credits_per_opening),
        eq(mandates.max_total_credits, max_total_credits),
      ),
      role: "seller",
    });
  },
});
