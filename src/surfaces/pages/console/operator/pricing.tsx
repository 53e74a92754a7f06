import { formatNumber } from "../../kit/format.ts";
import { FormCard, Listing } from "../../kit/listing.tsx";
import { Badge, Heading, Time } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";

export async function pricing(visit: Visit): Promise<View> {
  const [page, newest] = await Promise.all([
    visit.readIfAllowed("listPricingPolicies", { cursor: visit.parameter("cursor") }),
    visit.readIfAllowed("listPricingPolicies", { limit: 1 }),
  ]);
  const current = newest?.items[0];
  const content = (
    <>
      <Heading title="Pricing" lead="What a seller pays, in credits, to open a conversation." />
      <FormCard
        title="Set prices"
        hint="They apply at once, and every open quote becomes stale."
        operation="setPricing"
        fields={{
          default_credits: {
            label: "Usual price",
            hint: current ? "" : "Prices by category are kept. Changing them here takes pricing:read.",
          },
          // An empty box would replace prices that this operator cannot see.
          ...(current && {
            by_category: { label: "Prices by category", hint: "One a line, such as: cars = 40" },
          }),
        }}
        initial={current}
        version={current?.version}
        action="Set prices"
      />
      <Listing
        title="History"
        page={page}
        columns={{
          Version: ({ version }) => (
            <>
              {version} {version === current?.version && <Badge status="active">In force</Badge>}
            </>
          ),
          "Usual price": ({ default_credits }) => formatNumber(default_credits),
          "By category": ({ by_category }) =>
            Object.entries(by_category)
              .map((pair) => pair.join(" = "))
              .join(", ") || "None",
          Set: ({ created_at }) => <Time at={created_at} exact />,
        }}
        whenEmpty="No prices have been set. Set the first above."
      />
    </>
  );
  return { title: "Pricing", content };
}
