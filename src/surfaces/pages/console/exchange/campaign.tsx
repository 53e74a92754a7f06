import type { JSX } from "hono/jsx/jsx-runtime";
import { Form } from "../../kit/form.tsx";
import { formatCents } from "../../kit/format.ts";
import { Badge, Card, Heading } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { ROOT } from "./parts.tsx";

type Campaign = Output<"getCampaign">;

export const CAMPAIGNS_PATH = `${ROOT}/campaigns`;

export const CAMPAIGN_FIELDS = {
  name: {},
  price_cents: { label: "Price for each delivery (USD)", hint: "Such as 0.60" },
  monthly_budget_cents: { hint: "The most to spend in a UTC month" },
  categories: { hint: "One on each line, such as Hiking boots. Leave it empty for any." },
  min_quality: { label: "Minimum quality", hint: "From 0 to 100. A fuller request scores higher." },
};

export function Spend({ month_spent_cents, monthly_budget_cents }: Campaign): JSX.Element {
  return (
    <div class="spend">
      {`${formatCents(month_spent_cents)} of ${formatCents(monthly_budget_cents)}`}
      <progress value={month_spent_cents} max={monthly_budget_cents} aria-hidden="true" />
    </div>
  );
}

export function PauseOrResume({ id, status, version }: Campaign): JSX.Element {
  const isLive = status === "live";
  return (
    <Form
      operation="updateCampaign"
      fixed={{ id, status: isLive ? "paused" : "live" }}
      version={version}
      action={isLive ? "Pause" : "Resume"}
      tone="quiet"
    />
  );
}

export async function campaignPage(visit: Visit): Promise<View> {
  const campaign = await visit.read("getCampaign", { id: visit.parameter("id") ?? "" });
  const { id, name, status, version } = campaign;
  return {
    title: name,
    content: (
      <>
        <Heading title={name}>
          <div class="row">
            <Badge status={status} />
            <PauseOrResume {...campaign} />
          </div>
        </Heading>
        <Card title="Spent this month">
          <Spend {...campaign} />
        </Card>
        <Card title="Terms" hint="A change applies at once, also to links that shoppers have yet to click.">
          <Form
            operation="updateCampaign"
            fixed={{ id }}
            fields={CAMPAIGN_FIELDS}
            initial={campaign}
            version={version}
            action="Save"
            next={CAMPAIGNS_PATH}
          />
        </Card>
      </>
    ),
  };
}
