import { eq } from "drizzle-orm";
import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { PASSPORTS_PATH, passportId, passportSchema } from "./schemas.ts";
import { passports } from "./tables.ts";

export const getPassport = query({
  id: "getPassport",
  method: "GET",
  path: `${PASSPORTS_PATH}/{id}`,
  tag: "Passports",
  summary: "Check that a Passport exists",
  description: "Says nothing of its holder.",
  access: "public",
  input: z.strictObject({ id: passportId }),
  example: { id: exampleId("passport") },
  output: passportSchema,
  run: async ({ db }, { id }) => found(await db.select().from(passports).where(eq(passports.id, id)).get()),
});
