import { z } from "zod";
import { query } from "../../../core/operation.ts";
import { operator } from "../../../identity/access.ts";
import { findFinding } from "./find.ts";
import { FINDING_PATH, findingAddress, findingExample, findingSchema } from "./schemas.ts";

export const getFinding = query({
  id: "getFinding",
  method: "GET",
  path: FINDING_PATH,
  tag: "Investigations",
  summary: "Read a finding",
  description: "In any state.",
  access: operator("investigations:read"),
  input: z.strictObject(findingAddress),
  example: findingExample,
  output: findingSchema,
  run: findFinding,
});
