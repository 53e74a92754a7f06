import { sql } from "drizzle-orm";
import { z } from "zod";
import { query } from "../../core/operation.ts";
import { operator } from "../../identity/access.ts";
import { findPolicy, policySchema } from "./policy.ts";

export const getPricingPolicy = query({
  id: "getPricingPolicy",
  method: "GET",
  path: "/api/v1/platform/pricing-policies/{version}",
  tag: "Credits",
  summary: "Read a pricing policy",
  description: "A version never changes.",
  access: operator("pricing:read"),
  input: z.strictObject({ version: z.string().meta({ example: "1" }) }),
  example: { version: "1" },
  output: policySchema,
  versioned: true,
  run: ({ db }, { version }) => findPolicy(db, sql`${version}`),
});
