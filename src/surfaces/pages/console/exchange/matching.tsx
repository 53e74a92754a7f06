import type { JSX } from "hono/jsx/jsx-runtime";
import { formatNumber, formatTime } from "../../kit/format.ts";
import { Card, Table } from "../../kit/parts.tsx";
import type { Output } from "../../visit.ts";

type Understood = Output<"getCampaign">["understood"];
type Totals = Output<"getAccountActivity">["totals"];
type MissReason = keyof Extract<Totals, { missed: unknown }>["missed"];

const MISSES: Readonly<Record<MissReason, { reason: string; advice: string }>> = {
  category: { reason: "No campaign had its category", advice: "Add categories, or list a wider one." },
  quality: { reason: "Below your minimum quality", advice: "Lower a campaign's minimum." },
  budget: { reason: "No live campaign had budget left", advice: "Raise a budget, or resume a campaign." },
  billing: { reason: "Billing was off", advice: "Ask the operator to turn it on." },
};

export function formatKind(path: readonly string[]): string {
  return path.join(" › ");
}

function describeProduct({ kind, words }: Understood[number]["products"][number]): string {
  const quoted = words.map((word) => `“${word}”`).join(" and ");
  if (kind.length === 0) return `Not a kind that Souk knows. A request must say ${quoted}.`;
  return words.length > 0 ? `${formatKind(kind)}, if the request says ${quoted}` : formatKind(kind);
}

/** A line for each product that a category names. */
export function readingsOf({ products }: Understood[number]): string[] {
  return products.length > 0
    ? products.map(describeProduct)
    : ["No product. Only a request with exactly this category matches."];
}

export function Missed({ totals }: { totals: Totals }): JSX.Element | null {
  if (!("missed" in totals) || totals.environment !== "live") return null;
  const rows = Object.entries(MISSES)
    .map(([name, wording]) => ({ ...wording, count: totals.missed[name as MissReason] }))
    .filter(({ count }) => count > 0);
  return (
    <Card
      title="Requests that you missed"
      hint={`Links to your store that no campaign paid for, since ${formatTime(totals.period.from)}. Only counts are shown, never the shoppers' words.`}
    >
      <Table
        rows={rows}
        whenEmpty="None."
        columns={{
          Reason: ({ reason }) => reason,
          Missed: ({ count }) => formatNumber(count),
          "What to do": ({ advice }) => advice,
        }}
      />
    </Card>
  );
}
