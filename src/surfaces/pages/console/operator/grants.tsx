import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { Form } from "../../kit/form.tsx";
import { formatNumber } from "../../kit/format.ts";
import { Identifier, LinkIfAllowed, Listing, Written } from "../../kit/listing.tsx";
import { Heading, Time } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";

type Grant = Output<"getGrant">;

export const GRANT_FIELDS = {
  amount: { label: "Credits", hint: "" },
  grant_reference: { label: "Reference", hint: "Your own name for this grant, so that it is made only once" },
  reason: {},
};

export const GRANT_COLUMNS: Record<string, (grant: Grant) => Child> = {
  Reference: ({ id, grant_reference }) => <a href={`/console/grants/${id}`}>{grant_reference}</a>,
  Credits: ({ amount }) => formatNumber(amount),
  Reversed: ({ reversed_amount }) => formatNumber(reversed_amount),
  Reason: ({ reason }) => <Written text={reason} />,
  Granted: ({ created_at }) => <Time at={created_at} />,
};

export function Grantee({ of: { participant_id } }: { of: Grant }): JSX.Element {
  return (
    <LinkIfAllowed href={`/console/participants/${participant_id}`} needs="getParticipant">
      <Identifier of={participant_id} />
    </LinkIfAllowed>
  );
}

export async function grants(visit: Visit): Promise<View> {
  const page = await visit.read("listGrants", { cursor: visit.parameter("cursor") });
  const content = (
    <>
      <Heading title="Grants" lead="Promotional credits, which sellers spend to open conversations." />
      <Listing
        title="Granted"
        page={page}
        columns={{ ...GRANT_COLUMNS, Seller: (grant) => <Grantee of={grant} /> }}
        whenEmpty="None yet. Grant credits here, or from a seller's page."
      >
        <Form
          operation="grantCredits"
          fixed={{ credit_class: "promotional" }}
          fields={{
            invitation_public_id: { label: "The seller's invitation ID", hint: "" },
            ...GRANT_FIELDS,
          }}
          folded="Grant credits"
          action="Grant"
        />
      </Listing>
    </>
  );
  return { title: "Grants", content };
}
