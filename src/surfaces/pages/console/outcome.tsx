import type { JSX } from "hono/jsx/jsx-runtime";
import type { Problem } from "../../../core/problems/problem.ts";
import { entityTag } from "../../../core/versions.ts";
import { isIdField } from "../kit/fields.ts";
import { formatCents, humanize } from "../kit/format.ts";
import { Written } from "../kit/listing.tsx";
import { Copyable, Facts } from "../kit/parts.tsx";
import { type Submission, useVisit } from "../visit.ts";
import type { Notice } from "./notices.ts";

/** Members that are for programs, or are shown beside their fields. */
const UNSHOWN_MEMBERS = ["detail", "issues", "how_to_obtain", "etag", "key_id", "limit"];

function conflictAdvice(typed: URLSearchParams): string {
  // A form that makes something leads on to its page.
  if (typed.get("_version") === entityTag(0) && typed.has("_next"))
    return "This exists already. Open it from the list to change it.";
  const next = typed.has("_fields")
    ? "The form now shows their version with your changes. Check it, and send it again."
    : "The page now shows it as it is.";
  return `Someone else changed this meanwhile, so nothing was saved. ${next}`;
}

function shownValue(name: string, value: unknown): string {
  return name.endsWith("_cents") ? formatCents(Number(value)) : String(value);
}

function adviceOf({ code, message, members }: Problem, typed: URLSearchParams): string {
  if (code === "version_conflict") return conflictAdvice(typed);
  const asked = typed.getAll("_fields");
  if (code === "not_found" && asked.some(isIdField))
    return "Nothing has that ID. Check that you copied all of it.";
  if (members.issues?.every(({ path }) => asked.includes(path.split(".")[0] ?? "")))
    return "Nothing was changed. The form says what to fix.";
  // Advice for programs names a member where a person needs its value.
  return message
    .replace(/`(\w+)`/g, (_, name) => shownValue(name, members[name] ?? name))
    .replaceAll("`", "");
}

/** The form itself may be gone, as when its case was closed meanwhile. */
function Typed({ typed }: { typed: URLSearchParams }): JSX.Element | null {
  const given = typed.getAll("_fields").filter((name) => typed.get(name));
  const texts = given.map((name) => [humanize(name), <Written text={typed.getAll(name).join(", ")} />]);
  return given.length > 0 ? (
    <details>
      <summary>What you typed</summary>
      <Facts kind="stack" of={Object.fromEntries(texts)} />
    </details>
  ) : null;
}

function Refusal({ problem, name: form, typed }: Submission & { problem: Problem }): JSX.Element {
  const members = Object.entries(problem.members).filter(
    ([name, value]) =>
      !UNSHOWN_MEMBERS.includes(name) &&
      typeof value !== "object" &&
      !problem.message.includes(`\`${name}\``),
  );
  return (
    <div class="notice bad" role="alert">
      <strong>{problem.code === "cross_site_request" ? "Not sent yet" : problem.title}</strong>
      <p>{adviceOf(problem, typed)}</p>
      {members.map(([name, value]) => (
        <p>{`${humanize(name.replace(/_cents$/, ""))}: ${shownValue(name, value)}`}</p>
      ))}
      {typed.has("_fields") && <a href={`#${form}`}>Go to the form</a>}
      {[404, 409, 410].includes(problem.status) && <Typed typed={typed} />}
    </div>
  );
}

/** `user_code` is OAuth's word. */
function secretName(member: string): string {
  return member === "user_code" ? "Claim code" : humanize(member);
}

/** What came of the form that was just sent. */
export function Outcome({ notice }: { notice: Notice | undefined }): JSX.Element | null {
  const { submission } = useVisit();
  if (submission?.problem) return <Refusal {...submission} problem={submission.problem} />;
  if (submission?.secrets) {
    return (
      <div class="notice good" role="status">
        <strong>Copy this now. It is shown once, and Souk cannot show it again.</strong>
        {Object.entries(submission.secrets).map(([member, secret]) => (
          <div data-secret={member}>
            <p>{secretName(member)}</p>
            <Copyable text={secret} label={secretName(member)} />
          </div>
        ))}
      </div>
    );
  }
  return notice ? (
    <p class={`notice ${notice.tone}`} role={notice.tone === "bad" ? "alert" : "status"}>
      {notice.text}
    </p>
  ) : null;
}
