import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Instant } from "../../../core/clock.ts";
import { useVisit } from "../visit.ts";
import { formatDay, formatTime, humanize } from "./format.ts";

export function Heading({
  title,
  lead,
  children,
}: {
  title: string;
  lead?: Child;
  children?: Child;
}): JSX.Element {
  return (
    <div class="heading">
      <div>
        <h1>{title}</h1>
        {lead && <p class="lead">{lead}</p>}
      </div>
      {children}
    </div>
  );
}

export function Card({
  title,
  hint,
  children,
}: {
  title: string;
  hint?: Child;
  children?: Child;
}): JSX.Element {
  return (
    <section class="card">
      <h2>{title}</h2>
      {hint && <p class="hint">{hint}</p>}
      {children}
    </section>
  );
}

export function Empty({ children }: { children: Child }): JSX.Element {
  return <p class="empty">{children}</p>;
}

const TONES = {
  good: [
    "active",
    "accepted",
    "activated",
    "approved",
    "available",
    "balanced",
    "claimed",
    "connected",
    "completed",
    "final",
    "live",
    "redeemed",
    "sent",
    "verified",
  ],
  wait: [
    "pending",
    "open",
    "held",
    "draft",
    "unused",
    "needs_retry",
    "paused",
    "implemented_conditional",
    "expiring",
    "reindexing",
    "out_of_budget",
  ],
  bad: ["failed", "permanently_failed", "problem", "revoked", "suspended", "unbalanced", "disabled", "stale"],
};

/** A status, in a colour that follows from its name. */
export function Badge({ status, children }: { status: string; children?: Child }): JSX.Element {
  const [tone = ""] = Object.entries(TONES).find(([, statuses]) => statuses.includes(status)) ?? [];
  return <span class={`badge ${tone}`}>{children ?? humanize(status)}</span>;
}

export function Time({ at, exact }: { at: Instant | null; exact?: boolean }): JSX.Element {
  return at === null ? (
    <span class="hint">None</span>
  ) : (
    <time datetime={at}>{exact ? formatTime(at) : formatDay(at)}</time>
  );
}

/** One click selects all of it. The button appears only where script runs. */
export function Copyable({ text, label }: { text: string; label: string }): JSX.Element {
  return (
    <div class="copyable">
      <code>{text}</code>
      <button type="button" class="quiet" data-copy aria-label={`Copy ${label}`} hidden>
        Copy
      </button>
    </div>
  );
}

/** Named values. One that is null or undefined is left out. */
export function Facts({
  of,
  kind = "facts",
}: {
  of: Readonly<Record<string, Child>>;
  kind?: "facts" | "figures" | "stack";
}): JSX.Element {
  const given = Object.entries(of).filter(([, value]) => value !== null && value !== undefined);
  return (
    <dl class={kind}>
      {given.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface TableProps<Row> {
  readonly rows: readonly Row[];
  /** Each heading, and how to show a row under it. */
  readonly columns: Readonly<Record<string, (row: Row) => Child>>;
  readonly whenEmpty: Child;
}

/** Long ids may break anywhere, but a wide neighbour must not split an amount or a short word. */
function Cell({ heading, children }: { heading: string; children: Child }): JSX.Element {
  const isShort =
    typeof children === "number" || (typeof children === "string" && /^\S{1,14}$/.test(children));
  return (
    <td data-label={heading} class={isShort ? "short" : undefined}>
      {children}
    </td>
  );
}

/** On a phone each row becomes a small card, so that nothing scrolls sideways. */
export function Table<Row>({ rows, columns, whenEmpty }: TableProps<Row>): JSX.Element {
  if (rows.length === 0) return <Empty>{whenEmpty}</Empty>;
  return (
    <table>
      <thead>
        <tr>
          {Object.keys(columns).map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            {Object.entries(columns).map(([heading, show]) => (
              <Cell heading={heading}>{show(row)}</Cell>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** `name` is the query parameter that holds this listing's cursor. */
export function Pager({ next, name = "cursor" }: { next: string | null; name?: string }): JSX.Element {
  const visit = useVisit();
  return (
    <div class="pager">
      {visit.parameter(name) && (
        <a class="button quiet" href={visit.link({ [name]: undefined })}>
          First page
        </a>
      )}
      {next && (
        <a class="button quiet" rel="next" href={visit.link({ [name]: next })}>
          Next page
        </a>
      )}
    </div>
  );
}

/** Someone else's words, marked as theirs. */
export function Quoted({ by, text }: { by: string; text: string }): JSX.Element {
  return (
    <figure class="quoted">
      <figcaption class="hint">{by}</figcaption>
      <blockquote class="as-written">{text}</blockquote>
    </figure>
  );
}
