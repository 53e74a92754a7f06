import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { AccessRule } from "../../../core/access.ts";
import { formToken } from "../kit/form.tsx";
import { Layout, type Link, Navigation } from "../kit/layout.tsx";
import { useVisit, type Visit } from "../visit.ts";
import type { Notice, Notices } from "./notices.ts";
import { Outcome } from "./outcome.tsx";

export interface View {
  readonly title: string;
  readonly content: Child;
}

export interface Console {
  readonly name: string;
  readonly root: string;
  /** How its kind of key begins. */
  readonly keyPrefix: string;
  readonly access: AccessRule;
  readonly notices: Notices;
  links(visit: Visit): Promise<readonly Link[]>;
  /** By path under `root`, in Hono's syntax. Each also takes its own forms' posts. A download is a Response. */
  readonly pages: Readonly<Record<string, (visit: Visit) => Promise<View | Response>>>;
}

interface ShellProps {
  readonly of: Console;
  readonly links: readonly Link[];
  readonly view: View;
  readonly notice: Notice | undefined;
}

export function Shell({ of, links, view, notice }: ShellProps): JSX.Element {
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
      <Outcome notice={notice} />
      {view.content}
    </Layout>
  );
}
