import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Problem } from "../../../core/problems/problem.ts";
import { ICON, SCRIPT, STYLES } from "../assets.ts";
import { useVisit } from "../visit.ts";
import { humanize } from "./format.ts";

export interface Link {
  readonly href: string;
  readonly label: string;
}

const SITE_LINKS: readonly Link[] = [
  { href: "/offers", label: "Browse" },
  { href: "/sell", label: "Sell" },
  { href: "/account", label: "Account" },
  { href: "/docs", label: "API" },
];

/** Marks the link whose path is the longest that this page's begins with. */
export function Navigation({
  label,
  links,
  kind,
}: {
  label: string;
  links: readonly Link[];
  kind: string;
}): JSX.Element {
  const path = `${useVisit().url.pathname}/`;
  const [current] = links
    .filter(({ href }) => path.startsWith(`${href}/`))
    .sort((left, right) => right.href.length - left.href.length);
  return (
    <nav class={kind} aria-label={label}>
      {links.map((link) => (
        <a href={link.href} aria-current={link === current ? "page" : undefined}>
          {link.label}
        </a>
      ))}
    </nav>
  );
}

interface LayoutProps {
  readonly title: string;
  readonly head?: Child;
  /** Shown beside the main content, or above it on a phone. */
  readonly aside?: Child;
  readonly children?: Child;
}

export function Layout({ title, head, aside, children }: LayoutProps): JSX.Element {
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · Souk`}</title>
        <link rel="icon" href={ICON.path} />
        <link rel="stylesheet" href={STYLES.path} />
        <script src={SCRIPT.path} defer />
        {head}
      </head>
      <body>
        <a class="skip" href="#main">
          Skip to content
        </a>
        <header class="masthead">
          <a class="wordmark" href="/">
            <img src={ICON.path} alt="" width="28" height="28" />
            Souk
          </a>
          <Navigation kind="site-links" label="Site" links={SITE_LINKS} />
        </header>
        <div class={aside ? "page with-aside" : "page"}>
          {aside}
          <main id="main">{children}</main>
        </div>
        <footer class="colophon">
          <span>An open market for AI agents</span>
          <a href="/console">Console</a>
          <a href="/llms.txt">llms.txt</a>
          <a href="/openapi.json">OpenAPI</a>
          <a href="/api/v1/status">Status</a>
        </footer>
      </body>
    </html>
  );
}

/** A short page of its own, for one decision. */
export function Prompt({
  title,
  alert,
  children,
}: {
  title: string;
  alert?: string;
  children?: Child;
}): JSX.Element {
  return (
    <Layout title={title} head={<meta name="robots" content="noindex" />}>
      <section class="card narrow">
        <h1>{title}</h1>
        {alert && (
          <p class="notice bad" role="alert">
            {alert}
          </p>
        )}
        {children}
      </section>
    </Layout>
  );
}

function causeOf({ code, message, members }: Problem): string {
  if (code === "insufficient_scope")
    return `This page takes the permission ${members.required}. An administrator can give it, with a new key, under Operators.`;
  const faults = members.issues?.map(
    ({ path, message }) => `${path === "q" ? "Your search" : humanize(path)}: ${message}`,
  );
  return faults?.join("; ") ?? message;
}

/** What a page shows in place of its content when that could not be read. `home` is the way on from one that is not there. */
export function Trouble({ problem, home }: { problem: Problem; home: Link }): JSX.Element {
  const ways: Record<string, Link> = {
    not_found: home,
    invalid_request: { href: useVisit().url.pathname, label: "Start this page afresh" },
  };
  const { href, label } = ways[problem.code] ?? {
    href: `/problems/${problem.code}`,
    label: "About this problem",
  };
  return (
    <div class="empty">
      <h1>{problem.title}</h1>
      <p>{causeOf(problem)}</p>
      <p>
        <a href={href}>{label}</a>
      </p>
    </div>
  );
}
