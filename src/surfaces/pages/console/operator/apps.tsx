import type { JSX } from "hono/jsx/jsx-runtime";
import { formatCents, humanize } from "../../kit/format.ts";
import { Filter, FormCard, Listing } from "../../kit/listing.tsx";
import { Badge, Heading, Time } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { chosen } from "./parameters.ts";

const APP_ROLES = ["publisher", "receiver"] as const;

type App = Output<"getApp">;

export function balanceOf({ role, owed_cents, payable_cents }: App): [name: string, amount: string] {
  return role === "receiver"
    ? ["To collect", formatCents(owed_cents)]
    : ["To pay out", formatCents(payable_cents)];
}

export function AppStatus({ of: { status, connected } }: { of: App }): JSX.Element {
  if (status === "suspended") return <Badge status={status} />;
  return connected ? <Badge status="connected" /> : <Badge status="pending">Setting up</Badge>;
}

export async function apps(visit: Visit): Promise<View> {
  const role = chosen(visit, "role", APP_ROLES);
  const page = await visit.readIfAllowed("listApps", { role, cursor: visit.parameter("cursor") });
  const content = (
    <>
      <Heading
        title="Exchange apps"
        lead="Publishers send shoppers. Receivers are the stores that pay for them."
      />
      <Listing
        title="Apps"
        page={page}
        filters={<Filter name="role" options={APP_ROLES} />}
        columns={{
          Name: ({ id, name }) => <a href={`/console/apps/${id}`}>{name}</a>,
          Role: (app) => humanize(app.role),
          Status: (app) => <AppStatus of={app} />,
          Balance: (app) => balanceOf(app).join(": "),
          Created: ({ created_at }) => <Time at={created_at} />,
        }}
        whenEmpty="None yet. The exchange needs a publisher and a store to begin."
      />
      <FormCard
        title="Add an app"
        hint="You get a console key and a test key to hand to its owner."
        operation="createApp"
        fields={{ name: {}, role: {}, edition: {} }}
        action="Add the app"
      />
    </>
  );
  return { title: "Exchange apps", content };
}
