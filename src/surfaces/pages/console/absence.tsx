import type { JSX } from "hono/jsx/jsx-runtime";
import type { Absence } from "./shell.tsx";

/** The sign-in form's own fields, which must never come back in a page. */
const SIGN_IN_FIELDS = ["key", "_return_to"];

export function WhyAbsent({ hasEnded, notice, unsent }: Absence): JSX.Element | null {
  if (notice) {
    return (
      <p class={`notice ${notice.tone}`} role="status">
        {notice.text}
      </p>
    );
  }
  return hasEnded ? (
    <p class="notice bad" role="alert">
      {unsent
        ? "Your session had ended, so your form was not sent. Sign in again: what you typed is kept."
        : "Your session has ended. Sign in again."}
    </p>
  ) : null;
}

/** Posted to its page again, such a form is shown as it was filled in. It does not run, since its token is stale. */
export function UnsentFields({ unsent }: { unsent: URLSearchParams }): JSX.Element {
  const fields = [...unsent].filter(([name]) => !SIGN_IN_FIELDS.includes(name));
  return (
    <>
      {fields.map(([name, value]) => (
        <input type="hidden" name={name} value={value} />
      ))}
    </>
  );
}
