import type { JSX } from "hono/jsx/jsx-runtime";
import { Form, useAllowed } from "../../kit/form.tsx";
import { formatCents, formatNumber, humanize } from "../../kit/format.ts";
import { Listing, Written } from "../../kit/listing.tsx";
import { Badge, Card, Facts, Heading, Time } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { AppStatus, balanceOf } from "./apps.tsx";
import { idIn } from "./parameters.ts";

type App = Output<"getApp">;

function Settlements({
  app: { id, role },
  page,
}: {
  app: App;
  page: Output<"listSettlements">;
}): JSX.Element {
  const kind = role === "receiver" ? "collection" : "payout";
  return (
    <Listing
      title="Settlements"
      hint="Souk moves no money. It records what was paid elsewhere."
      page={page}
      columns={{
        Reference: ({ reference }) => reference,
        Amount: ({ amount_cents }) => formatCents(amount_cents),
        Recorded: ({ created_at }) => <Time at={created_at} />,
        Reversal: (settlement) =>
          settlement.reversed_at ? (
            <Written text={`Reversed: ${settlement.reversal_reason}`} />
          ) : (
            <Form
              operation="reverseSettlement"
              fixed={{ id, settlement_id: settlement.id }}
              fields={{ reason: {} }}
              folded="Reverse"
              action="Reverse it"
              tone="danger"
            />
          ),
      }}
      whenEmpty={`None yet. Record a ${kind} once the money has moved.`}
    >
      <Form
        operation="recordSettlement"
        fixed={{ id, kind }}
        fields={{ amount_cents: { hint: "" }, reference: {} }}
        folded={`Record a ${kind}`}
        action={`Record the ${kind}`}
      />
    </Listing>
  );
}

function Domains({ id, page }: { id: string; page: Output<"listAppDomains"> | undefined }): JSX.Element {
  return (
    <Listing
      title="Domains"
      page={page}
      cursor="domains"
      columns={{
        Domain: ({ domain }) => domain,
        Status: ({ status }) => <Badge status={status} />,
        Added: ({ created_at }) => <Time at={created_at} />,
        Action: ({ domain }) => (
          <Form
            operation="removeAppDomain"
            fixed={{ id, domain }}
            folded="Remove"
            action="Remove this domain"
            tone="danger"
          />
        ),
      }}
      whenEmpty="None yet. The store verifies its own, or you can vouch for one."
    >
      <Form
        operation="vouchForDomain"
        fixed={{ id }}
        fields={{ domain: {}, attestation: {} }}
        folded="Vouch for a domain"
        action="Vouch"
      />
    </Listing>
  );
}

function Terms({ app: shown }: { app: App }): JSX.Element | null {
  if (!useAllowed("updateApp")) return null;
  const { id, version, role } = shown;
  const shared = { operation: "updateApp", fixed: { id }, version, action: "Save" } as const;
  return (
    <Card title="Terms">
      {role === "receiver" ? (
        <Form
          {...shared}
          initial={shown}
          fields={{
            billing_status: {
              label: "Billing",
              hint: "A store pays for deliveries only while this is active.",
            },
          }}
        />
      ) : (
        <>
          <Form
            {...shared}
            initial={shown}
            fields={{ revenue_share_bps: { label: "Revenue share, in basis points", hint: "7000 is 70%" } }}
          />
          {/* A form of its own, since saving the cap that is shown would stop the default from rising. */}
          <Form
            {...shared}
            fields={{ daily_delivery_cap: { hint: "Leave it blank for the default." } }}
            folded="Change the daily cap"
            action="Set the cap"
          />
        </>
      )}
      <Form
        {...shared}
        initial={shown}
        fields={{ edition: { hint: "AIX's published clients need 2026-11-01." } }}
        folded="Change the edition"
        action="Set the edition"
      />
    </Card>
  );
}

function Access({ app: { id, status, version } }: { app: App }): JSX.Element | null {
  if (!useAllowed("updateApp")) return null;
  return (
    <Card title="Access">
      <Form
        operation="replaceConsoleKey"
        fixed={{ id }}
        folded="Replace the console key"
        action="Revoke it and issue another"
        tone="danger"
      />
      {status === "active" ? (
        <Form
          operation="updateApp"
          fixed={{ id, status: "suspended" }}
          version={version}
          folded="Suspend this app"
          action="Suspend"
          tone="danger"
        />
      ) : (
        <Form operation="updateApp" fixed={{ id, status: "active" }} version={version} action="Reinstate" />
      )}
    </Card>
  );
}

export async function app(visit: Visit): Promise<View> {
  const id = idIn(visit);
  const [shown, settlements] = await Promise.all([
    visit.read("getApp", { id }),
    visit.read("listSettlements", { id, cursor: visit.parameter("cursor") }),
  ]);
  const isStore = shown.role === "receiver";
  const domains = isStore
    ? await visit.read("listAppDomains", { id, cursor: visit.parameter("domains") })
    : undefined;
  const terms = isStore
    ? { Billing: humanize(shown.billing_status) }
    : {
        "Revenue share": `${shown.revenue_share_bps / 100}%`,
        "Daily delivery cap": formatNumber(shown.daily_delivery_cap),
      };
  const content = (
    <>
      <Heading title={shown.name} lead={`${isStore ? "Store" : "Publisher"} · edition ${shown.edition}`}>
        <AppStatus of={shown} />
      </Heading>
      <Facts kind="figures" of={{ ...Object.fromEntries([balanceOf(shown)]), ...terms }} />
      <Settlements app={shown} page={settlements} />
      <Domains id={id} page={domains} />
      <div class="columns">
        <Terms app={shown} />
        <Access app={shown} />
      </div>
    </>
  );
  return { title: shown.name, content };
}
