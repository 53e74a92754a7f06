import type { JSX } from "hono/jsx/jsx-runtime";
import { Form, useAllowed } from "../../kit/form.tsx";
import { FormCard, Listing, Lookup } from "../../kit/listing.tsx";
import { Card, Heading, Time } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { Party } from "./party.tsx";

function Erase({ id, what }: { id: string; what: string }): JSX.Element {
  return (
    <>
      {useAllowed("exportAccount") && (
        <p>
          <a href={`/console/accounts/${id}/export.json`} download>
            Download their data
          </a>
        </p>
      )}
      <Form
        operation="eraseAccount"
        fixed={{ id }}
        fields={{ reason: {} }}
        folded={`Erase ${what}`}
        action="Erase for good"
        tone="danger"
      />
    </>
  );
}

export function Ownership({
  of: { id, owner, erased_at },
}: {
  of: Output<"getParticipant">;
}): JSX.Element | null {
  return erased_at ? null : (
    <Card
      title="Owner"
      hint={
        owner?.email ??
        "Nobody has claimed it. Its owner signs in at /account with the invited address, and enters a code from you or from its agent."
      }
    >
      {!owner && <Form operation="createClaimCode" fixed={{ id }} action="Issue a claim code" tone="quiet" />}
      <Erase id={id} what="this participant" />
    </Card>
  );
}

export async function owners(visit: Visit): Promise<View> {
  const page = await visit.readIfAllowed("listOwners", {
    email: visit.parameter("email"),
    cursor: visit.parameter("cursor"),
  });
  const content = (
    <>
      <Heading
        title="Owners"
        lead="The people who have signed in. Each decides what their own agents may do."
      />
      <Listing
        title="Signed up"
        page={page}
        filters={<Lookup fields={{ email: "E-mail address" }} action="Find" />}
        columns={{
          Address: ({ email }) => email,
          Owns: ({ participants }) =>
            participants.map((owned) => (
              <p>
                <Party {...owned} />
              </p>
            )),
          Since: ({ created_at }) => <Time at={created_at} />,
          Data: ({ id }) => <Erase id={id} what="them and all that they own" />,
        }}
        whenEmpty="Nobody."
      />
      <FormCard
        title="Issue a sign-in link"
        hint="For someone whom e-mail does not reach. Whoever opens it within 15 minutes is signed in as that address."
        operation="createSignInLink"
        fields={{ email: { label: "Their e-mail address" } }}
        action="Issue the link"
      />
    </>
  );
  return { title: "Owners", content };
}
