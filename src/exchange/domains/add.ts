import { z } from "zod";
import { command } from "../../core/operation.ts";
import { consoleKey } from "../access.ts";
import { RECEIVER_APP_REQUIRED } from "../apps/problems.ts";
import { ACCOUNT_PATH } from "../apps/views.ts";
import { claimFor, domainName, domainSchema, saveClaim } from "./claims.ts";
import { DOMAIN_TAKEN } from "./problems.ts";

export const addDomain = command({
  id: "addDomain",
  method: "POST",
  path: `${ACCOUNT_PATH}/domains`,
  tag: "Exchange: account",
  summary: "Claim a domain for my store",
  description: "Serve the token at `verification_url`, then verify. Claiming it again gives the same token.",
  access: consoleKey,
  input: z.strictObject({ domain: domainName }),
  example: { domain: "store.example" },
  output: domainSchema,
  statuses: [201],
  readBack: `${ACCOUNT_PATH}/domains/{domain}`,
  problems: [RECEIVER_APP_REQUIRED, DOMAIN_TAKEN],
  run: async (context, { domain }) =>
    saveClaim(context, await claimFor(context, context.caller.principalId, domain)),
});
