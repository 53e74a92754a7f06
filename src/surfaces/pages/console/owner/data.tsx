import { ACCOUNT_PATH } from "../../../../owners/paths.ts";
import { FormCard } from "../../kit/listing.tsx";
import { Card, Heading } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import { downloadExport } from "../download.ts";
import type { View } from "../shell.tsx";

export async function dataPage(visit: Visit): Promise<View> {
  const { email } = await visit.read("getOwner", {});
  const content = (
    <>
      <Heading title="Your data" />
      <Card
        title="Take a copy"
        hint="Your offers, questions, conversations, credits and all that your assistants did, as one JSON file."
      >
        <div>
          <a class="button" href={`${ACCOUNT_PATH}/export.json`} download>
            Download everything
          </a>
        </div>
      </Card>
      <FormCard
        title="Erase your account"
        hint="Your assistants stop, your offers and conversations end, and your address and all that you wrote are removed. Unspent credits are lost. What the operator needs for a case that is still open stays until it closes. This cannot be undone."
        operation="eraseMyAccount"
        fields={{ email: { label: "To confirm, type your address", hint: email } }}
        folded="Erase my account"
        action="Erase it for good"
        tone="danger"
      />
    </>
  );
  return { title: "Your data", content };
}

export function exportFile(visit: Visit): Promise<Response> {
  return downloadExport((cursor) => visit.read("exportMyAccount", { cursor }));
}
