import { Filter, FormCard, Listing } from "../../kit/listing.tsx";
import { Badge, Heading, Time } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { chosen } from "./parameters.ts";
import { READY_ROLES } from "./roles.ts";

export async function operators(visit: Visit): Promise<View> {
  const page = await visit.readIfAllowed("listOperators", { cursor: visit.parameter("cursor") });
  const roles = Object.keys(READY_ROLES);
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
      <Filter name="role" options={roles} usual="custom" />
      <FormCard
        title="Add an operator"
        hint="Start from one of the roles above, if one fits. You issue their key next."
        initial={{ permissions: READY_ROLES[chosen(visit, "role", roles) ?? "custom"] }}
        operation="createOperator"
        fields={{ name: {}, permissions: { hint: "You can give only those that you hold." } }}
        action="Add the operator"
        next={page && "/console/operators/{id}"}
      />
    </>
  );
  return { title: "Operators", content };
}
