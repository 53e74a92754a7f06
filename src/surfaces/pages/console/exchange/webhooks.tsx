import type { JSX } from "hono/jsx/jsx-runtime";
import { Form } from "../../kit/form.tsx";
import { formatCents } from "../../kit/format.ts";
import { Badge, Card, Heading, Pager, Table, Time } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { ENVIRONMENTS, environmentIn, ROOT, readStore, Switch } from "./parts.tsx";
import { type Delivery, pushFailureOf } from "./pushes.ts";

const GONE = {
  deleted: "The shopper's request was deleted, so it can no longer be read or acknowledged.",
  expired: "Its day has passed, so it can no longer be read or acknowledged.",
};

/** The API's `permanently_failed` also covers a delivery that was pulled and never acknowledged, where nothing failed. */
function Status(delivery: Delivery): JSX.Element {
  const { receipt_id, status, content, attempts, verified_at, error } = delivery;
  if (verified_at) return <Badge status="verified" />;
  const failure = pushFailureOf(delivery);
  const cause = failure && (
    <p class="hint">
      Try {attempts}: {failure} <code>{error}</code>
    </p>
  );
  if (content !== "available") {
    return (
      <>
        <Badge status={content} />
        <p class="hint">{GONE[content]}</p>
        {cause}
      </>
    );
  }
  return (
    <>
      <Badge status={status}>{status === "permanently_failed" ? "Push failed" : undefined}</Badge>
      {cause ?? <p class="hint">Your server has not acknowledged it yet.</p>}
      {error && <Form operation="retryDelivery" fixed={{ receipt_id }} action="Retry now" tone="quiet" />}
    </>
  );
}

function outcomeOf({ converted, order_value_cents }: Delivery): string {
  if (converted === null) return "Not reported";
  if (!converted) return "No sale";
  return order_value_cents === null ? "Sale" : `Sale, ${formatCents(order_value_cents)}`;
}

export async function webhooksPage(visit: Visit): Promise<View> {
  const account = await readStore(visit);
  const environment = environmentIn(visit, account);
  // A test delivery can make the app Connected, and the page that follows it must still be the sandbox's.
  visit.url.searchParams.set("environment", environment);
  const deliveries = await visit.read("listAccountDeliveries", {
    environment,
    cursor: visit.parameter("cursor"),
  });
  const url = account.webhooks[environment];
  const isTest = environment === "test";
  return {
    title: "Webhooks",
    content: (
      <>
        <Heading
          title="Webhooks"
          lead="Souk pushes each delivery to your server. Without a webhook, your server pulls them."
        >
          <Switch name="environment" values={ENVIRONMENTS} current={environment} />
        </Heading>
        <Card title={isTest ? "Test webhook" : "Live webhook"}>
          <Form
            operation="setWebhook"
            fixed={{ environment }}
            fields={{
              url: { hint: "It must answer with a signed acknowledgment. Redirects are not followed." },
            }}
            initial={{ url }}
            action="Save the webhook"
          />
          {url && (
            <Form
              operation="removeWebhook"
              fixed={{ environment }}
              folded="Remove the webhook"
              action="Stop pushing deliveries"
              tone="danger"
            />
          )}
        </Card>
        <Card title="Recent deliveries">
          {isTest ? (
            <div class="row">
              <Form operation="sendAccountTestDelivery" action="Send a test delivery" />
              {account.connected && (
                <p class="hint">
                  You are Connected. <a href={ROOT}>See what comes next</a>.
                </p>
              )}
            </div>
          ) : (
            <a href={visit.link({ environment: "test", cursor: undefined })}>Try a delivery in the sandbox</a>
          )}
          <Table
            rows={deliveries.items}
            whenEmpty={
              isTest
                ? "None yet. Save a webhook above, then send a test delivery."
                : "None yet. They begin once the overview shows nothing left to set up."
            }
            columns={{
              Delivery: ({ created_at, receipt_id }) => (
                <>
                  <Time at={created_at} exact />
                  <p class="hint">
                    <code>{receipt_id}</code>
                  </p>
                </>
              ),
              Status: (delivery) => <Status {...delivery} />,
              Price: ({ price_cents }) => formatCents(price_cents),
              Outcome: outcomeOf,
            }}
          />
          <Pager next={deliveries.next_cursor} />
        </Card>
      </>
    ),
  };
}
