import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { id, instant } from "../../core/fields.ts";
import type { QueryContext } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { searchUrl } from "../search/links.ts";
import { notice, understood } from "../search/schemas.ts";
import { type Want, wants } from "./tables.ts";

export const wantId = id("want", "The want's id");

export const wantSchema = z
  .object({
    id: wantId,
    name: z.string(),
    search: z.record(z.string(), z.unknown()),
    understood,
    notices: z.array(notice),
    url: z.string().meta({ description: "What matches now. The feed tells only of what matches later." }),
    created_at: instant,
  })
  .meta({ id: "Want" });

export function wantView(want: Want, origin: string): z.infer<typeof wantSchema> {
  const search = want.understood ?? want.search;
  return { ...want, understood: search, url: searchUrl(origin, search, {}) };
}

export async function findWant({ db, caller }: QueryContext, wantId: string): Promise<Want> {
  return found(
    await db
      .select()
      .from(wants)
      .where(and(eq(wants.id, wantId), eq(wants.participant_id, caller.principalId)))
      .get(),
  );
}
