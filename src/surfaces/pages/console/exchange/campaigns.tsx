import { Form } from "../../kit/form.tsx";
import { formatCents } from "../../kit/format.ts";
import { Card, Heading, Pager, Table } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import {
  CAMPAIGN_FIELDS,
  CAMPAIGNS_PATH,
  CampaignStatus,
  PauseOrResume,
  Spend,
  TRY_PATH,
} from "./campaign.tsx";
import { Missed, readingsOf } from "./matching.tsx";
import { readStore } from "./parts.tsx";

const CATEGORIES_SHOWN = 5;

export async function campaignsPage(visit: Visit): Promise<View> {
  const [campaigns, { totals }] = await Promise.all([
    visit.read("listCampaigns", { cursor: visit.parameter("cursor") }),
    visit.read("getAccountActivity", {}),
    readStore(visit),
  ]);
  return {
    title: "Campaigns",
    content: (
      <>
        <Heading
          title="Campaigns"
          lead="Of your campaigns that match a shopper's request, the one with the highest price pays."
        >
          <a class="button quiet" href={TRY_PATH}>
            Try a request
          </a>
        </Heading>
        <Card title="Your campaigns">
          <Table
            rows={campaigns.items}
            whenEmpty="None yet. Create one below to say what you will pay."
            columns={{
              Campaign: ({ id, name, understood }) => (
                <>
                  <a href={`${CAMPAIGNS_PATH}/${id}`}>{name}</a>
                  {understood.length === 0 && <p class="hint">Any category</p>}
                  {understood.slice(0, CATEGORIES_SHOWN).map((each) => (
                    <p class="hint">{`${each.category}: ${readingsOf(each).join("; ")}`}</p>
                  ))}
                  {understood.length > CATEGORIES_SHOWN && (
                    <p class="hint">{`And ${understood.length - CATEGORIES_SHOWN} more`}</p>
                  )}
                </>
              ),
              Status: (campaign) => <CampaignStatus {...campaign} />,
              Price: ({ price_cents }) => formatCents(price_cents),
              "This month": (campaign) => <Spend {...campaign} />,
              Action: (campaign) => <PauseOrResume {...campaign} />,
            }}
          />
          <Pager next={campaigns.next_cursor} />
        </Card>
        <Missed totals={totals} />
        <Card title="New campaign" hint="It is live as soon as you create it.">
          <Form
            operation="createCampaign"
            fields={CAMPAIGN_FIELDS}
            action="Create the campaign"
            next={CAMPAIGNS_PATH}
          />
        </Card>
      </>
    ),
  };
}
