import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { type OperationId, useVisit } from "../visit.ts";
import { Form, type FormProps, useAllowed } from "./form.tsx";
import { humanize } from "./format.ts";
import { Card, Pager, Table } from "./parts.tsx";

/** A card that holds one form, and is left out with it. */
export function FormCard<Id extends OperationId>({
  title,
  hint,
  ...form
}: FormProps<Id> & { title: string; hint?: Child }): JSX.Element | null {
  return useAllowed(form.operation) ? (
    <Card title={title} hint={hint}>
      <Form {...form} />
    </Card>
  ) : null;
}

interface ListingProps<Row> {
  readonly title: string;
  readonly hint?: Child;
  /** Undefined for an operator who may not read it. */
  readonly page: { readonly items: readonly Row[]; readonly next_cursor: string | null } | undefined;
  /** The query parameter that holds its cursor, on a page with several listings. */
  readonly cursor?: string;
  readonly filters?: Child;
  readonly columns: Readonly<Record<string, (row: Row) => Child>>;
  readonly whenEmpty: Child;
  readonly children?: Child;
}

export function Listing<Row>(props: ListingProps<Row>): JSX.Element | null {
  const { title, hint, page, cursor, filters, columns, whenEmpty, children } = props;
  if (!page) return null;
  return (
    <Card title={title} hint={hint}>
      {filters}
      <Table rows={page.items} columns={columns} whenEmpty={whenEmpty} />
      <Pager next={page.next_cursor} name={cursor} />
      {children}
    </Card>
  );
}

interface FilterProps {
  /** The query parameter that it sets. */
  readonly name: string;
  readonly options: readonly string[];
  /** What the page shows when the parameter is absent, if not everything. */
  readonly usual?: string;
}

export function Filter({ name, options, usual }: FilterProps): JSX.Element {
  const visit = useVisit();
  const chosen = visit.parameter(name) ?? usual;
  return (
    <nav class="filter" aria-label={humanize(name)}>
      {(usual ? options : [undefined, ...options]).map((option) => (
        <a
          href={visit.link({ [name]: option, cursor: undefined })}
          aria-current={option === chosen ? "true" : undefined}
        >
          {option ? humanize(option) : "All"}
        </a>
      ))}
    </nav>
  );
}

/** Cut short to the eye, though a click selects all of it. */
export function Identifier({ of }: { of: string }): JSX.Element {
  return (
    <code class="identifier" title={of}>
      {of}
    </code>
  );
}

/** A link for an operator who may call `needs`, and plain words for any other. */
export function LinkIfAllowed(props: { href: string; needs: OperationId; children: Child }): JSX.Element {
  return useAllowed(props.needs) ? <a href={props.href}>{props.children}</a> : <span>{props.children}</span>;
}

export function Written({ text }: { text: string | null }): JSX.Element | null {
  return text === null ? null : <span class="as-written">{text}</span>;
}

/** A form that reads: it puts what was typed in the page's query. */
export function Lookup({
  fields,
  action,
}: {
  fields: Readonly<Record<string, string>>;
  action: string;
}): JSX.Element {
  const visit = useVisit();
  return (
    <form class="lookup" method="get" action={visit.url.pathname}>
      {Object.entries(fields).map(([name, label]) => (
        <div class="field">
          <label for={name}>{label}</label>
          <input id={name} name={name} value={visit.parameter(name)} autocomplete="off" />
        </div>
      ))}
      <button type="submit">{action}</button>
    </form>
  );
}
