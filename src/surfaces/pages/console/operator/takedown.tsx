import type { Child } from "hono/jsx";
import { Problem } from "../../../../core/problems/problem.ts";
import { Form } from "../../kit/form.tsx";
import { Identifier, Listing, Lookup, Written } from "../../kit/listing.tsx";
import { Card, Heading, Time } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { Party } from "./party.tsx";

/** Finds the id in an offer's address too. */
const OFFER_ID = /offer_[0-9a-f]{32}/;

async function describeOffer(visit: Visit, public_id: string): Promise<Child> {
  try {
    const { title } = await visit.read("getOffer", { public_id });
    return (
      <p>
        <a href={`/offers/${public_id}`}>{title}</a>
      </p>
    );
  } catch (error) {
    if (!(error instanceof Problem && error.status === 404)) throw error;
    return <p>No public offer has this ID. One that is only paused or in draft can still be taken down.</p>;
  }
}

const COLUMNS: Record<string, (row: Output<"listTakedowns">["items"][number]) => Child> = {
  Offer: ({ public_id, title }) => (
    <>
      <Written text={title} /> <Identifier of={public_id} />
    </>
  ),
  Seller: ({ seller_id, seller_name }) => <Party id={seller_id} name={seller_name} />,
  Reason: ({ reason }) => <Written text={reason} />,
  "Taken down": ({ taken_down_at }) => <Time at={taken_down_at} />,
  Action: ({ public_id }) => (
    <Form
      operation="restoreOffer"
      fixed={{ public_id }}
      fields={{ reason: {} }}
      folded="Restore"
      action="Restore this offer"
    />
  ),
};

export async function takedown(visit: Visit): Promise<View> {
  const page = await visit.read("listTakedowns", { cursor: visit.parameter("cursor") });
  const typed = visit.parameter("offer");
  const [public_id] = OFFER_ID.exec(typed ?? "") ?? [];
  const content = (
    <>
      <Heading
        title="Takedown"
        lead="Hide an offer. Its seller sees your reason, and cannot publish it until you restore it."
      />
      <Card title="Find the offer">
        <Lookup fields={{ offer: "Offer ID or URL" }} action="Find" />
        {typed && !public_id && (
          <p class="error" role="alert">
            That holds no offer ID. Paste the address of the offer's page, or an ID that begins with offer_.
          </p>
        )}
      </Card>
      {public_id && (
        <Card title="Offer">
          {await describeOffer(visit, public_id)}
          <Form
            operation="takeDownOffer"
            fixed={{ public_id }}
            fields={{ reason: {} }}
            folded="Take this offer down"
            action="Take down"
            tone="danger"
            next="/console/takedown"
          />
        </Card>
      )}
      <Listing title="Taken down" page={page} columns={COLUMNS} whenEmpty="No offer is taken down." />
    </>
  );
  return { title: "Takedown", content };
}
