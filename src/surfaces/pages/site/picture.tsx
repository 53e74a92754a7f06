import type { JSX } from "hono/jsx/jsx-runtime";
import type { OfferSummary } from "../../../market/offers/views.ts";

type Pictured = Pick<OfferSummary, "public_id" | "category" | "images">;

/** As many as the stylesheet has `.tint-` rules. */
const TINTS = 6;

/** Picks one of `count` choices, always the same for one offer. An id ends in random hexadecimal digits. */
type Choose = (count: number, draw: number) => number;

function chooserFor({ public_id }: Pictured): Choose {
  return (count, draw) => Number.parseInt(public_id.slice(-2 * (draw + 1)).slice(0, 2), 16) % count;
}

function Watch({ choose }: { choose: Choose }): JSX.Element {
  const minutes = choose(12, 1) * 60 + choose(60, 2);
  const corner = [36, 36, 36, 24, 14][choose(5, 3)];
  return (
    <>
      <path class="wash" d="M-15-75h30l4 45v60l-4 45h-30l-4-45v-60z" />
      <rect class="ink" x="35" y="-4" width="7" height="8" rx="2" />
      <rect class="face" x="-36" y="-36" width="72" height="72" rx={corner} />
      {choose(2, 4) === 0 && <circle class="wash" r="31" />}
      <circle class="marks" r="27" pathLength="120" stroke-dasharray="1 9" stroke-dashoffset="0.5" />
      <path class="hand" d="M0 3V-15" transform={`rotate(${minutes / 2})`} />
      <path class="hand" d="M0 3V-22" transform={`rotate(${minutes * 6})`} />
      <circle class="ink" r="2.5" />
    </>
  );
}

function Rosette({ choose }: { choose: Choose }): JSX.Element {
  const squares = 2 + choose(3, 1);
  const turned = Array.from({ length: squares }, (_, turn) => `rotate(${(turn * 90) / squares})`);
  return (
    <>
      {turned.map((transform) => (
        <rect class="wash" x="-34" y="-34" width="68" height="68" rx={choose(14, 2)} transform={transform} />
      ))}
      <circle class="face" r={14 + choose(8, 3)} />
      <circle class="ink" r="4" />
    </>
  );
}

export function Photo({ url, alt }: { url: string; alt: string }): JSX.Element {
  return <img class="picture" src={url} alt={alt} loading="lazy" referrerpolicy="no-referrer" />;
}

/** The offer's first photo, or else an ornament. That is plainly a drawing, and says nothing about the goods. */
export function Picture({ of, alt = "" }: { of: Pictured; alt?: string }): JSX.Element {
  const [url] = of.images;
  if (url) return <Photo url={url} alt={alt} />;
  const choose = chooserFor(of);
  return (
    <svg class={`picture drawn tint-${choose(TINTS, 0)}`} viewBox="-100 -75 200 150" aria-hidden="true">
      {of.category === "watches" ? <Watch choose={choose} /> : <Rosette choose={choose} />}
    </svg>
  );
}
