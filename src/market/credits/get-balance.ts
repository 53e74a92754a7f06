import { z } from "zod";
import { query } from "../../core/operation.ts";
import { orOwner, participant } from "../../identity/access.ts";
import { readBalance } from "../../ledger/accounts.ts";
import { creditsOf } from "./accounts.ts";

export const getMyCredits = query({
  id: "getMyCredits",
  method: "GET",
  path: "/api/v1/my/credits",
  tag: "Credits",
  summary: "Read my balance",
  description: "Credits open conversations. They are not money, and cannot be bought.",
  access: orOwner(participant("credits:read")),
  input: z.strictObject({}),
  example: {},
  output: z.object({ balance: z.int() }),
  run: async ({ db, caller }) => ({ balance: await readBalance(db, creditsOf(caller.principalId)) }),
});
