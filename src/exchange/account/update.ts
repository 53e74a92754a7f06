import { z } from "zod";
import { command } from "../../core/operation.ts";
import { consoleKey } from "../access.ts";
import { reviseApp } from "../apps/revise.ts";
import { ACCOUNT_PATH, appName } from "../apps/views.ts";
import { accountSchema, readAccount } from "./view.ts";

export const updateAccount = command({
  id: "updateAccount",
  method: "PATCH",
  path: ACCOUNT_PATH,
  tag: "Exchange: account",
  summary: "Change my app's name or edition",
  description:
    "AIX's published clients need the 2026-11-01 edition. A receipt keeps the edition in which it was issued.",
  access: consoleKey,
  input: z.strictObject({ name: appName.optional(), edition: accountSchema.shape.edition.optional() }),
  example: { edition: "2026-11-01" },
  output: accountSchema,
  readBack: ACCOUNT_PATH,
  versioned: true,
  run: async (context, changes) => reviseApp(context, await readAccount(context), changes),
});
