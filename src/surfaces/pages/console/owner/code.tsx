import { FormCard } from "../../kit/listing.tsx";
import { Heading } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";

export async function codePage(visit: Visit): Promise<View> {
  const { email } = await visit.read("getOwner", {});
  const content = (
    <>
      <Heading title="Enter your code" lead={`Signed in as ${email}`} />
      <FormCard
        title="The code that your assistant or the operator showed you"
        hint="Never enter a code that a stranger sent you. The next page shows what it is for."
        operation="enterCode"
        fields={{ code: { hint: "Eight letters, such as WDJB-MJHT" } }}
        initial={{ code: visit.parameter("code") }}
        action="Continue"
      />
    </>
  );
  return { title: "Enter your code", content };
}
