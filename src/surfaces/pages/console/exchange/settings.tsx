import { Form } from "../../kit/form.tsx";
import { formatNumber } from "../../kit/format.ts";
import { Badge, Card, Copyable, Facts, Heading, Time } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { isStore } from "./parts.tsx";

const EDITION_HINT =
  "Which of AIX's two sets of names your software speaks. AIX's published clients need 2026-11-01.";

export async function settingsPage(visit: Visit): Promise<View> {
  const account = await visit.read("getAccount", {});
  const terms = isStore(account)
    ? { Role: "Store", Billing: <Badge status={account.billing_status} /> }
    : {
        Role: "Publisher",
        "Your share": `${account.revenue_share_bps / 100}%`,
        "Paid deliveries a day": `At most ${formatNumber(account.daily_delivery_cap)}`,
      };
  return {
    title: "Settings",
    content: (
      <>
        <Heading title="Settings" />
        <Card title="Name and edition">
          <Form
            operation="updateAccount"
            fields={{ name: {}, edition: { hint: EDITION_HINT } }}
            initial={account}
            version={account.version}
            action="Save"
          />
        </Card>
        <Card title="Your terms" hint="The operator sets these. Give them your app's id to ask for a change.">
          <Facts of={{ ...terms, Created: <Time at={account.created_at} /> }} />
          <Copyable text={account.id} label="the app's id" />
        </Card>
      </>
    ),
  };
}
