import { z } from "zod";
import { guardOneChanged } from "../../core/database/batch.ts";
import { command } from "../../core/operation.ts";
import { operator } from "../../identity/access.ts";
import { findInvestigation, isOpen } from "./find.ts";
import { INVESTIGATION_PATH, investigationSchema, operatorAddress, operatorExample } from "./schemas.ts";
import { investigations } from "./tables.ts";

export const closeInvestigation = command({
  id: "closeInvestigation",
  method: "POST",
  path: `${INVESTIGATION_PATH}/close`,
  tag: "Investigations",
  summary: "Close an investigation",
  description: "For good. Its record stays readable, and the only change left is to withdraw a finding.",
  access: operator("investigations:write"),
  input: z.strictObject(operatorAddress),
  example: operatorExample,
  output: investigationSchema,
  readBack: INVESTIGATION_PATH,
  async run(context, address) {
    const investigation = await findInvestigation(context, address);
    const { id, status } = investigation;
    if (status === "closed") return { result: investigation, resource: id, writes: [] };

    const closing = { status: "closed", closed_at: context.now } as const;
    return {
      result: { ...investigation, ...closing },
      resource: id,
      writes: [context.db.update(investigations).set(closing).where(isOpen(id)), guardOneChanged()],
    };
  },
});
