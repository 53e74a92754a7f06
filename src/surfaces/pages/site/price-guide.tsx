import type { JSX } from "hono/jsx/jsx-runtime";
import { formatNumber } from "../kit/format.ts";
import { Card, Facts } from "../kit/parts.tsx";
import type { Output } from "../visit.ts";
import { browseLinkFor } from "./search.ts";
import { describeRoughly } from "./wording.ts";

type Guide = Output<"getPriceGuide">;

const POSITIONS = {
  below: "This price is below the usual range.",
  typical: "This price is within the usual range.",
  above: "This price is above the usual range.",
};

/** Percent of the width that is left free at each end, so that a mark there is not cut. */
const MARGIN = 8;

/** Places are percentages and there is no viewBox, so that its words keep their size on a phone. */
function Scale({ guide, summary }: { guide: Guide; summary: string }): JSX.Element {
  const [low, median, high] = [Number(guide.low), Number(guide.median), Number(guide.high)];
  const own = guide.price === null ? undefined : Number(guide.price);
  const room = (high - low) / 2;
  const [least, greatest] = [Math.min(low - room, own ?? low), Math.max(high + room, own ?? high)];
  const placeOf = (amount: number): number =>
    greatest === least ? 50 : MARGIN + ((amount - least) / (greatest - least)) * (100 - 2 * MARGIN);
  const percent = (share: number): string => `${share.toFixed(1)}%`;
  const at = (amount: number): string => percent(placeOf(amount));
  return (
    <svg class="price-scale" role="img" aria-label={summary}>
      <line class="track" x2="100%" y1="36" y2="36" />
      <rect x={at(low)} width={percent(placeOf(high) - placeOf(low))} y="27" height="18" rx="4" />
      <line class="median" x1={at(median)} x2={at(median)} y1="23" y2="49" />
      {own !== undefined && (
        <>
          <circle cx={at(own)} cy="36" r="7" />
          <text
            x={at(own)}
            y="14"
            text-anchor={own === least ? "start" : own === greatest ? "end" : "middle"}
          >
            This offer
          </text>
        </>
      )}
    </svg>
  );
}

export function PriceGuide({ guide }: { guide: Guide }): JSX.Element {
  const { basis, count, currency, position, url, note, notices } = guide;
  const asides = notices.map(({ message }) => <p class="aside-note">{message}</p>);
  if (basis === null) {
    return (
      <Card title="Price guide" hint="Too few offers are enough like this one to compare asking prices.">
        {asides}
      </Card>
    );
  }
  const [low, median, high] = [guide.low, guide.median, guide.high].map((amount) =>
    describeRoughly({ amount: String(amount), currency }),
  );
  const range = low === high ? low : `${low} to ${high}`;
  const verdict = position ? POSITIONS[position] : "";
  return (
    <Card title="Price guide" hint={note}>
      <p>
        <strong>{verdict}</strong> The guide rests on {formatNumber(count)} other offers of the same {basis}.
      </p>
      <Scale
        guide={guide}
        summary={`The middle half ask ${range}, and the median is ${median}. ${verdict}`.trim()}
      />
      <Facts of={{ "Usual range (the middle half)": range, "Median asking price": median }} />
      {asides}
      {url && (
        <a href={browseLinkFor(url)} rel="nofollow">
          See the comparable offers
        </a>
      )}
    </Card>
  );
}
