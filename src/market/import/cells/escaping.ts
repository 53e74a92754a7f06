// The two ways in which an export protects a cell, each beside its inverse.

/** Apostrophes count, so that text which already looks escaped is escaped again. */
const FORMULA = /^'*[=+\-@＝＋－＠]/;
/** A spreadsheet that splits on semicolons or tabs would start a cell here. */
const INNER_FORMULA = /[;\t][ "]*[=+\-@＝＋－＠]/;
/** Standard output may be a terminal. */
const CONTROL = /[^\P{Cc}\n]/u;
const EXACT = "json:";

export function escapeFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

export function isUnsafe(text: string): boolean {
  return INNER_FORMULA.test(text) || CONTROL.test(text);
}

export function toJsonCell(value: unknown): string {
  return JSON.stringify(value).replace(
    /[;\p{Cc}]/gu,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function fromJsonCell(cell: string): { value: unknown } | undefined {
  try {
    return { value: JSON.parse(cell) };
  } catch {
    return undefined;
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** For a value that the importer would tidy into another, such as a brand named "Unknown". */
export function toExactCell(value: unknown): string {
  return `${EXACT}${toJsonCell(value)}`;
}

export function fromExactCell(cell: string): { value: unknown } | undefined {
  return cell.startsWith(EXACT) ? fromJsonCell(cell.slice(EXACT.length)) : undefined;
}
