import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { Layout, type Link, Navigation } from "../kit/layout.tsx";
import type { Session, Visit } from "../visit.ts";
import type { Notice, Notices } from "./notices.ts";
import { Outcome } from "./outcome.tsx";

export interface View {
  readonly title: string;
  readonly content: Child;
  /** One of its forms ends at another site. */
  readonly leavesSite?: true;
}

/** Why a visitor is asked to sign in. */
export interface Absence {
  readonly hasEnded: boolean;
  readonly notice?: Notice;
  /** A form that they sent, which nothing was done with. */
  readonly unsent?: URLSearchParams;
}

/** How people get into a console, and out again. */
export interface Door {
  readonly cookie: {
    readonly name: string;
    readonly path: string;
    readonly sameSite: "Strict" | "Lax";
    readonly lifetimeMs: number;
  };
  readonly signInPath: string;
  sessionFor(secret: string): Session;
  signInPage(absence: Absence): JSX.Element;
  signOut(visit: Visit, secret: string): Promise<unknown>;
}

export interface Console {
  readonly name: string;
  readonly root: string;
  readonly door: Door;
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
