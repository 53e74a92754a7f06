import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { useAllowed } from "../../kit/form.tsx";
import { formatNumber } from "../../kit/format.ts";
import { Listing, Written } from "../../kit/listing.tsx";
import { Heading, Time } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { Party } from "./party.tsx";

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

function GrantLink(): JSX.Element {
  const href = useAllowed("listParticipants") ? "/console/participants?role=seller" : "/console/by-id";
  return <a href={href}>Choose a seller to grant credits to</a>;
}

export async function grants(visit: Visit): Promise<View> {
  const page = await visit.read("listGrants", { cursor: visit.parameter("cursor") });
  const content = (
    <>
      <Heading title="Grants" lead="Promotional credits, which sellers spend to open conversations." />
      <Listing
        title="Granted"
        page={page}
        columns={{
          ...GRANT_COLUMNS,
          Seller: (grant) => <Party id={grant.participant_id} name={grant.seller_name} />,
        }}
        whenEmpty="None yet."
      >
        <p>
          <GrantLink />
        </p>
      </Listing>
    </>
  );
  return { title: "Grants", content };
}
