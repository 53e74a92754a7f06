import type { JSX } from "hono/jsx/jsx-runtime";
import { currentInstant, dayOf } from "../../../../core/clock.ts";
import { formatCents, formatNumber } from "../../kit/format.ts";
import { Card, Facts, Heading, Table, Time } from "../../kit/parts.tsx";
import { type Output, operationNamed, type Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { type Account, isStore, ROOT } from "./parts.tsx";

type Statement = Output<"getAccountStatement">;

function readStatement(visit: Visit): Promise<Statement> {
  const day = visit.parameter("day");
  return visit.read("getAccountStatement", {
    month: visit.parameter("month"),
    day: day ? Number(day) : undefined,
  });
}

function monthAfter(month: string, count: number): string {
  const date = new Date(month);
  date.setUTCMonth(date.getUTCMonth() + count);
  return date.toISOString().slice(0, month.length);
}

function nameOf(month: string): string {
  return new Date(month).toLocaleDateString("en-GB", { month: "long", year: "numeric", timeZone: "UTC" });
}

interface BalanceProps {
  readonly account: Account;
  readonly totals: Output<"getAccountActivity">["totals"];
}

function Balance({ account, totals }: BalanceProps): JSX.Element {
  if (!("earnings" in totals)) {
    return (
      <Card title="Your balance" hint="All your charges, less the payments that the operator has recorded.">
        <Facts of={{ "You owe": formatCents(account.owed_cents) }} />
      </Card>
    );
  }
  const {
    lifetime_accrued_cents: earned,
    lifetime_collected_cents: collected,
    lifetime_paid_cents: paid,
  } = totals.earnings;
  return (
    <Card
      title="Your balance"
      hint="You earn your share when a store is charged. It becomes payable once that store has paid the operator, who then pays you outside Souk."
    >
      <Facts
        of={{
          "Earned in all": formatCents(earned),
          "Owed by stores": formatCents(earned - collected),
          "Payable to you": formatCents(collected - paid),
          "Paid to you": formatCents(paid),
        }}
      />
    </Card>
  );
}

export async function statementPage(visit: Visit): Promise<View> {
  const [account, { totals }, { month, total_cents, items }] = await Promise.all([
    visit.read("getAccount", {}),
    visit.read("getAccountActivity", { days: 1 }),
    readStatement(visit),
  ]);
  const days = [...Map.groupBy(items, ({ created_at }) => dayOf(created_at))].reverse();
  const amount = isStore(account) ? "Charged" : "Earned";
  return {
    title: "Statement",
    content: (
      <>
        <Heading
          title={nameOf(month)}
          lead="Your statement of live deliveries, by UTC day. The CSV has a line for each delivery."
        >
          <div class="row">
            {[monthAfter(month, -1), monthAfter(month, 1)].map(
              (other) =>
                other <= currentInstant() && (
                  <a class="button quiet" href={visit.link({ month: other, day: undefined })}>
                    {other < month ? `← ${nameOf(other)}` : `${nameOf(other)} →`}
                  </a>
                ),
            )}
          </div>
        </Heading>
        <Facts
          kind="figures"
          of={{ [amount]: formatCents(total_cents), "Paid deliveries": formatNumber(items.length) }}
        />
        <Balance account={account} totals={totals} />
        <Card title="Day by day">
          {items.length > 0 && (
            <p>
              <a class="button" href={`${ROOT}/statement.csv${visit.url.search}`}>
                Download CSV
              </a>
            </p>
          )}
          <Table
            rows={days}
            whenEmpty="No paid deliveries in this month. The overview shows whether anything blocks them."
            columns={{
              Day: ([day]) => <Time at={day} />,
              Deliveries: ([, lines]) => formatNumber(lines.length),
              [amount]: ([, lines]) => formatCents(lines.reduce((sum, line) => sum + line.amount_cents, 0)),
            }}
          />
        </Card>
      </>
    ),
  };
}

export async function statementFile(visit: Visit): Promise<Response> {
  const statement = await readStatement(visit);
  const alternate = operationNamed("getAccountStatement").http?.alternate;
  return new Response(alternate?.render(statement), {
    headers: {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="souk-statement-${statement.month}.csv"`,
    },
  });
}
