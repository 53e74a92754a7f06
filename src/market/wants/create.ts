import { sql } from "drizzle-orm";
import { z } from "zod";
import { guard } from "../../core/database/batch.ts";
import { label } from "../../core/fields.ts";
import { newId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { invalid, Problem, problemKind } from "../../core/problems/problem.ts";
import { participantWriting } from "../../identity/access.ts";
import { readMarket, textsOf } from "../search/market.ts";
import { settingOf } from "../search/plan.ts";
import { criteriaInput } from "../search/schemas.ts";
import { anchorWants, compileWant } from "./compile.ts";
import { type Want, wants } from "./tables.ts";
import { wantSchema, wantView } from "./views.ts";

const WANT_LIMIT_REACHED = problemKind("want_limit_reached", 409, "Too many wants", {
  advice: "A buyer may have 50. Delete one first.",
});

const MAX_WANTS = 50;

export const createWant = command({
  id: "createWant",
  method: "POST",
  path: "/api/v1/my/wants",
  tag: "Wants",
  summary: "Be told when an offer newly matches a search",
  description:
    "When an offer is published or changed so that it matches and did not before, your event feed gets one `want.matched`. More than 5 at once are one event, with their `count`. It must hold words or a filter. Its words are read as search reads them, but no spelling is corrected: check `understood` and `notices`. At most 50.",
  access: participantWriting("offers:read"),
  input: z.strictObject({ name: label(120), search: criteriaInput }),
  example: {
    name: "A steel El Primero",
    search: { q: "steel el primero", brand: ["Zenith"], price_max: 6000, exclude: "quartz" },
  },
  output: wantSchema,
  statuses: [201],
  readBack: "/api/v1/my/wants/{id}",
  problems: [WANT_LIMIT_REACHED],
  async run(context, { name, search }) {
    const { db, now, caller } = context;
    const market = await readMarket(context, textsOf(search));
    const { anchors, ...compiled } = compileWant(search, settingOf(context, market));
    // A want that lost words would fire for the wrong offers, long after anyone had read the notice.
    const ignored = compiled.notices.find(
      ({ code }) => code === "no_search_words" || code === "query_shortened",
    );
    if (ignored) throw invalid({ path: "search.q", message: ignored.message });

    const want: Want = {
      id: newId("want"),
      participant_id: caller.principalId,
      name,
      created_at: now,
      ...compiled,
    };
    const hasRoom = sql`(select count(*) from ${wants} where ${wants.participant_id} = ${caller.principalId}) < ${MAX_WANTS}`;
    return {
      result: wantView(want, market, context),
      resource: want.id,
      writes: [
        guard(hasRoom, new Problem(WANT_LIMIT_REACHED)),
        db.insert(wants).values(want),
        ...anchorWants([{ id: want.id, anchors }]),
        market.categories.guardUnchanged(),
      ],
    };
  },
});
