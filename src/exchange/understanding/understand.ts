import { extractBuiltIn } from "../extraction/built-in.ts";
import { askModel, type Model, type Reading } from "../extraction/remote.ts";
import type { Words } from "../extraction/turn.ts";
import type { Suppression } from "../intents/schemas.ts";
import type { Task } from "../intents/task.ts";
import { hasForeignGrammar, isForeign } from "../privacy/language.ts";
import { removePersonalDetails } from "../privacy/personal/remove.ts";
import { screen, textsOf, withoutPersonalDetails } from "../privacy/screen.ts";

const UNSUPPORTED_LANGUAGE: Suppression = {
  status: "suppressed",
  reason: "unsupported_language",
  hint: "Only English can be screened for sensitive topics here. Send every text in English, as a task if you can, or ask the operator to configure a language model.",
};

/** A name is in no language, so it is left out first. But a foreign sentence can pass for a name. */
function needsModel(whole: string, cleaned: string, locale: string | undefined): boolean {
  return (
    isForeign(/\p{L}/u.test(cleaned) ? cleaned : whole, locale) ||
    (cleaned !== whole && hasForeignGrammar(whole))
  );
}

/** A model that gives no verdict has still screened what it put into English. */
function verdictOf({ task, sensitiveClass }: Reading, wasForeign: boolean): Suppression | undefined {
  if (sensitiveClass)
    return { status: "suppressed", reason: "sensitive_category", sensitive_class: sensitiveClass };
  const isScreened = !wasForeign || sensitiveClass === null || (task && !isForeign(textsOf(task).join("\n")));
  return screen(false, textsOf(task), []) ?? (isScreened ? undefined : UNSUPPORTED_LANGUAGE);
}

/** For texts that passed `screen`, which knows only English. A model also names the personal details that it saw. */
export async function screenLanguage(
  model: Model | undefined,
  texts: readonly string[],
  locale?: string,
): Promise<{ suppression?: Suppression; details?: readonly string[] }> {
  const message = texts.map((text) => removePersonalDetails(text)).join("\n");
  if (!needsModel(texts.join("\n"), message, locale)) return {};
  if (!model) return { suppression: UNSUPPORTED_LANGUAGE };
  const reading = await askModel(model, { message, locale });
  return { suppression: verdictOf(reading, true), details: reading.personalDetails };
}

/** The task that may be stored after a turn that passed `screen`, or why there is none. Undefined means no shopping. */
export async function understand(
  model: Model | undefined,
  words: Words,
  given?: Task,
): Promise<Task | Suppression | undefined> {
  if (given) {
    const { suppression, details } = await screenLanguage(
      model,
      [...textsOf(given), words.message],
      words.locale,
    );
    return suppression ?? withoutPersonalDetails(given, details);
  }
  const message = removePersonalDetails(words.message);
  const wasForeign = needsModel(words.message, message, words.locale);
  if (wasForeign && !model) return UNSUPPORTED_LANGUAGE;
  if (message.trim() === "") return undefined;
  if (!model) {
    const task = extractBuiltIn({ ...words, message });
    // What two turns say together may be sensitive. But a task has its words in a new order, which alone proves nothing.
    const isNewlyJoined = words.current && !screen(false, textsOf(words.current), []);
    return (isNewlyJoined && screen(false, textsOf(task), [])) || task;
  }
  const reading = await askModel(model, { ...words, message });
  return (
    verdictOf(reading, wasForeign) ??
    (reading.task && withoutPersonalDetails(reading.task, reading.personalDetails))
  );
}
