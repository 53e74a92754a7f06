import { RELATIONS } from "./vocabulary.ts";
import { cue } from "./words.ts";

/** Words that come before a person's name. */
export interface Cue {
  readonly pattern: RegExp;
  /** How much what follows must look like a name. */
  readonly needs: "none" | "possible" | "likely" | "full";
  /** What follows is a person even if a brand has the same name. */
  readonly isSure?: true;
  /** It says nothing without the name, so it is removed too. */
  readonly goesWithName?: true;
  /** What must come after the name. */
  readonly followedBy?: RegExp;
  /** It also counts in text that names a product. */
  readonly inProducts?: true;
}

const RELATION = `(?:\\d+-year-old|(?:year|month|yr) old|${[...RELATIONS].join("|")})`;
const OWNER = "(?:my|our|his|her|their)";
const NAME = "(?:(?:full|first|last|family|given|customer|contact|recipient|user) )?(?:name|surname)";
const SIGN_OFF =
  "(?:many )?thanks(?: in advance| a lot| so much)?|thank you|thx|cheers|(?:(?:best|kind|warm) )?regards|sincerely|yours(?: truly| sincerely| faithfully)?|best wishes|all the best|best ,|love ,";
const SEND =
  "(?:ship|shipped|shipping|send|sent|deliver|delivered|delivery|mail|post|address|addressed|bill|billed)";

/** The first that fits decides. */
export const CUES: readonly Cue[] = [
  {
    pattern: cue(
      `(?:and )?(?:${OWNER}|whose) (?:${RELATION} )?${NAME}(?: is| was| :)?(?: :)?(?<! (?:his|her|their|our|whose) name)`,
      `(?:\\^|[,.;(\\n]) ${NAME} (?::|=|is)`,
      "(?:my|the) names",
      "i go by",
      "(?:im|i am) called",
      "(?:ich heiße|mein name ist|je mappelle|me llamo|mi chiamo)",
    ),
    needs: "none",
    goesWithName: true,
    inProducts: true,
  },
  {
    pattern: cue(
      "(?:under|in) the name(?: of)?",
      `(?<!(?:brand|product|model|store|colou?r) )${NAME} [:=]`,
      "(?:attn|attention|c / o|care of|fao)(?: [:.])?",
      "(?:recipient|customer|shopper|buyer|client|contact|contact person|cardholder|from|to|for) :",
      "on behalf of",
    ),
    needs: "possible",
    isSure: true,
    goesWithName: true,
    inProducts: true,
  },
  {
    pattern: cue(
      `${OWNER}(?: [\\w-]+){0,3} ${RELATION}(?: is)?(?: named| called)?`,
      `${RELATION} (?:named|called)`,
      "(?:someone|man|woman|guy|lady|person) (?:named|called)",
      '(?:with|add) the name(?: ["“])?',
      "call me",
    ),
    needs: "possible",
    isSure: true,
  },
  {
    pattern: cue(`${OWNER}(?: [\\w-]+){0,3} ${RELATION} [,(:-]`),
    needs: "possible",
  },
  {
    pattern: cue("(?:i am|im|myself)"),
    needs: "likely",
    isSure: true,
    goesWithName: true,
  },
  {
    pattern: cue(
      "(?:i am|im)",
      "(?:hi|hello|hey|morning|afternoon|evening)(?: there)?(?: [,.!])? (?:this is|its)",
    ),
    needs: "possible",
    goesWithName: true,
  },
  {
    pattern: cue(
      `(?:gifts?|presents?|surprise|card|something|shopping|its|is|buying this|ordering) for(?: little| baby)?`,
    ),
    needs: "possible",
  },
  {
    pattern: cue(`(?:${SIGN_OFF})(?: [,.!-])?(?: \\n){0,2}`),
    needs: "possible",
    followedBy: /^[^\p{L}\p{N}]/u,
  },
  {
    pattern: cue(
      `${SEND}(?: it| them| this)? to`,
      "(?:gifts?|presents?) for",
      "(?:ordered|requested|placed) by",
    ),
    needs: "full",
    goesWithName: true,
    inProducts: true,
  },
  {
    pattern: cue(
      "for (?:little|baby|young|dear)",
      '(?:that says|saying|engraved|monogrammed|personali[sz]ed)(?: with)?(?: ["“])?(?: the)?',
    ),
    needs: "likely",
  },
  {
    pattern: cue("buy|buying|get|getting|give|order|find|send|make"),
    needs: "likely",
    followedBy: /^(?:an?|some|something|the|new|his|her) /,
  },
  {
    pattern: cue("help|helping"),
    needs: "likely",
    followedBy: /^(?:to|find|buy|get|pick|choose|shop|with|out) /,
  },
  {
    pattern: cue(
      `${SEND}(?: [\\w-]+){0,4} to`,
      "(?:ordered|requested|placed) by",
      "(?:going|go|\\w+ing|trip|live) with",
    ),
    needs: "likely",
  },
  {
    pattern: cue(
      "for",
      "this is",
      "\\^ its",
      "(?<=[\\^,.] )name",
      "(?:it|order|booking) under",
      "signed(?: [,:])?",
    ),
    needs: "likely",
    goesWithName: true,
  },
  {
    pattern: cue(
      `${RELATION}(?: [,(:])?`,
      "(?:engraved?|embroidered|monogrammed|personali[sz]ed|says|saying|reads)(?: it)?(?: with| for)?(?: [\"“':])?",
      "(?:dear|tell|ask|ask for|contact|surprise|give (?:it|this|them) to|birthday|congratulations)",
      "(?:gifts?|presents?|card|note|message) (?:from|to)",
      "(?:me|i) and",
    ),
    needs: "likely",
  },
  {
    pattern: cue("[.!?\\n] [-~](?: -)?", "(?<! (?:in|ft|oz|no) )[.!?\\n]"),
    needs: "likely",
    followedBy: /^[^\p{L}\p{N}]*$/u,
  },
];

export const SELF_AFTER = /^(?:here|speaking) /;

/** "Jane: I need boots", as in a transcript. */
export const SPEAKER_AFTER = /^[:,-] (?:i|im|id|we|need|want|looking|hi|hello|can|do|please) /;

export const SUBJECT_AFTER =
  /^(?:(?:[,)]|\( \S+ \)) (?=is|wants|needs|would))?(?:(?:really|also|just|still|urgently|now) )?(?:wants|(?:wanted|needed) (?:an?|to|some|me)|needs|requires|seeks|asked|asks|requested|requests|prefers|likes|loves|wears|wishes|hopes|plans|told|said|says|recommended|suggested|lives|turns|would (?:like|love|prefer)|will (?:need|love|pick|collect)|(?:is|was|has been) (?:looking|searching|shopping|asking|hoping|after|interested|turning|buying|getting|moving|my|our|in need|in the market)|has been \w+ing|has asked|and i|, my|\( my) /;

/** What a person has, unlike "Levi's jeans". */
export const GIFT_OCCASION =
  /^(?:(?:\d\w*|new|first|next) )?(?:birthday|bday|wedding|anniversary|graduation|retirement|party|baby shower|gift|present|christmas|house|home|place|apartment|flat|office|room|bedroom|nursery|address|order|account|mom|mum|dad|wife|husband|son|daughter) /;

/** After these, a name is a maker, a model or a subject. */
export const ABOUT_PRODUCT = cue(
  "an?|the|some|any|my|new|by|from|like|of|about|featuring|starring|brand|at|on|in|or|than|not|no|except",
  "(?:want|wants|need|needs|prefer|prefers|love|loves|likes|buy|find|show me|looking for|searching for)",
);
