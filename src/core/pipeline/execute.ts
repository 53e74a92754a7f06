import type { PerMinute } from "../config.ts";
import type { Operation } from "../operation.ts";
import { Problem } from "../problems/problem.ts";
import type { Answer, Call, Runtime } from "./call.ts";
import { limitRate } from "./rate-limit.ts";
import { runCommand } from "./run-command.ts";
import { runQuery } from "./run-query.ts";

const FAILED_AUTHENTICATIONS_PER_MINUTE: PerMinute = 60;

/** The one way to run an operation, for every surface. A refusal is thrown as a `Problem`. */
export async function execute(operation: Operation, call: Call, runtime: Runtime): Promise<Answer> {
  try {
    if (operation.kind === "query") return await runQuery(operation, call, runtime);
    const answer = await runCommand(operation, call, runtime);
    return call.dryRun && answer.status < 400
      ? { ...answer, status: 200, location: undefined, isDryRun: true }
      : answer;
  } catch (error) {
    if (error instanceof Problem && (error.status === 401 || error.code === "account_suspended")) {
      await limitRate(runtime, FAILED_AUTHENTICATIONS_PER_MINUTE, `unauthorized ${call.address}`);
    }
    throw error;
  }
}
