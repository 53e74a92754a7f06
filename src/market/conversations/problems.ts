import { problemKind } from "../../core/problems/problem.ts";

export const CONVERSATION_CLOSED = problemKind("conversation_closed", 409, "Conversation closed", {
  advice: "Its history stays readable, but it takes no more messages.",
});
