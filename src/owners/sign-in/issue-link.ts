import { eq } from "drizzle-orm";
import { z } from "zod";
import { after, MINUTE_MS } from "../../core/clock.ts";
import { emailAddress, instant } from "../../core/fields.ts";
import { command } from "../../core/operation.ts";
import { lackOf } from "../../core/pipeline/authorize.ts";
import { operator } from "../../identity/access.ts";
import { ACCOUNT_PATH } from "../paths.ts";
import { owners } from "../tables.ts";
import { LINK_MINUTES, newLink, signInUrl } from "./links.ts";

/** Whoever holds the link can do all of this, and nobody grants what they lack. */
const OWNERS_POWERS = ["owners:export", "owners:erase", "delegations:write", "mandates:write"] as const;

export const createSignInLink = command({
  id: "createSignInLink",
  method: "POST",
  path: "/api/v1/platform/sign-in-links",
  tag: "Owners",
  summary: "Issue an owner's sign-in link",
  description:
    "For a market that sends no e-mail. Whoever opens it is signed in as that address, so hand it to that person alone. It works once, for 15 minutes. It also takes owners:export, owners:erase, delegations:write and mandates:write.",
  access: operator("owners:write"),
  input: z.strictObject({ email: emailAddress }),
  example: { email: "owner@shop.example" },
  output: z.object({ sign_in_url: z.string().meta({ description: "Shown once" }), expires_at: instant }),
  secrets: ["sign_in_url"],
  async run(context, { email }) {
    const { db, caller, config } = context;
    const [lack] = OWNERS_POWERS.flatMap((permission) => lackOf(operator(permission), caller, config) ?? []);
    if (lack) throw lack;
    const known = await db.select().from(owners).where(eq(owners.email, email)).get();
    const { id, write } = newLink(context, { email, return_to: ACCOUNT_PATH });
    return {
      result: {
        sign_in_url: signInUrl(context.config, id),
        expires_at: after(context.now, LINK_MINUTES * MINUTE_MS),
      },
      resource: known?.id ?? id,
      writes: [write],
    };
  },
});
