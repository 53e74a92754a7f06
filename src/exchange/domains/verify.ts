import { z } from "zod";
import { SECOND_MS } from "../../core/clock.ts";
import { command } from "../../core/operation.ts";
import { callOutside } from "../../core/outbound.ts";
import { Problem, problemKind } from "../../core/problems/problem.ts";
import { consoleKey } from "../access.ts";
import { ACCOUNT_PATH } from "../apps/views.ts";
import { domainName, domainSchema, domainView, findClaim, saveClaim } from "./claims.ts";
import { DOMAIN_TAKEN } from "./problems.ts";

const DOMAIN_NOT_VERIFIED = problemKind("domain_not_verified", 422, "Domain not verified", {
  advice:
    "Serve the token at the domain's `verification_url`, with no redirect, then try again. `cause` says what was found.",
});

const TIMEOUT_MS = 10 * SECOND_MS;

export const verifyDomain = command({
  id: "verifyDomain",
  method: "POST",
  path: `${ACCOUNT_PATH}/domains/{domain}/verify`,
  tag: "Exchange: account",
  summary: "Verify a domain",
  description:
    "Fetches `verification_url`, following no redirect, and looks for the token on a line of its own. A dry run fetches nothing.",
  access: consoleKey,
  input: z.strictObject({ domain: domainName }),
  example: { domain: "store.example" },
  output: domainSchema,
  readBack: `${ACCOUNT_PATH}/domains/{domain}`,
  problems: [DOMAIN_NOT_VERIFIED, DOMAIN_TAKEN],
  perMinute: 10,
  openWorld: true,
  async run(context, { domain }) {
    const { db, now, caller, isDryRun } = context;
    const claim = await findClaim(db, caller.principalId, domain);
    if (!claim.verified_at && !isDryRun) {
      const reply = await callOutside(domainView(claim).verification_url, {}, TIMEOUT_MS);
      const isServed = "text" in reply && reply.text.split("\n").some((line) => line.trim() === claim.token);
      if (!isServed)
        throw new Problem(DOMAIN_NOT_VERIFIED, {
          cause: "error" in reply ? reply.error : "token_not_found",
        });
    }
    return saveClaim(context, { ...claim, verified_at: claim.verified_at ?? now });
  },
});
