import type { JSX } from "hono/jsx/jsx-runtime";
import { problemNamed } from "../../discovery/problem-page.ts";
import { Layout } from "../kit/layout.tsx";
import { Card, Facts } from "../kit/parts.tsx";
import type { Visit } from "../visit.ts";

/** Advice marks its code with backticks, so every second part is code. */
function Advice({ text }: { text: string }): JSX.Element {
  return <p>{text.split("`").map((part, position) => (position % 2 ? <code>{part}</code> : part))}</p>;
}

export function problemPage(visit: Visit): JSX.Element {
  const code = String(visit.parameter("code"));
  const { title, status, advice } = problemNamed(code);
  return (
    <Layout title={title}>
      <article class="stack article">
        <p class="eyebrow">Problem type</p>
        <h1>{title}</h1>
        <Facts of={{ "HTTP status": status, Error: <code>{code}</code> }} />
        <Card title="What to do">
          <Advice text={advice} />
        </Card>
        <p class="hint">
          The <a href="/docs">API reference</a> lists the problems of each operation.
        </p>
      </article>
    </Layout>
  );
}
