import type { Fact } from "../intents/task.ts";
import type { Term } from "./lexicon.ts";

/** What led up to a phrase: nothing (`opening`), a request, a preposition, or any other talk (`aside`). */
export type Role = "opening" | "asked" | "with" | "for" | "from" | "owned" | "aside";

/** A noun phrase: the terms between two words of grammar. */
export interface Phrase {
  readonly terms: Term[];
  readonly role: Role;
  readonly hasArticle: boolean;
  strength: Fact["strength"];
}

interface State {
  role: Role;
  strength: Fact["strength"];
  hasArticle: boolean;
}

const SENTENCE_START: State = { role: "opening", strength: "required", hasArticle: false };

/** Words that may stand between a request and its object, as in "find me" or "I need, please". */
const TRANSPARENT =
  /^(me|us|myself|please|pls|also|just|only|actually|instead|now|these|those|this|hi|hello|hey|ok|okay)$/;

/** How a word of grammar changes the reading of what follows. Undefined for a word inside a phrase. */
function advance(
  state: State,
  { kind, value }: Term,
  previous: Phrase | undefined,
): Partial<State> | undefined {
  // A negation or a preference ends with the phrase that it was about.
  const strength = previous ? "required" : state.strength;
  switch (kind) {
    case "ask":
      return { role: "asked", strength };
    case "negation":
      return { strength: "excluded", ...(previous && { role: "with" }) };
    case "preference":
      return { strength: state.strength === "excluded" && !previous ? "excluded" : "preferred" };
    case "article":
      return { hasArticle: true };
    case "owner":
      return { role: "owned" };
    case "join":
      return value === "," ? { strength: state.strength === "preferred" ? strength : "required" } : {};
    case "end":
      return value === ":" ? {} : SENTENCE_START;
    case "with":
      return { role: state.role === "aside" || state.role === "for" ? "aside" : "with", strength };
    case "for":
      return { role: state.role === "asked" && !previous ? "asked" : "for", strength };
    case "from":
      return { role: "from", strength };
    case "of":
      return previous?.terms.some((term) => term.kind === "word") &&
        previous.terms.at(-1)?.kind !== "container"
        ? { role: "aside" }
        : {};
    case "to":
    case "afterthought":
      return { role: "aside", strength };
    case "stop":
      return TRANSPARENT.test(value) ? { strength } : { role: "aside", strength };
    default:
      return undefined;
  }
}

/** In "a pack of" and "get Kim a watch", what comes first is not the product. */
function isPreamble({ terms, hasArticle }: Phrase, next: Term): boolean {
  const last = terms.at(-1)?.kind;
  if (next.kind === "of") return last === "container";
  return next.kind === "article" && !hasArticle && last === "word";
}

export function readPhrases(terms: readonly Term[]): Phrase[] {
  const phrases: Phrase[] = [];
  const state = { ...SENTENCE_START };
  let open: Phrase | undefined;
  for (const term of terms) {
    const change = advance(state, term, open);
    if (!change) {
      if (!open) {
        open = { ...state, terms: [] };
        phrases.push(open);
      }
      open.terms.push(term);
      continue;
    }
    if (open && isPreamble(open, term)) {
      const qualities = open.terms.filter(({ kind }) => kind !== "word" && kind !== "container");
      open.terms.splice(0, open.terms.length, ...qualities);
    }
    const last = phrases.at(-1);
    if (term.kind === "afterthought" && last?.strength === "required") last.strength = "preferred";
    // "Buy my wife a watch" is still a request.
    const resumes = term.kind === "article" && open?.role === "owned" && { role: "asked" };
    Object.assign(state, { hasArticle: state.hasArticle && !open }, change, resumes);
    open = undefined;
  }
  return phrases;
}
