import { list } from "../../../core/text/list.ts";
import { CONDITIONS } from "../../offers/fields.ts";
import { keyOf } from "../../text/fold.ts";
import type { Lexicon } from "../lexicon.ts";
import { isInName, isPlain, type Meaning, type Part, phraseAt, replaceRuns, toParts } from "./parts.ts";

// Words that mean the same in every category.

const REQUESTS = `looking_for look_for searching_for search_for shopping_for hunting_for in_the_market_for interested_in on_the_lookout_for
  i_want i_need i'd_like i_would_like i'd_love i_would_love we_want we_need we'd_like want_to_buy wtb i'm_after wants would_like is_looking_for find_me get_me show_me give_me
  get_her get_him buy_her buy_him help_me_find do_you_have do_you_sell have_you_got is_there are_there where_can_i_buy where_can_i_get where_can_i_find
  ich_suche suche ich_möchte ich_brauche je_cherche cherche je_voudrais cerco vorrei busco quiero`;

const FILLER = `i i'm i'd i've im me my we we're our you your it it's its that that's this these those which what there some any anything something
  is are am be been was has have having does do would could should must also just only really very quite but so please pls thanks thank_you hi hello hey
  can_you can_i to_buy to_get to_find to_purchase to_have for_sale available on_offer if comes_with come_with including one_that one_with
  ein eine einen einem einer der die das bitte un une des una uno`;

/** Verbs that ask only where they open a clause: elsewhere they are a shop's words, as in `show curtain`. */
const OPENERS = "find search buy need want wanted recommend suggest seeking";

/** Said of a wish, and not of an offer, so no search can apply them. */
const VAGUE = `cheap affordable inexpensive reasonably_priced nice good great best beautiful pretty lovely cool decent reliable popular stylish
  good_quality high_quality good_deal good_price bargain günstig günstige schön schöne pas_cher as_a_gift as_a_present for_her for_him asap
  cheaper near_me nearby something_like similar_to nothing_too nothing_fancy`;

const NEGATIONS = `not no without except excluding exclude avoid anything_but other_than nothing_in nothing_with never w/o don't_want do_not_want
  i_don't_want i_do_not_want isn't doesn't_have don't_like do_not_like don't_care_for i_hate dislike can't_stand not_a_fan_of not_into
  neither apart_from aside_from instead_of rather_than ohne nicht kein keine keinen weder außer sans sauf pas_de pas_en senza tranne sin excepto`;
const DOUBTS =
  "non pas ni hate hates don't doesn't didn't won't wouldn't shouldn't mustn't can't cannot aren't";
const REFUSALS =
  "excluded is_out not_wanted unwanted is_a_no is_a_no-go is_a_dealbreaker no_thanks ausgeschlossen";
const WAIVERS = `don't_need do_not_need doesn't_need doesn't_need_to doesn't_have_to does_not_have_to needn't need_not no_need_for not_necessarily
  don't_care_about don't_care_if do_not_care_about don't_mind not_fussed_about with_or_without regardless_of egal_ob mit_oder_ohne avec_ou_sans`;
const WAIVED = `optional not_required not_needed not_necessary not_important not_essential not_a_must don't_matter doesn't_matter do_not_matter
  does_not_matter don't_care or_not egal nicht_nötig peu_importe`;

const PREFERENCES = `ideally preferably prefer i_prefer i'd_prefer i_would_prefer preferred_with hopefully maybe perhaps possibly nice_to_have
  bonus_if bonus_points_for am_liebsten möglichst vorzugsweise gerne idéalement de_préférence preferibilmente preferiblemente`;

const AFTERTHOUGHTS =
  "if_possible preferred would_be_nice would_be_great would_be_ideal is_a_plus a_plus is_a_bonus wenn_möglich si_possible";

type Condition = (typeof CONDITIONS)[number];

