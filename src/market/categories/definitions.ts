import { keyOf } from "../search/text.ts";

/** Filtered by `{filter}_min` and `{filter}_max`. */
export interface NumberAttribute {
  readonly type: "number";
  readonly filter: string;
  readonly min: number;
  readonly max: number;
  readonly decimals: number;
}

/** Any text is a choice, stored in snake_case. Aliases gather the usual spellings of one choice. */
export interface ChoiceAttribute {
  readonly type: "choice";
  readonly aliases: Readonly<Record<string, string>>;
  /** Values that, in a shopper's words, mean this attribute: "steel" is the case, and "rubber" the strap. */
  readonly usual: readonly string[];
}

export interface BooleanAttribute {
  readonly type: "boolean";
}

export type AttributeDefinition = NumberAttribute | ChoiceAttribute | BooleanAttribute;

export interface CategoryDefinition {
  /** Needed to publish, beyond what every offer needs. */
  readonly requires: readonly "brand"[];
  readonly attributes: Readonly<Record<string, AttributeDefinition>>;
  /** What buyers type, and what it stands for in this category. */
  readonly shortForms: Readonly<Record<string, string>>;
}

const MATERIAL_ALIASES = {
  stainless_steel: "steel",
  aluminium: "aluminum",
  pink_gold: "rose_gold",
  steel_gold: "gold_steel",
};

/** A definition gives a category typed attributes, filters and facets. Any other slug is a category without them. */
export const CATEGORIES = {
  watches: {
    requires: ["brand"],
    shortForms: {
      als: "A. Lange & Söhne",
      ap: "Audemars Piguet",
      fpj: "Journe",
      gp: "Girard-Perregaux",
      gs: "Grand Seiko",
      jlc: "Jaeger-LeCoultre",
      pp: "Patek Philippe",
      vc: "Vacheron Constantin",
      chrono: "chronograph",
      ss: "steel",
      rg: "rose gold",
      wg: "white gold",
      yg: "yellow gold",
    },
    attributes: {
      year: { type: "number", filter: "year", min: 1500, max: 2100, decimals: 0 },
      diameter_mm: { type: "number", filter: "diameter", min: 5, max: 100, decimals: 2 },
      movement: {
        type: "choice",
        aliases: { manual_winding: "manual", hand_wound: "manual", self_winding: "automatic" },
        usual: ["automatic", "manual", "quartz"],
      },
      case_material: {
        type: "choice",
        aliases: MATERIAL_ALIASES,
        usual: [
          "steel",
          "titanium",
          "ceramic",
          "bronze",
          "carbon",
          "platinum",
          "rose_gold",
          "white_gold",
          "yellow_gold",
        ],
      },
      bracelet_material: { type: "choice", aliases: MATERIAL_ALIASES, usual: ["rubber", "textile"] },
      dial_color: {
        type: "choice",
        aliases: { gray: "grey" },
        usual: ["black", "white", "blue", "green", "grey"],
      },
      gender: {
        type: "choice",
        aliases: {
          mens: "men",
          mens_watch: "men",
          mens_watch_unisex: "unisex",
          womens: "women",
          womens_watch: "women",
          ladies: "women",
        },
        usual: ["men", "women", "unisex"],
      },
      box: { type: "boolean" },
      papers: { type: "boolean" },
    },
  },
} as const satisfies Record<string, CategoryDefinition>;

const BY_KEY = new Map<string, CategoryDefinition>(
  Object.entries(CATEGORIES).map(([slug, definition]) => [keyOf(slug), definition]),
);

const UNDEFINED_CATEGORY: CategoryDefinition = { requires: [], attributes: {}, shortForms: {} };

/** Compares as search does, so that no respelling is found under a category and escapes its rules. */
export function definitionOf(category: string | null | undefined): CategoryDefinition {
  return BY_KEY.get(keyOf(category ?? "")) ?? UNDEFINED_CATEGORY;
}

/** Every typed attribute. A name means the same in each category that defines it. */
export const TYPED_ATTRIBUTES: readonly (readonly [string, AttributeDefinition])[] = Object.entries(
  Object.assign({}, ...Object.values(CATEGORIES).map(({ attributes }) => attributes)),
);
