import type { Task } from "../intents/task.ts";
import { stemsOf } from "../products/stems.ts";
import { readBudget } from "./budget.ts";
import { exclusiveKindOf, readFacts } from "./facts.ts";
import { type Phrase, readPhrases } from "./phrases.ts";
import { chooseProduct, continues, type Product, searchedFor } from "./product.ts";
import { readTerms } from "./terms.ts";
import { finishTask, mergeFacts, type Words } from "./turn.ts";

const SHOPPING_TALK =
  /\b(best|good|cheap|cheapest|affordable|budget|price|deals?|sale|which|worth|buy|recommend|need|want|would like|looking)\b/i;
/** What tells talk from a search. */
const CONVERSATION =
  /\?|\b(i|i'?m|i'?ve|we're|you're|is|are|was|were|does|did|has|have|isn'?t|what|what's|why|when|where|who|how|thanks|thank you|sorry|sounds|tell me)\b|^(hi|hey|ok|okay|yes|yeah|sure|write|translate|explain|summari[sz]e)\b/i;
const ADDS_A_CHOICE = /\b(also|too|as well)\b|^or\b/i;

function tidy(message: string): string {
  return message
    .normalize("NFKC")
    .replace(/[’‘`]/g, "'")
    .replace(/[”“]/g, '"')
    .replace(/[–—]/g, "-")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}

function labelOf({ words }: Product): string {
  const name = words
    .join(" ")
    .replace(/\b(tv|pc|usb|hdmi|led|ssd|gpu)(?=s?\b)/g, (letters) => letters.toUpperCase());
  return name.replace(/^./u, (first) => first.toUpperCase());
}

/** The facts of a turn that stays with the current product. Its words beyond the category narrow it. */
function refinementsOf(
  phrases: readonly Phrase[],
  product: Product | undefined,
  category: string,
): Task["facts"] {
  const stems = stemsOf(category);
  const restated =
    product?.phrase.terms.filter(({ value }) => stemsOf(value).every((stem) => stems.includes(stem))) ?? [];
  const describes = product && (restated.length > 0 || product.evidence !== "grammar");
  return readFacts(phrases, describes ? { ...product, terms: restated } : undefined, category);
}

/** The whole task after a message in English, or undefined if it shows no shopping intent. Pure. */
export function extractBuiltIn(words: Words): Task | undefined {
  const { current } = words;
  const text = tidy(words.message);
  const { budget, rest } = readBudget(text, words);
  const phrases = readPhrases(readTerms(rest));
  const product =
    chooseProduct(phrases, Boolean(budget) || SHOPPING_TALK.test(text)) ??
    (current || CONVERSATION.test(text) ? undefined : searchedFor(phrases));
  if (product && !(current && continues(current.category, product))) {
    const category = labelOf(product);
    return finishTask(current, { category, budget, facts: readFacts(phrases, product, category) });
  }
  if (!current) return undefined;

  const { category } = current;
  const said = refinementsOf(phrases, product, category);
  if (said.length === 0 && budget === undefined && product?.evidence !== "noun") return undefined;
  const facts = mergeFacts(current.facts, said, ADDS_A_CHOICE.test(text) ? () => undefined : exclusiveKindOf);
  return finishTask(current, { category, budget, facts });
}
