import type { Child } from "hono/jsx";
import { Problem } from "../../../../core/problems/problem.ts";
import { Form } from "../../kit/form.tsx";
import { Card, Heading } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { Lookup } from "./parts.tsx";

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

export async function takedown(visit: Visit): Promise<View> {
  const typed = visit.parameter("offer");
  const [public_id] = OFFER_ID.exec(typed ?? "") ?? [];
  const content = (
    <>
      <Heading
        title="Takedown"
        lead="Hide an offer for good. Its seller sees your reason, and cannot publish it again."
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
            action="Take down for good"
            tone="danger"
            next="/console/takedown"
          />
        </Card>
      )}
    </>
  );
  return { title: "Takedown", content };
}
