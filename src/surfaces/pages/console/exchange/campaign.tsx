import type { JSX } from "hono/jsx/jsx-runtime";
import { Form } from "../../kit/form.tsx";
import { formatCents } from "../../kit/format.ts";
import { Badge, Card, Heading, Table } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { readingsOf } from "./matching.tsx";
import { ROOT } from "./parts.tsx";

export type Campaign = Output<"getCampaign">;

export const CAMPAIGNS_PATH = `${ROOT}/campaigns`;

export const TRY_PATH = `${CAMPAIGNS_PATH}/try`;

export const CAMPAIGN_FIELDS = {
  name: {},
  price_cents: { label: "Price for each delivery (USD)", hint: "Such as 0.60" },
  monthly_budget_cents: { hint: "The most to spend in a UTC month, such as 1,000" },
  categories: {
    hint: "Separate them with commas or new lines, such as Hiking boots, rain jackets. Leave it empty for any.",
    takesCommas: true,
  },
  min_quality: { label: "Minimum quality", hint: "From 0 to 100. A fuller request scores higher." },
};

/** Why a live campaign cannot pay for another delivery. */
export function shortfallOf(campaign: Campaign): { label: string; advice: string } | undefined {
  const { status, price_cents, monthly_budget_cents, month_spent_cents } = campaign;
  if (status !== "live" || month_spent_cents + price_cents <= monthly_budget_cents) return undefined;
  const [price, budget] = [price_cents, monthly_budget_cents].map(formatCents);
  return price_cents > monthly_budget_cents
    ? {
        label: "Price above budget",
        advice: `One delivery costs ${price}, and the monthly budget is ${budget}. Raise the budget or lower the price.`,
      }
    : {
        label: "Budget spent",
        advice: `Less than ${price} of its budget is left. Raise the budget, or wait for the next UTC month.`,
      };
}

export function CampaignStatus(campaign: Campaign): JSX.Element {
  const shortfall = shortfallOf(campaign);
  return shortfall ? (
    <Badge status="out_of_budget">{shortfall.label}</Badge>
  ) : (
    <Badge status={campaign.status} />
  );
}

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
  const { id, name, version } = campaign;
  return {
    title: name,
    content: (
      <>
        <Heading title={name}>
          <div class="row">
            <CampaignStatus {...campaign} />
            <PauseOrResume {...campaign} />
          </div>
        </Heading>
        <Card title="Spent this month" hint={shortfallOf(campaign)?.advice}>
          <Spend {...campaign} />
        </Card>
        <Card title="What it matches" hint="A kind of product covers every kind under it.">
          <Table
            rows={campaign.understood}
            whenEmpty="It lists no category, so it matches any request."
            columns={{
              "You wrote": ({ category }) => category,
              "Understood as": (each) => readingsOf(each).map((reading) => <p>{reading}</p>),
            }}
          />
          <a href={TRY_PATH}>Try a request</a>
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
