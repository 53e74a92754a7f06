import { eq } from "drizzle-orm";
import { z } from "zod";
import { emailAddress, prose } from "../../core/fields.ts";
import { exampleId } from "../../core/ids.ts";
import type { CommandContext, Outcome } from "../../core/operation.ts";
import { command } from "../../core/operation.ts";
import { pageCommand } from "../../core/page-operation.ts";
import { invalid } from "../../core/problems/problem.ts";
import { operator, owner } from "../../identity/access.ts";
import { owners } from "../../owners/tables.ts";
import { accountId, findAccount } from "./find.ts";
import { finishErasures } from "./finish.ts";
import { shutAccount } from "./shut.ts";

async function erase(
  { db, now }: CommandContext,
  id: string,
): Promise<Outcome<{ participant_ids: string[] }>> {
  const account = await findAccount(db, id);
  return {
    result: { participant_ids: account.participantIds },
    resource: id,
    writes: shutAccount(db, now, account),
    job: finishErasures,
  };
}

const erased = z.object({
  participant_ids: z.array(z.string()).meta({ description: "Those that were erased" }),
});

export const eraseAccount = command({
  id: "eraseAccount",
  method: "POST",
  path: "/api/v1/platform/accounts/{id}/erase",
  tag: "Owners",
  summary: "Erase an owner or a participant",
  description:
    "For good. Ends their keys and offers at once, and removes their address and what they wrote within minutes. The ledger stays whole, and what an open investigation needs stays until it closes.",
  access: operator("owners:erase"),
  input: z.strictObject({
    id: accountId,
    reason: prose(1000).meta({ description: "For the audit log, so name nobody" }),
  }),
  example: { id: exampleId("participant"), reason: "The owner asked by letter on 15 January." },
  output: erased,
  run: async (context, { id, reason }) => ({ ...(await erase(context, id)), reason }),
});

export const eraseMyAccount = pageCommand({
  id: "eraseMyAccount",
  summary: "Erase my account",
  access: owner,
  input: z.strictObject({ email: emailAddress }),
  output: erased,
  async run(context, { email }) {
    const { db, caller } = context;
    const [outcome, person] = await Promise.all([
      erase(context, caller.principalId),
      db.select().from(owners).where(eq(owners.id, caller.principalId)).get(),
    ]);
    if (person?.email !== email)
      throw invalid({ path: "email", message: "Must be the address that you are signed in with" });
    return outcome;
  },
});
