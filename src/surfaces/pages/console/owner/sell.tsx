import { participantPath } from "../../../../owners/paths.ts";
import { FormCard, Listing, Written } from "../../kit/listing.tsx";
import { Badge, Heading, Time } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";

export async function sellPage(visit: Visit): Promise<View> {
  const applications = await visit.read("listMyApplications", { cursor: visit.parameter("cursor") });
  const isWaiting = applications.items.some(({ status }) => status === "pending");
  const content = (
    <>
      <Heading
        title="Sell on Souk"
        lead="The operator of this market approves each seller. Then you connect your assistant."
      />
      {!isWaiting && (
        <FormCard
          title="Apply"
          operation="applyToSell"
          fields={{
            display_name: {
              label: "Your business's name",
              hint: "Only the operator sees it. Buyers do not.",
            },
            about: {
              label: "What you sell",
              hint: "And whatever helps the operator to know you, such as your web site.",
            },
          }}
          action="Apply to sell"
        />
      )}
      {applications.items.length > 0 && (
        <Listing
          title="Your applications"
          page={applications}
          columns={{
            Business: ({ display_name, participant_id }) =>
              participant_id ? <a href={participantPath(participant_id)}>{display_name}</a> : display_name,
            Status: ({ status }) => <Badge status={status} />,
            "Operator's note": ({ decline_reason }) => <Written text={decline_reason} />,
            Sent: ({ created_at }) => <Time at={created_at} />,
          }}
          whenEmpty=""
        />
      )}
    </>
  );
  return { title: "Sell on Souk", content };
}
