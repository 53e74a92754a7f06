/** Holds one rule's rows of the old database: a `key`, and a JSON object `value`. */
export const OLD = "souk_old";

export interface Rule {
  /** Read from the old database, so these name only what version 0.1.0 had, or what `since` added. */
  readonly table: string;
  /** The number of the migration that the old database needs for it. Without that, it has nothing to carry. */
  readonly since?: number;
  readonly key: string;
  readonly where?: string;
  readonly columns?: readonly string[];
  /** Run on the restored database, at this version's schema. Each may be run twice. */
  readonly apply: readonly string[];
}

export const KEYS = `(select key from ${OLD})`;
export const old = (column: string): string => `(${OLD}.value ->> '${column}')`;

export function update(table: string, key: string, set: string, where = "true"): string {
  return `update ${table} set ${set} from ${OLD} where ${OLD}.key = ${table}.${key} and ${where}`;
}

export function revoked(table: string, more = ""): Rule {
  const set = `revoked_at = coalesce(revoked_at, ${old("revoked_at")})${more}`;
  const where = "revoked_at is not null";
  return { table, key: "id", where, columns: ["revoked_at"], apply: [update(table, "id", set)] };
}

/** A row that the old database has in this state gets `set`. */
export function marked(table: string, key: string, where: string, set: string, unless = where): Rule {
  return { table, key, where, apply: [update(table, key, set, `not (${unless})`)] };
}

/** A row that the old database no longer has is deleted. */
export function deleted(table: string, key: string, ...more: string[]): Rule {
  return { table, key, apply: [`delete from ${table} where ${key} not in ${KEYS}`, ...more] };
}

/** Cron erases whatever has expired, so only what was erased early is carried. */
export function erased(table: string, key: string, expiry: string, set: string): Rule {
  const where = `session_hash is null and ${expiry} > strftime('%Y-%m-%dT%H:%M:%fZ')`;
  return marked(table, key, where, `session_hash = null, ${set}`, "session_hash is null");
}

export function since(migration: number, rules: Readonly<Record<string, Rule>>): Record<string, Rule> {
  return Object.fromEntries(
    Object.entries(rules).map(([name, rule]) => [name, { ...rule, since: migration }]),
  );
}
