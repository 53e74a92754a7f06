import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { operator } from "../access.ts";
import { findKey } from "./find.ts";
import { keyId, keyView } from "./schemas.ts";

export const getKey = query({
  id: "getKey",
  method: "GET",
  path: "/api/v1/platform/keys/{key_id}",
  tag: "Operators",
  summary: "Read a key",
  description: "A key's holder, scopes and dates. Its secret cannot be read.",
  access: operator("keys:read"),
  input: z.strictObject({ key_id: keyId }),
  example: { key_id: exampleId("key") },
  output: keyView,
  run: ({ db }, input) => findKey(db, input.key_id),
});