/** Whoever asks for a condition is content with a better one. */
const CONDITION_WORDS: readonly (readonly [string, readonly Condition[]])[] = [
  ["unworn never_worn new_old_stock ungetragen mai_indossato", ["unworn", "new"]],
  ["new brand_new new_condition unused neu neue neuf neuve nuovo nuevo", ["new", "unworn"]],
  [
    "like_new as_new mint_condition excellent_condition very_good_condition great_condition neuwertig",
    ["very_good", "unworn", "new"],
  ],
  ["good_condition guter_zustand bon_état", ["good", "very_good", "unworn", "new"]],
  [
    "used pre-owned second-hand gebraucht gebrauchte d'occasion usato usado",
    ["used", "very_good", "good", "fair", "poor", "refurbished"],
  ],
  ["refurbished reconditioned generalüberholt", ["refurbished"]],
];

const SORT_WORDS = {
  newest: "newest most_recent newly_listed just_listed neueste",
  price_asc: "cheapest lowest_price lowest_priced least_expensive günstigste billigste",
  price_desc: "most_expensive highest_price highest_priced teuerste",
};

function entries(words: string, meaning: Meaning): [string, Meaning][] {
  return list(words).map((phrase) => [keyOf(phrase), meaning]);
}

const PHRASES = new Map<string, Meaning>([
  ...entries(FILLER, { kind: "filler" }),
  ...entries(REQUESTS, { kind: "request" }),
  ...entries(VAGUE, { kind: "skipped" }),
  ...entries(NEGATIONS, { kind: "not" }),
  ...entries(DOUBTS, { kind: "doubt" }),
  ...entries(REFUSALS, { kind: "refused" }),
  ...entries(WAIVERS, { kind: "waiver" }),
  ...entries(WAIVED, { kind: "waived" }),
  ...entries(PREFERENCES, { kind: "ideally" }),
  ...entries(AFTERTHOUGHTS, { kind: "afterthought" }),
  ...CONDITION_WORDS.flatMap(([words, condition]) =>
    entries(words, {
      kind: "filter",
      parameters: { condition },
      opposite: { condition: CONDITIONS.filter((other) => !condition.includes(other)) },
    }),
  ),
  ...Object.entries(SORT_WORDS).flatMap(([sort, words]) =>
    entries(words, { kind: "filter", parameters: { sort } }),
  ),
]);

const OPENING_VERBS = new Set(list(OPENERS));

/** `for my father's birthday` runs to the next word of grammar. */
function purposeAt(parts: readonly Part[], start: number): { end: number; value: Meaning } | undefined {
  if (
    !["for", "fur", "pour"].includes(parts[start]?.key ?? "") ||
    !/^(my|our|mein\w*|mon|ma)$/.test(parts[start + 1]?.key ?? "")
  )
    return undefined;
  const length = parts
    .slice(start + 2)
    .findIndex((part, place) => part.kind !== "word" || phraseAt(parts, start + 2 + place, PHRASES));
  return { end: length === -1 ? parts.length : start + 2 + length, value: { kind: "skipped" } };
}

/** `non-gold` is two words, unless offers say it, as they do `non-stick`. */
function withNonApart(part: Part, lexicon: Lexicon): Part[] {
  const isDenial = part.kind === "word" && /^non-/i.test(part.text) && lexicon.count(part.key) === 0;
  return isDenial ? toParts(part.text.replace("-", " ")) : [part];
}

export function readGrammar(typed: readonly Part[], lexicon: Lexicon): Part[] {
  const parts = typed.flatMap((part) => withNonApart(part, lexicon));
  return replaceRuns(parts, (start) => {
    const [before, part] = [parts[start - 1], parts[start]];
    const opensClause = !isPlain(before) || PHRASES.has(before?.key ?? "") || before?.key === "to";
    const opener =
      opensClause && OPENING_VERBS.has(part?.key ?? "")
        ? { end: start + 1, value: { kind: "request" } as const }
        : undefined;
    const phrase = purposeAt(parts, start) ?? phraseAt(parts, start, PHRASES) ?? opener;
    if (!phrase || isInName(parts, start, phrase.end, lexicon)) return undefined;
    // Beside a number these are a name's: `No. 5`, `556 I`.
    const [isAfterNumber, isBeforeNumber] = [before, parts[phrase.end]].map(
      (each) => each?.kind === "word" && /\d/.test(each.key),
    );
    const isShort = phrase.end === start + 1 && String(part?.key).length <= 2;
    if (isShort && (phrase.value.kind === "not" ? isBeforeNumber && part?.key === "no" : isAfterNumber))
      return undefined;
    return phrase;
  });
}
