import type { JSX } from "hono/jsx/jsx-runtime";
import { useVisit } from "../../visit.ts";
import { browseLink, browseLinkFor, isSearchParameter, without } from "../search.ts";
import { describeCurrency, labelOf, quoted } from "../wording.ts";
import { FILTERS_PARAMETER } from "./filters.tsx";
import type { Browsing, Results } from "./find.ts";
import { PAGING_PARAMETERS } from "./paging.tsx";

interface Note {
  readonly words: string;
  readonly link?: { readonly href: string; readonly label: string };
}

/** What others add to a link. It asks for nothing. */
const TRACKING = /^(utm_\w+|\w*clid|mc_\w+|srsltid|ref)$/;

/** For the notices that are written for a programmer, or for one list of offers. Any other is shown as search gave it. */
const REWORDED = new Map(
  Object.entries({
    facet_shortened: "Some filters leave out their rarest values. Narrow the search to see them.",
    most_words: "No offer has all of your words. The nearest are below.",
    no_search_words: "What you typed has no letter or digit, so it was not searched for.",
    reindexing: "The catalog is being updated, so for a few minutes a filter may miss some offers.",
  }),
);

/** The message names the parameters that won, and then quotes the words that lost. */
function overridden(message: string, asked: URLSearchParams, { categories }: Browsing): Note {
  const [, before = "", lost] = /^([^"]*)"(.*)"[^"]*$/s.exec(message) ?? [];
  const winners = before.split(/[\s,]+/).filter((name) => name !== "q" && asked.has(name));
  if (!lost || winners.length === 0)
    return { words: "Some of your words were not applied, since a filter says otherwise." };
  const labels = quoted(winners.map((name) => labelOf(name, categories)));
  return {
    words: `“${lost}” was not applied, since you had already set ${labels}.`,
    link: { href: browseLink(without(asked, ...winners)), label: "Apply it instead" },
  };
}

function noteOf(
  { code, message, url }: Results["notices"][number],
  asked: URLSearchParams,
  browsing: Browsing,
): Note {
  if (code === "overridden") return overridden(message, asked, browsing);
  if (code === "currency_assumed")
    return {
      words: `Prices were compared in ${describeCurrency(browsing.currency)}. You can choose another currency in the filters.`,
    };
  return {
    words: REWORDED.get(code) ?? message.replace(/the order of relevance\.$/, 'the order "Best match".'),
    link: url ? { href: browseLinkFor(url), label: "Show them" } : undefined,
  };
}

/** Search never saw these parameters, so it has no notice for them. */
function notesOfLink(url: URL): Note[] {
  const own = [FILTERS_PARAMETER, ...PAGING_PARAMETERS];
  const strays = [...url.searchParams]
    .filter(
      ([name, value]) => value && !isSearchParameter(name) && !own.includes(name) && !TRACKING.test(name),
    )
    .map((pair) => pair.join("="));
  const words = `Part of this link was not understood, and so not applied: ${quoted(strays)}.`;
  return strays.length > 0 ? [{ words }] : [];
}

interface NoticesProps {
  readonly asked: URLSearchParams;
  readonly browsing: Browsing;
  readonly results: Results;
}

export function Notices({ asked, browsing, results }: NoticesProps): JSX.Element {
  const notes = [
    ...results.notices.map((notice) => noteOf(notice, asked, browsing)),
    ...notesOfLink(useVisit().url),
  ];
  return (
    <div class="notes">
      {[...new Map(notes.map((note) => [note.words, note])).values()].map(({ words, link }) => (
        <p class="aside-note">
          {words} {link && <a href={link.href}>{link.label}</a>}
        </p>
      ))}
    </div>
  );
}
