import { Form } from "../../kit/form.tsx";
import { formatCents } from "../../kit/format.ts";
import { Badge, Card, Heading, Pager, Table } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { CAMPAIGN_FIELDS, CAMPAIGNS_PATH, PauseOrResume, Spend } from "./campaign.tsx";
import { readStore } from "./parts.tsx";

export async function campaignsPage(visit: Visit): Promise<View> {
  const [campaigns] = await Promise.all([
    visit.read("listCampaigns", { cursor: visit.parameter("cursor") }),
    readStore(visit),
  ]);
  return {
    title: "Campaigns",
    content: (
      <>
        <Heading
          title="Campaigns"
          lead="Of your campaigns that match a shopper's request, the one with the highest price pays."
        />
        <Card title="Your campaigns">
          <Table
            rows={campaigns.items}
            whenEmpty="None yet. Create one below to say what you will pay."
            columns={{
              Campaign: ({ id, name, categories }) => (
                <>
                  <a href={`${CAMPAIGNS_PATH}/${id}`}>{name}</a>
                  <p class="hint">{categories.join(", ") || "Any category"}</p>
                </>
              ),
              Status: ({ status }) => <Badge status={status} />,
              Price: ({ price_cents }) => formatCents(price_cents),
              "This month": (campaign) => <Spend {...campaign} />,
              Action: (campaign) => <PauseOrResume {...campaign} />,
            }}
          />
          <Pager next={campaigns.next_cursor} />
        </Card>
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
