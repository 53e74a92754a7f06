import type { JSX } from "hono/jsx/jsx-runtime";
import { MAX_PAGE_SIZE } from "../../../../core/paging.ts";
import { Badge, Card, Copyable, Heading } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { Chart, measuresFor } from "./chart.tsx";
import { isStore, ROOT } from "./parts.tsx";
import { type Delivery, failingPushes, pushFailureOf } from "./pushes.ts";
import { readSteps, type Step } from "./steps.ts";

const DAYS_SHOWN = 30;

function Checklist({ steps }: { steps: readonly Step[] }): JSX.Element {
  return (
    <ol class="checklist">
      {steps.map(({ title, isDone, how, link, command }, index) => (
        <li class={isDone ? "done" : undefined}>
          <span class="mark" role="img" aria-label={isDone ? "Done" : "To do"}>
            {isDone ? "✓" : index + 1}
          </span>
          <div>
            <strong>{title}</strong>
            {!isDone && <p class="hint">{how}</p>}
            {!isDone && link && <a href={link.href}>{link.label}</a>}
            {!isDone && command && (
              <Copyable text={command} label={`the command to ${title.toLowerCase()}`} />
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}

function FailingPushes({ deliveries }: { deliveries: readonly Delivery[] }): JSX.Element | null {
  const [latest] = deliveries;
  if (!latest) return null;
  return (
    <div class="notice bad" role="alert">
      <strong>{`Pushes are failing for ${deliveries.length} of your latest paid deliveries`}</strong>
      <p>{pushFailureOf(latest)}</p>
      <p>You are charged for each delivery, whether or not its push succeeds.</p>
      <a href={`${ROOT}/webhooks?environment=live`}>See the deliveries</a>
    </div>
  );
}

export async function overviewPage(visit: Visit): Promise<View> {
  const [account, { days }] = await Promise.all([
    visit.read("getAccount", {}),
    visit.read("getAccountActivity", { days: DAYS_SHOWN }),
  ]);
  const [{ toConnect, toGoLive }, pushed] = await Promise.all([
    readSteps(visit, account),
    account.webhooks.live ? visit.read("listAccountDeliveries", { limit: MAX_PAGE_SIZE }) : undefined,
  ]);
  const failing = failingPushes(pushed?.items ?? []);
  const { name, connected } = account;
  const isReady = connected && toGoLive.every(({ isDone }) => isDone);
  const lead = isStore(account)
    ? "A store: you pay to learn what a shopper wants, as they arrive."
    : "A publisher: you earn a share when a store pays for a shopper's request.";
  return {
    title: "Overview",
    content: (
      <>
        <Heading title={name} lead={lead}>
          <Badge status={connected ? "connected" : "pending"}>
            {connected ? "Connected" : "Not connected"}
          </Badge>
        </Heading>
        <FailingPushes deliveries={failing} />
        {!connected && (
          <Card
            title="Get connected"
            hint="Try your software in the sandbox, where no money moves. That unlocks live keys."
          >
            <Checklist steps={toConnect} />
          </Card>
        )}
        {connected && !isReady && (
          <Card
            title="Go live"
            hint="Your software works in the sandbox. This is what paid deliveries still need."
          >
            <Checklist steps={toGoLive} />
          </Card>
        )}
        {isReady && failing.length === 0 && (
          <p class="notice good">Set-up is complete. Nothing blocks paid deliveries.</p>
        )}
        {(isReady || days.some(({ deliveries }) => deliveries > 0)) && (
          <>
            <div class="heading">
              <h2>The last {DAYS_SHOWN} days</h2>
              <a href={`${ROOT}/activity`}>See all activity</a>
            </div>
            <div class="charts">
              {measuresFor(account).map((measure) => (
                <Chart days={days} measure={measure} />
              ))}
            </div>
          </>
        )}
      </>
    ),
  };
}
