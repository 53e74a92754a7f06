import { problemKind } from "../../core/problems/problem.ts";

export const KEY_NOT_ELIGIBLE = problemKind(
  "key_not_eligible",
  409,
  "Key cannot take this grant",
  "Name a live key that activation issued. A mandate needs a seller's.",
);
