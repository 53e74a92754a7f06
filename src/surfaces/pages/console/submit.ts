import { z } from "zod";
import { parseJsonAs } from "../../../core/json.ts";
import { found, invalid, Problem } from "../../../core/problems/problem.ts";
import { fillPath } from "../../../core/traits.ts";
import type { HttpContext } from "../../http/environment.ts";
import { formName, formToken } from "../kit/form.tsx";
import { inputFrom } from "../kit/input.ts";
import { problemFor } from "../respond.tsx";
import { operationNamed, type Visit } from "../visit.ts";
import { noticeOf } from "./notices.ts";
import { keepNotice } from "./session.ts";
import type { Console } from "./shell.tsx";

const FROM_EARLIER_SESSION =
  "That form was from an earlier session, so nothing was done with it. Check it below, and send it again.";

/**
 * Runs the operation that a posted form names. Gives where to go next; or, when the page must be shown now, with a
 * refusal, a query's answer or a new secret, notes that on the visit.
 */
export async function submit(
  context: HttpContext,
  visit: Visit,
  { root, door, notices }: Console,
  typed: URLSearchParams,
): Promise<string | undefined> {
  const operation = operationNamed(typed.get("_operation") ?? "");
  const fixed = found(parseJsonAs(z.looseObject({}), typed.get("_fixed") ?? ""));
  if (operation.method === "GET" || operation.access === "public")
    throw invalid({ path: "_operation", message: "Must be a command of this console" });
  const name = formName(operation.id, fixed, typed.getAll("_fields"));
  try {
    if (typed.get("_token") !== formToken(visit))
      throw new Problem("cross_site_request", { detail: FROM_EARLIER_SESSION });
    const conditions = {
      idempotencyKey: typed.get("_once") ?? "",
      ifMatch: typed.get("_version") ?? undefined,
    };
    const answer = await visit.run(operation, inputFrom(operation, typed, fixed), conditions);
    const result = answer.body as Record<string, string>;
    if (operation.kind === "query") {
      visit.submission = { name, typed, result };
      return undefined;
    }
    if (!operation.secrets) {
      await keepNotice(context, door, formToken(visit), noticeOf(notices, operation, answer));
      if (result.redirect_to) return result.redirect_to;
      const next = typed.get("_next");
      // `fillPath` has encoded its values, which must not be encoded twice.
      return next?.startsWith(root)
        ? encodeURI(fillPath(next, result)).replaceAll("%25", "%")
        : visit.link({});
    }
    visit.submission = {
      name,
      typed,
      secrets: Object.fromEntries(operation.secrets.map((member) => [member, String(result[member])])),
    };
  } catch (error) {
    visit.submission = { name, typed, problem: problemFor(context, error) };
  }
  return undefined;
}
