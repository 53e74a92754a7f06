import { sql } from "drizzle-orm";
import { z } from "zod";
import { guard } from "../../core/database/batch.ts";
import { label } from "../../core/fields.ts";
import { newId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { invalid, Problem } from "../../core/problems/problem.ts";
import { participant } from "../../identity/grants.ts";
import { planSearch } from "../search/plan.ts";
import { criteriaFields } from "../search/schemas.ts";
import { type Want, wantAnchors, wants } from "./tables.ts";
import { wantSchema, wantView } from "./views.ts";

const MAX_WANTS = 50;

export const createWant = command({
  id: "createWant",
  method: "POST",
  path: "/api/v1/my/wants",
  tag: "Wants",
  summary: "Be told when an offer newly matches a search",
  description:
    "When an offer is published or changed so that it matches and did not before, your event feed gets one `want.matched`. Spellings are not corrected, so try the search first. At most 50.",
  access: participant("offers:read"),
  input: z.strictObject({ name: label(120), search: z.strictObject(criteriaFields) }),
  example: {
    name: "A steel El Primero",
    search: { q: "steel el primero", brand: ["Zenith"], price_max: 6000, exclude: "quartz" },
  },
  output: wantSchema,
  statuses: [201],
  readBack: "/api/v1/my/wants/{id}",
  problems: ["want_limit_reached"],
  async run({ db, now, caller, config }, { name, search }) {
    const plan = planSearch({ ...search, sort: "newest" }, config.defaultCurrency);
    // A want has no answer to carry a notice, and one that ignored words would fire for the wrong offers.
    const ignored = plan.notices.find(({ code }) => code === "no_search_words" || code === "query_shortened");
    if (ignored) throw invalid({ path: "search.q", message: ignored.message });

    const pinned = { ...search, ...(plan.comparison && { currency: [plan.comparison.currency] }) };
    const want: Want = {
      id: newId("want"),
      participant_id: caller.principalId,
      name,
      search: pinned,
      expression: plan.everyMatch,
      created_at: now,
    };
    const hasRoom = sql`(select count(*) from ${wants} where ${wants.participant_id} = ${caller.principalId}) < ${MAX_WANTS}`;
    return {
      result: wantView(want, config.origin),
      resource: want.id,
      writes: [
        guard(hasRoom, new Problem("want_limit_reached")),
        db.insert(wants).values(want),
        sql`insert or ignore into ${wantAnchors} (token, want_id) select value, ${want.id} from json_each(${JSON.stringify(plan.anchors)})`,
      ],
    };
  },
});
