import type { JSX } from "hono/jsx/jsx-runtime";
import { formatNumber, formatTime, humanize } from "../../kit/format.ts";
import { Card, Facts, Heading, Table, Time } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { Chart, measuresFor } from "./chart.tsx";
import { Missed } from "./matching.tsx";
import { ENVIRONMENTS, environmentIn, ROOT, Switch } from "./parts.tsx";

type Activity = Output<"getAccountActivity">;
type Day = Activity["days"][number];

const PERIODS = [7, 30, 90];
const USUAL_PERIOD = 30;

function Counts({ of }: { of: Record<string, number | null> }): JSX.Element {
  const shown = Object.entries(of).map(([name, count]) => [
    humanize(name),
    count === null ? null : formatNumber(count),
  ]);
  return <Facts of={Object.fromEntries(shown)} />;
}

function Breakdown({ totals }: Pick<Activity, "totals">): JSX.Element | null {
  const since = `Since ${formatTime(totals.period.from)}.`;
  if ("deliveries" in totals) {
    const { received, verified, applied } = totals.deliveries;
    if (received === 0) return null;
    const share = (count: number): string => `${Math.floor((100 * count) / received)}% of deliveries`;
    return (
      <Card title="What your server acknowledged" hint={since}>
        <Facts of={{ Verified: share(verified), Applied: share(applied) }} />
      </Card>
    );
  }
  const { accepted, average_quality } = totals.intents;
  const { reported, awaiting_click, not_delivered, clicks_not_billed } = totals.handoffs;
  return (
    <Card title="Intents and handoffs" hint={since}>
      <Counts
        of={{ intents: accepted, average_quality, handoffs: reported, awaiting_click, ...not_delivered }}
      />
      <h3>Clicks that were not billed</h3>
      <Counts of={clicks_not_billed} />
    </Card>
  );
}

export async function activityPage(visit: Visit): Promise<View> {
  const account = await visit.read("getAccount", {});
  const environment = environmentIn(visit, account);
  const period = PERIODS.find((each) => String(each) === visit.parameter("days")) ?? USUAL_PERIOD;
  const { totals, days } = await visit.read("getAccountActivity", { environment, days: period });
  const measures = measuresFor(account);
  const columns = Object.fromEntries(
    measures.map(({ name, of, format }) => [name, (day: Day) => format(day[of])]),
  );
  const busyDays = days.filter((day) => measures.some(({ of }) => day[of] > 0)).reverse();
  return {
    title: "Activity",
    content: (
      <>
        <Heading title="Activity" lead="By UTC day. A sale counts on the day of the delivery that led to it.">
          <div class="row">
            <Switch name="environment" values={ENVIRONMENTS} current={environment} />
            <Switch name="days" values={PERIODS} current={period} show={(count) => `${count} days`} />
          </div>
        </Heading>
        {busyDays.length === 0 ? (
          <div class="empty">
            <p>{`No ${environment} deliveries in these ${period} days.`}</p>
            <a href={ROOT}>See what is left to set up</a>
          </div>
        ) : (
          <>
            <div class="charts">
              {measures.map((measure) => (
                <Chart days={days} measure={measure} />
              ))}
            </div>
            <details class="folded">
              <summary>Show the charts as a table</summary>
              <Table
                rows={busyDays}
                columns={{ Day: ({ date }) => <Time at={date} />, ...columns }}
                whenEmpty=""
              />
            </details>
          </>
        )}
        <Breakdown totals={totals} />
        <Missed totals={totals} />
      </>
    ),
  };
}
