import { and, eq, notExists } from "drizzle-orm";
import { z } from "zod";
import { guard } from "../../core/database/batch.ts";
import { label, prose } from "../../core/fields.ts";
import { newId } from "../../core/ids.ts";
import { pageCommand, pageQuery } from "../../core/page-operation.ts";
import { pageFields, pageOf } from "../../core/paging.ts";
import { Problem, problemKind } from "../../core/problems/problem.ts";
import { owner } from "../../identity/access.ts";
import { pendingSince } from "../credits/review.ts";
import { applicationSchema, readApplications } from "./find.ts";
import { applications } from "./tables.ts";

const APPLICATION_PENDING = problemKind("application_pending", 409, "You have already applied", {
  advice: "The operator has yet to answer your last application.",
});

export const applyToSell = pageCommand({
  id: "applyToSell",
  summary: "Ask the operator to let me sell",
  access: owner,
  input: z.strictObject({ display_name: label(120), about: prose(2000) }),
  output: z.object({}),
  perMinute: 10,
  async run({ db, now, caller }, terms) {
    const owner_id = caller.principalId;
    const pending = db
      .select()
      .from(applications)
      .where(and(eq(applications.owner_id, owner_id), eq(applications.status, "pending")));
    const application = { ...terms, ...pendingSince(now), id: newId("application"), owner_id };
    return {
      result: {},
      resource: application.id,
      writes: [
        guard(notExists(pending), new Problem(APPLICATION_PENDING)),
        db.insert(applications).values(application),
      ],
    };
  },
});

export const listMyApplications = pageQuery({
  id: "listMyApplications",
  summary: "List my applications to sell",
  access: owner,
  input: z.strictObject(pageFields),
  output: pageOf(applicationSchema),
  run: ({ db, caller }, input) => readApplications(db, eq(applications.owner_id, caller.principalId), input),
});
