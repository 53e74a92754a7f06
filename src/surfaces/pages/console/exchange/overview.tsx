import type { JSX } from "hono/jsx/jsx-runtime";
import { Badge, Card, Copyable, Heading } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { Chart, measuresFor } from "./chart.tsx";
import { isStore, ROOT } from "./parts.tsx";
import { readSteps, type Step } from "./steps.ts";

const DAYS_SHOWN = 30;

function Checklist({ steps }: { steps: readonly Step[] }): JSX.Element {
  return (
    <ol class="checklist">
      {steps.map(({ title, isDone, how, link, curl }, index) => (
        <li class={isDone ? "done" : undefined}>
          <span class="mark" role="img" aria-label={isDone ? "Done" : "To do"}>
            {isDone ? "✓" : index + 1}
          </span>
          <div>
            <strong>{title}</strong>
            {!isDone && <p class="hint">{how}</p>}
            {!isDone && link && <a href={link.href}>{link.label}</a>}
            {!isDone && curl && <Copyable text={curl} label={`the command to ${title.toLowerCase()}`} />}
          </div>
        </li>
      ))}
    </ol>
  );
}

export async function overviewPage(visit: Visit): Promise<View> {
  const [account, { days }] = await Promise.all([
    visit.read("getAccount", {}),
    visit.read("getAccountActivity", { days: DAYS_SHOWN }),
  ]);
  const { toConnect, toGoLive } = await readSteps(visit, account);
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
        {isReady && <p class="notice good">Set-up is complete. Nothing blocks paid deliveries.</p>}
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
