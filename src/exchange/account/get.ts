import { z } from "zod";
import { query } from "../../core/operation.ts";
import { consoleKey } from "../access.ts";
import { ACCOUNT_PATH } from "../apps/views.ts";
import { accountSchema, readAccount } from "./view.ts";

export const getAccount = query({
  id: "getAccount",
  method: "GET",
  path: ACCOUNT_PATH,
  tag: "Exchange: account",
  summary: "Read my app",
  description: "Whether it is Connected, and what keeps it from paid deliveries.",
  access: consoleKey,
  input: z.strictObject({}),
  example: {},
  output: accountSchema,
  versioned: true,
  run: readAccount,
});
