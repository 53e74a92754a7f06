/** Entries are separated by white space, and `_` joins the words of one entry. */
export function list(text: string): string[] {
  return text
    .trim()
    .split(/\s+/)
    .map((entry) => entry.replaceAll("_", " "));
}
