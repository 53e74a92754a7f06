import { type Column, type SQL, type SQLWrapper, sql } from "drizzle-orm";

/** `IN` for any number of values. D1 allows 100 parameters, so they travel as one. */
export function among(column: Column | SQL, values: readonly (string | number)[]): SQL {
  return sql`${column} in (select value from json_each(${JSON.stringify(values)}))`;
}

/** `column = value`, or no condition when the caller gave no such filter. */
export function equalsIfGiven(column: Column, value: string | undefined): SQL | undefined {
  return value === undefined ? undefined : sql`${column} = ${value}`;
}

/** A subquery as a selected field. Written there directly, Drizzle would strip its table names. */
export function scalar<Value>(subquery: SQLWrapper): SQL<Value> {
  return sql<Value>`(${subquery.getSQL()})`;
}

/** The same, for a subquery that gives JSON. */
export function jsonScalar<Value>(subquery: SQLWrapper): SQL<Value> {
  return scalar(subquery).mapWith(JSON.parse);
}
