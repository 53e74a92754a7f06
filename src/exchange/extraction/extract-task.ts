import type { Config } from "../../core/config.ts";
import type { Task } from "../intents/task.ts";
import { extractBuiltIn } from "./built-in.ts";
import { extractRemotely } from "./remote.ts";
import type { Words } from "./turn.ts";

/** The whole task after this turn, or undefined if the message shows no shopping intent. */
export async function extractTask(
  { config, isDryRun }: { config: Config; isDryRun: boolean },
  words: Words,
): Promise<Task | undefined> {
  if (words.message.trim() === "") return undefined;
  return config.extractor && !isDryRun ? extractRemotely(config.extractor, words) : extractBuiltIn(words);
}
