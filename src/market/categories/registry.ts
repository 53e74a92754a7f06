import { type SQL, sql } from "drizzle-orm";
import { guard, type Write } from "../../core/database/batch.ts";
import type { Reader } from "../../core/database/reader.ts";
import { keyOf } from "../text/fold.ts";
import { inflectionsOf } from "../text/words.ts";
import type { AttributeDefinition, Definition } from "./definition.ts";
import { categories, type StoredCategory } from "./tables.ts";

export interface Category extends Definition, Omit<StoredCategory, "definition"> {
  /** Its slug, as the index holds it. */
  readonly key: string;
}

export function toCategory({ definition, ...stored }: StoredCategory): Category {
  return { ...definition, ...stored, key: keyOf(stored.slug) };
}

/** The keys under which an offer belongs to the category. */
export function keysOf({ slug, aliases }: Pick<Category, "slug" | "aliases">): string[] {
  return [...new Set([slug, ...aliases].map(keyOf))];
}

export function attributeOf(category: Category | undefined, name: string): AttributeDefinition | undefined {
  return category && Object.hasOwn(category.attributes, name) ? category.attributes[name] : undefined;
}

/** With the time in it, no other database has had the same stamp, as one that was restored could. */
const currentStamp = sql`coalesce((select version || ' ' || updated_at from ${categories} order by version desc limit 1), '')`;

/** Every definition, as of one moment. */
export class Categories {
  readonly all: readonly Category[];
  readonly stamp: string;
  readonly #byKey: ReadonlyMap<string, Category>;

  constructor(all: readonly Category[], stamp = "") {
    this.all = all;
    this.stamp = stamp;
    this.#byKey = new Map(all.flatMap((category) => keysOf(category).map((key) => [key, category])));
  }

  /** By its slug or an alias, compared as search does, so that no respelling escapes a category's rules. */
  named(name: string | null | undefined): Category | undefined {
    return this.#byKey.get(keyOf(name ?? ""));
  }

  /** The same for a buyer's word, which may be singular or plural. */
  spokenOf(word: string): Category | undefined {
    return inflectionsOf(word).flatMap((form) => this.#byKey.get(form) ?? [])[0];
  }

  /** What the index holds for an offer of this category, defined or not. */
  keyOf(name: string): string {
    return this.named(name)?.key ?? keyOf(name);
  }

  guardUnchanged(): Write {
    return guard(sql`${currentStamp} = ${this.stamp}`);
  }
}

let lastRead: Categories | undefined;

/** The definitions that this isolate last read, which may have changed since. */
export function lastCategories(): Categories | undefined {
  return lastRead;
}

/** A column to select, and how to read it. The definitions travel only if they have changed. */
export function selectCategories(): { column: SQL; read(json: string | null): Categories } {
  const known = lastRead;
  const rows = sql`(select json_group_array(json_object('slug', slug, 'version', version, 'updated_at', updated_at,
    'definition', json(definition), 'learned_values', json(learned_values)) order by slug) from ${categories})`;
  return {
    column: sql`(select json_array(stamp, json(${rows})) from (select ${currentStamp} as stamp) where stamp is not ${known?.stamp ?? null})`,
    read(json) {
      if (known && json === null) return known;
      const [stamp, stored]: [string, StoredCategory[]] = JSON.parse(String(json));
      lastRead = new Categories(stored.map(toCategory), stamp);
      return lastRead;
    },
  };
}

export async function readCategories(db: Reader): Promise<Categories> {
  const { column, read } = selectCategories();
  const [row] = await db.all<{ changed: string | null }>(sql`select ${column} as changed`);
  return read(row?.changed ?? null);
}
