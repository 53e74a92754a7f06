import { FormCard, Listing } from "../../kit/listing.tsx";
import { Badge, Heading, Time } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";

export async function operators(visit: Visit): Promise<View> {
  const page = await visit.readIfAllowed("listOperators", { cursor: visit.parameter("cursor") });
  const content = (
    <>
      <Heading title="Operators" lead="Give each colleague only the permissions that the job needs." />
      <Listing
        title="Team"
        page={page}
        columns={{
          Name: ({ id, name }) => <a href={`/console/operators/${id}`}>{name}</a>,
          Status: ({ status }) => <Badge status={status} />,
          Permissions: ({ permissions }) => permissions.length,
          Added: ({ created_at }) => <Time at={created_at} />,
        }}
        whenEmpty="No more operators. Go back to the first page."
      />
      <FormCard
        title="Add an operator"
        hint="You issue their key next."
        operation="createOperator"
        fields={{ name: {}, permissions: { hint: "You can give only those that you hold." } }}
        action="Add the operator"
        next={page && "/console/operators/{id}"}
      />
    </>
  );
  return { title: "Operators", content };
}
