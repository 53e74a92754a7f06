import { createContext, useContext } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { canonicalJson, keyedHash, sha256Hex } from "../../../core/hashes.ts";
import { newId } from "../../../core/ids.ts";
import type { Issue } from "../../../core/problems/problem.ts";
import { entityTag } from "../../../core/versions.ts";
import { type Input, type OperationId, operationNamed, useVisit, type Visit } from "../visit.ts";
import { Control } from "./control.tsx";
import { fingerprint, type Merged, mergeEdit, shownName } from "./edits.ts";
import { fieldOf, toTyped } from "./fields.ts";
import { humanize } from "./format.ts";

/** Another site can neither read nor work out this value, so it cannot forge a form. */
export function formToken({ config, session }: Visit): string {
  return keyedHash(config.hashSecret, "form", session?.secret);
}

/** Tells a page's forms apart, so that a refusal returns to the one that was sent. */
export function formName(operationId: string, fixed: object, fields: readonly string[]): string {
  return `form-${sha256Hex(canonicalJson([operationId, fixed, fields])).slice(0, 10)}`;
}

export function allows(scopes: readonly string[], operationId: OperationId): boolean {
  const { access } = operationNamed(operationId);
  return access === "public" || !access.scope || scopes.includes(access.scope);
}

/** Where a console provides its key's scopes, a form that the key could not send is left out. */
export const HeldScopes = createContext<readonly string[] | undefined>(undefined);

export function useAllowed(operationId: OperationId): boolean {
  const scopes = useContext(HeldScopes);
  return !scopes || allows(scopes, operationId);
}

/** A fault inside a field, as in one of its lines or members, is named with its place. */
function errorAt(field: string, issues: readonly Issue[]): string | undefined {
  const issue = issues.find(({ path }) => path.split(".")[0] === field);
  const place = issue?.path.slice(field.length + 1) ?? "";
  return /\D/.test(place) ? `${place}: ${issue?.message}` : issue?.message;
}

export interface Wording {
  readonly label?: string;
  readonly hint?: string;
  /** In this list a comma ends an entry, as a new line does. */
  readonly takesCommas?: boolean;
}

export interface FormProps<Id extends OperationId> {
  readonly operation: Id;
  /** The button's words. */
  readonly action: string;
  /** What to ask for, in order. The label and hint default to the operation's own. */
  readonly fields?: { readonly [Name in keyof Input<Id>]?: Wording };
  /** Input that the page already knows. */
  readonly fixed?: Partial<Input<Id>>;
  readonly initial?: { readonly [Name in keyof Input<Id>]?: unknown };
  /** Of what is being edited, so that a concurrent request's change is not overwritten. 0 for what must not exist yet. */
  readonly version?: number;
  /** Folds the form away behind these words, for what is rare or cannot be undone. */
  readonly folded?: string;
  readonly tone?: "quiet" | "danger";
  /** Where to go afterwards, in place of this page. `{name}` is that member of the result. */
  readonly next?: string;
}

/** Runs one operation. It posts to its own page, acts once however often it is sent, and keeps what was changed if refused. */
export function Form<Id extends OperationId>(props: FormProps<Id>): JSX.Element | null {
  if (!useAllowed(props.operation)) return null;
  const { action, fields = {}, fixed = {}, initial = {}, version, folded, tone } = props;
  const visit = useVisit();
  const operation = operationNamed(props.operation);
  const name = formName(operation.id, fixed, Object.keys(fields));
  const submission = visit.submission?.name === name ? visit.submission : undefined;
  const sent = submission?.secrets ? undefined : submission?.typed;
  const issues = submission?.problem?.members.issues ?? [];
  const hidden = {
    _operation: operation.id,
    _fixed: JSON.stringify(fixed),
    _token: formToken(visit),
    _once: newId("form"),
    _version: version === undefined ? undefined : entityTag(version),
    _next: props.next,
  };
  const asked = Object.entries<Wording | undefined>(fields);
  const form = (
    <form id={name} class={asked.length > 0 ? "form" : "form inline"} method="post" action={visit.link({})}>
      {Object.entries(hidden).map(
        ([key, value]) => value !== undefined && <input type="hidden" name={key} value={value} />,
      )}
      {asked.map(([key, wording]) => {
        const field = fieldOf(operation, key);
        const plainLabel =
          field.kind === "dollars" ? `${humanize(key.replace(/_cents$/, ""))} (USD)` : humanize(key);
        const current = toTyped(field, (initial as Record<string, unknown>)[key] ?? field.initial);
        // The form now carries the current version, so a stale value would undo another's change unseen.
        const { values, isContested }: Merged = sent
          ? mergeEdit(field, { shown: sent.get(shownName(key)) ?? "", typed: sent.getAll(key), current })
          : { values: current };
        return (
          <>
            <input type="hidden" name="_fields" value={key} />
            <input type="hidden" name={shownName(key)} value={fingerprint(field, current)} />
            {wording?.takesCommas && <input type="hidden" name="_commas" value={key} />}
            <Control
              id={`${name}-${key}`}
              name={key}
              field={field}
              label={wording?.label ?? plainLabel}
              hint={wording?.hint ?? field.description?.replaceAll("`", "")}
              values={values}
              contested={isContested ? current : undefined}
              error={errorAt(key, issues)}
            />
          </>
        );
      })}
      <button type="submit" class={tone}>
        {action}
      </button>
    </form>
  );
  if (!folded) return form;
  return (
    <details class={tone === "danger" ? "folded grave" : "folded"} open={sent !== undefined}>
      <summary>{folded}</summary>
      {form}
    </details>
  );
}
