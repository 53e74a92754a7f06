import { getTableColumns } from "drizzle-orm";
import { z } from "zod";
import { query } from "../../core/operation.ts";
import { pageFields, pageOf, readPage } from "../../core/paging.ts";
import { operator } from "../../identity/access.ts";
import { policySchema } from "./policy.ts";
import { pricingPolicies } from "./tables.ts";

export const listPricingPolicies = query({
  id: "listPricingPolicies",
  method: "GET",
  path: "/api/v1/platform/pricing-policies",
  tag: "Credits",
  summary: "List pricing policies",
  description: "The first is in force.",
  access: operator("pricing:read"),
  input: z.strictObject(pageFields),
  example: {},
  output: pageOf(policySchema),
  run({ db }, input) {
    const seq = pricingPolicies.version;
    return readPage(
      { select: db.select({ ...getTableColumns(pricingPolicies), seq }).from(pricingPolicies), seq },
      input,
    );
  },
});
