import { Form } from "../../kit/form.tsx";
import { formatNumber } from "../../kit/format.ts";
import { Identifier, Listing, Written } from "../../kit/listing.tsx";
import { Card, Facts, Heading, Time } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { idIn } from "./parameters.ts";
import { Party } from "./party.tsx";

export async function grant(visit: Visit): Promise<View> {
  const grant_id = idIn(visit);
  const [granted, reversals] = await Promise.all([
    visit.read("getGrant", { grant_id }),
    visit.readIfAllowed("listReversals", { grant_id, cursor: visit.parameter("cursor") }),
  ]);
  const title = `Grant of ${formatNumber(granted.amount)} credits`;
  const content = (
    <>
      <Heading title={title} lead={<Written text={granted.reason} />} />
      <Card title="Details">
        <Facts
          of={{
            ID: <Identifier of={grant_id} />,
            Reference: granted.grant_reference,
            Seller: <Party id={granted.participant_id} name={granted.seller_name} />,
            Granted: <Time at={granted.created_at} />,
            Reversed: formatNumber(granted.reversed_amount),
          }}
        />
      </Card>
      <Listing
        title="Reversals"
        page={reversals}
        columns={{
          Reference: ({ reference }) => reference,
          Credits: ({ amount }) => formatNumber(amount),
          Reason: ({ reason }) => <Written text={reason} />,
          Reversed: ({ created_at }) => <Time at={created_at} />,
        }}
        whenEmpty="None. If this grant was a mistake, take back some or all of it."
      >
        <Form
          operation="reverseGrant"
          fixed={{ grant_id }}
          fields={{ amount: { label: "Credits" }, reference: {}, reason: {} }}
          folded="Take credits back"
          action="Reverse"
          tone="danger"
        />
      </Listing>
    </>
  );
  return { title, content };
}
