import type { JSX } from "hono/jsx/jsx-runtime";
import { formatCents, formatDay, formatNumber } from "../../kit/format.ts";
import type { Output } from "../../visit.ts";
import { type Account, isStore } from "./parts.tsx";

type Day = Output<"getAccountActivity">["days"][number];

export interface Measure {
  readonly name: string;
  readonly of: Exclude<keyof Day, "date">;
  readonly format: (value: number) => string;
}

export function measuresFor(account: Account): Measure[] {
  return [
    { name: "Deliveries", of: "deliveries", format: formatNumber },
    { name: isStore(account) ? "Spend" : "Earnings", of: "amount_cents", format: formatCents },
    { name: "Sales", of: "sales", format: formatNumber },
    { name: "Value of sales", of: "sales_cents", format: formatCents },
  ];
}

/** Each is even, so that the line halfway up is also at a whole number. */
const SCALE_STEPS = [2, 4, 6, 8, 10];
const SLOT = { width: 10, margin: 1.5, height: 100 };

function roundUp(peak: number): number {
  const magnitude = 10 ** (String(peak).length - 1);
  return magnitude * Math.min(...SCALE_STEPS.filter((step) => step * magnitude >= peak));
}

/** Only the bars are SVG, stretched to fit. The words are HTML, so that they keep their size on a phone. */
export function Chart({ days, measure }: { days: readonly Day[]; measure: Measure }): JSX.Element {
  const { name, of, format } = measure;
  const total = days.reduce((sum, day) => sum + day[of], 0);
  const best = days.reduce((leader, day) => (day[of] >= leader[of] ? day : leader));
  const top = roundUp(best[of]);
  const describe = (day: Day): string => `${format(day[of])} on ${formatDay(day.date)}`;
  const summary = total > 0 ? `The most was ${describe(best)}.` : "There were none.";
  const { width, margin, height } = SLOT;
  return (
    <figure class={`card chart ${of}`}>
      <figcaption>
        {name} <strong>{format(total)}</strong>
      </figcaption>
      <div class="plot">
        <div class="scale" aria-hidden="true">
          {total > 0 && [top, top / 2, 0].map((value) => <span>{format(value).replace(".00", "")}</span>)}
        </div>
        <svg
          role="img"
          aria-label={`${name} by day. ${summary}`}
          viewBox={`0 0 ${days.length * width} ${height}`}
          preserveAspectRatio="none"
        >
          {[0, height / 2, height].map((y) => (
            <line x2="100%" y1={y} y2={y} />
          ))}
          {days.map((day, index) => {
            const tall = Math.ceil((day[of] / top) * height);
            return (
              tall > 0 && (
                <rect x={index * width + margin} y={height - tall} width={width - 2 * margin} height={tall}>
                  <title>{describe(day)}</title>
                </rect>
              )
            );
          })}
        </svg>
        <div class="dates" aria-hidden="true">
          <span>{days[0] && formatDay(days[0].date)}</span>
          <span>Today</span>
        </div>
      </div>
    </figure>
  );
}
