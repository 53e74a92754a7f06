import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Grant } from "../../../core/access.ts";
import { catalogue } from "../../../core/problems/catalogue.ts";
import type { Problem } from "../../../core/problems/problem.ts";
import { entityTag } from "../../../core/versions.ts";
import { formToken } from "../kit/form.tsx";
import { humanize } from "../kit/format.ts";
import { Layout, type Link, Navigation } from "../kit/layout.tsx";
import { Copyable } from "../kit/parts.tsx";
import { useVisit, type Visit } from "../visit.ts";

export interface View {
  readonly title: string;
  readonly content: Child;
}

export interface Console {
  readonly name: string;
  readonly root: string;
  /** How its kind of key begins. */
  readonly keyPrefix: string;
  readonly access: Grant;
  links(visit: Visit): Promise<readonly Link[]>;
  /** By path under `root`, in Hono's syntax. Each also takes its own forms' posts. A download is a Response. */
  readonly pages: Readonly<Record<string, (visit: Visit) => Promise<View | Response>>>;
}

/** Members that are for programs, or are shown beside their fields. */
const UNSHOWN_MEMBERS = ["detail", "issues", "how_to_obtain", "etag", "key_id"];

function Refusal({ problem, form }: { problem: Problem; form: string }): JSX.Element {
  const members = Object.entries(problem.members).filter(
    ([name, value]) => !UNSHOWN_MEMBERS.includes(name) && value !== null && typeof value !== "object",
  );
  const conflict =
    useVisit().submission?.typed.get("_version") === entityTag(0)
      ? "This exists already. Open it from the list to change it."
      : "Someone else changed this meanwhile. The form now shows it as it is, so make your change again.";
  const advice = problem.code === "version_conflict" ? conflict : problem.message;
  return (
    <div class="notice bad" role="alert">
      <strong>{catalogue[problem.code].title}</strong>
      <p>{advice.replaceAll("`", "")}</p>
      {members.map(([name, value]) => (
        <p>{`${humanize(name)}: ${value}`}</p>
      ))}
      {problem.members.issues && <a href={`#${form}`}>Go to the form</a>}
    </div>
  );
}

function Outcome(): JSX.Element | null {
  const visit = useVisit();
  const { name = "", problem, secrets } = visit.submission ?? {};
  if (problem) return <Refusal problem={problem} form={name} />;
  if (secrets) {
    return (
      <div class="notice good" role="status">
        <strong>Copy this now. It is shown once, and Souk cannot show it again.</strong>
        {Object.entries(secrets).map(([member, secret]) => (
          <div data-secret={member}>
            <p>{humanize(member)}</p>
            <Copyable text={secret} label={humanize(member)} />
          </div>
        ))}
      </div>
    );
  }
  return visit.parameter("done") ? (
    <p class="notice good" role="status">
      Done.
    </p>
  ) : null;
}

export function Shell({ of, links, view }: { of: Console; links: readonly Link[]; view: View }): JSX.Element {
  const aside = (
    <aside class="sidebar" aria-label={of.name}>
      <p class="eyebrow">{of.name}</p>
      <Navigation kind="console-links" label={of.name} links={links} />
      <form method="post" action={`${of.root}/sign-out`}>
        <input type="hidden" name="_token" value={formToken(useVisit())} />
        <button type="submit" class="quiet">
          Sign out
        </button>
      </form>
    </aside>
  );
  return (
    <Layout title={view.title} head={<meta name="robots" content="noindex" />} aside={aside}>
      <Outcome />
      {view.content}
    </Layout>
  );
}
