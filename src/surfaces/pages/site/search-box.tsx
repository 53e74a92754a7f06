import type { JSX } from "hono/jsx/jsx-runtime";
import { BROWSE_PATH, without } from "./search.ts";

/** Carries the rest of the search through a form. */
export function Kept({ search }: { search: URLSearchParams }): JSX.Element {
  return (
    <>
      {[...search].map(([name, value]) => (
        <input type="hidden" name={name} value={value} />
      ))}
    </>
  );
}

/** New words are read afresh, even if the last were taken exactly. */
export function SearchBox({ search = new URLSearchParams() }: { search?: URLSearchParams }): JSX.Element {
  return (
    <search>
      <form class="search-box" action={BROWSE_PATH}>
        <input
          type="search"
          name="q"
          value={search.get("q") ?? ""}
          aria-label="Search offers"
          placeholder="Try: diver under 2k"
        />
        <Kept search={without(search, "q", "literal")} />
        <button type="submit">Search</button>
      </form>
    </search>
  );
}
