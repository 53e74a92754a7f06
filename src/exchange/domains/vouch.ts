import { z } from "zod";
import { prose } from "../../core/fields.ts";
import { command } from "../../core/operation.ts";
import { operator } from "../../identity/access.ts";
import { RECEIVER_APP_REQUIRED } from "../apps/problems.ts";
import { APPS_PATH, appId, EXAMPLE_APP_ID } from "../apps/views.ts";
import { claimFor, domainName, domainSchema, saveClaim } from "./claims.ts";
import { DOMAIN_TAKEN } from "./problems.ts";

export const vouchForDomain = command({
  id: "vouchForDomain",
  method: "POST",
  path: `${APPS_PATH}/{id}/domains`,
  tag: "Exchange: operators",
  summary: "Vouch for a store's domain",
  description: "Verifies it on the operator's word, with nothing fetched.",
  access: operator("exchange:write"),
  input: z.strictObject({ id: appId, domain: domainName, attestation: prose(1000) }),
  example: {
    id: EXAMPLE_APP_ID,
    domain: "store.example",
    attestation: "The signed contract names this domain.",
  },
  output: domainSchema,
  statuses: [201],
  readBack: `${APPS_PATH}/{id}/domains/{domain}`,
  problems: [RECEIVER_APP_REQUIRED, DOMAIN_TAKEN],
  destructive: true,
  async run(context, { id, domain, attestation }) {
    const claim = await claimFor(context, id, domain);
    return saveClaim(context, { ...claim, attestation, verified_at: claim.verified_at ?? context.now });
  },
});
