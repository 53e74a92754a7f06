import { z } from "zod";
import { query } from "../../core/operation.ts";
import { publishedReceiptKey, receiptKeysOf } from "./keys.ts";

export const getReceiptKeys = query({
  id: "getReceiptKeys",
  method: "GET",
  path: "/.well-known/jwks.json",
  tag: "Exchange: stores",
  summary: "Public keys that verify receipts",
  description: "A retired key stays here until its receipts have expired.",
  access: "public",
  input: z.strictObject({}),
  example: {},
  output: z.object({ keys: z.array(publishedReceiptKey) }),
  cache: { seconds: 300 },
  run: async ({ config }) => ({ keys: (await receiptKeysOf(config)).published }),
});
