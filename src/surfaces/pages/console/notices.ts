import type { Operation } from "../../../core/operation.ts";
import type { Answer } from "../../../core/pipeline/call.ts";
import { statusesOf } from "../../../core/traits.ts";
import type { OperationId, Output } from "../visit.ts";

/** What came of a command that was accepted, which is not always what was hoped for. */
export interface Notice {
  readonly tone: "good" | "wait" | "bad";
  readonly text: string;
}

/** A console's words for each command's result. A plain sentence is good news. */
export type Notices = { readonly [Id in OperationId]?: (result: Output<Id>) => Notice | string };

const REPEATED: Notice = { tone: "wait", text: "This was already recorded, so nothing was added." };

export function noticeOf(notices: Notices, operation: Operation, { status, body }: Answer): Notice {
  // A creation answers 200 when it finds that the same thing was made before.
  if (operation.method === "POST" && statusesOf(operation)[0] === 201 && status === 200) return REPEATED;
  const describe = notices[operation.id as OperationId] as ((result: unknown) => Notice | string) | undefined;
  const notice = describe?.(body) ?? `${operation.summary}: done.`;
  return typeof notice === "string" ? { tone: "good", text: notice } : notice;
}
