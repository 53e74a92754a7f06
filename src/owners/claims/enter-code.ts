import { and, eq, exists, gt, sql } from "drizzle-orm";
import { z } from "zod";
import { before, HOUR_MS } from "../../core/clock.ts";
import { guard } from "../../core/database/batch.ts";
import { scalar } from "../../core/database/sql.ts";
import { label } from "../../core/fields.ts";
import { pageCommand } from "../../core/page-operation.ts";
import { Problem, problemKind } from "../../core/problems/problem.ts";
import { owner } from "../../identity/access.ts";
import { hashOfCode } from "../codes.ts";
import { oauthGrants } from "../oauth/tables.ts";
import { claim, claimantOf, ownerOf } from "../ownership.ts";
import { devicePath, participantPath, requestPath } from "../paths.ts";
import { authorizationRequests, isWaiting, owners, userCodes } from "../tables.ts";

const MAX_WRONG_CODES = 5;
const WINDOW_MS = HOUR_MS;

const WRONG_CODE = problemKind("wrong_code", 400, "That code does not work", {
  advice: "It is mistyped, used or expired, or it is for someone with another e-mail address than yours.",
});

/** One answer for every cause, so that a guess tells nothing of any code. */
export const enterCode = pageCommand({
  id: "enterCode",
  summary: "Enter the code that an agent or an operator showed me",
  access: owner,
  input: z.strictObject({ code: label(40) }),
  output: z.object({ redirect_to: z.string(), is_claim: z.boolean() }),
  async run({ db, now, config, caller }, { code }) {
    const me = caller.principalId;
    const { participant_id, subject_id } = userCodes;
    const isOpenDevice = sql`${oauthGrants.status} = 'pending' and coalesce(${oauthGrants.owner_id}, ${me}) = ${me}`;
    const mayClaim = sql`${ownerOf(participant_id)} is null and ${claimantOf(participant_id)} = (select ${owners.email} from ${owners} where ${owners.id} = ${me})`;
    const isUsable = sql`case
      when ${participant_id} is null then exists (select 1 from ${oauthGrants} where ${oauthGrants.id} = ${subject_id} and ${isOpenDevice})
      when ${subject_id} is null then ${mayClaim}
      else (${mayClaim} or ${ownerOf(participant_id)} = ${me})
        and exists (select 1 from ${authorizationRequests} where ${authorizationRequests.id} = ${subject_id} and ${isWaiting(now)}) end`;
    const usable = db
      .select({ participant_id, subject_id, owner_id: scalar<string | null>(ownerOf(participant_id)) })
      .from(userCodes)
      .where(and(eq(userCodes.hash, hashOfCode(config, code)), gt(userCodes.expires_at, now), isUsable));
    const entered = await usable.get();

    // A right code meets the limit too, or racing guesses could pass it.
    const isRecent = sql`${owners.guessing_since} > ${before(now, WINDOW_MS)}`;
    const withinLimit = guard(
      sql`not exists (select 1 from ${owners} where ${owners.id} = ${me} and ${isRecent} and ${owners.wrong_codes} >= ${MAX_WRONG_CODES})`,
      new Problem("rate_limited", { detail: "Too many wrong codes were entered. Try again in an hour." }),
    );
    if (!entered) {
      const count = db
        .update(owners)
        .set({
          wrong_codes: sql`iif(${isRecent}, ${owners.wrong_codes} + 1, 1)`,
          guessing_since: sql`iif(${isRecent}, ${owners.guessing_since}, ${now})`,
        })
        .where(eq(owners.id, me));
      return { refusal: new Problem(WRONG_CODE), resource: me, writes: [withinLimit, count] };
    }

    const checks = [withinLimit, guard(exists(usable))];
    const subject = entered.subject_id ?? "";
    if (!entered.participant_id) {
      const bind = db.update(oauthGrants).set({ owner_id: me }).where(eq(oauthGrants.id, subject));
      return {
        result: { redirect_to: devicePath(subject), is_claim: false },
        resource: subject,
        writes: [...checks, bind],
      };
    }
    const is_claim = entered.owner_id === null;
    return {
      result: {
        redirect_to: subject ? requestPath(subject) : participantPath(entered.participant_id),
        is_claim,
      },
      resource: entered.participant_id,
      concerns: is_claim ? entered.participant_id : null,
      writes: [...checks, ...(is_claim ? claim(db, entered.participant_id, me) : [])],
    };
  },
});
