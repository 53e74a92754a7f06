import type { JSX } from "hono/jsx/jsx-runtime";
import { before, currentInstant, DAY_MS } from "../../../../core/clock.ts";
import type { Role } from "../../../../identity/scopes.ts";
import { participantPath } from "../../../../owners/paths.ts";
import { Form } from "../../kit/form.tsx";
import { formatTime } from "../../kit/format.ts";
import { FormCard, Listing } from "../../kit/listing.tsx";
import { Badge, Card, Facts, Table, Time } from "../../kit/parts.tsx";
import { describePrice } from "../../site/wording.ts";
import type { Output } from "../../visit.ts";
import { LIMIT_FIELDS } from "../limit-fields.ts";
import type { Tab } from "./participant.tsx";

type Proposed = Output<"getProposal">;

function Answer({
  of: { id: proposal_id, conversation_id: id, status, sender },
  side,
}: {
  of: Proposed;
  side: Role;
}): JSX.Element {
  if (status !== "open") return <Badge status={status} />;
  const fixed = { id, proposal_id };
  return sender === side ? (
    <Form operation="withdrawProposal" fixed={fixed} action="Withdraw" tone="quiet" />
  ) : (
    <div class="row">
      <Form operation="acceptProposal" fixed={fixed} action="Accept" />
      <Form operation="declineProposal" fixed={fixed} action="Decline" tone="quiet" />
    </div>
  );
}

export function Proposals({ items, side }: { items: readonly Proposed[]; side: Role }): JSX.Element | null {
  return items.length === 0 ? null : (
    <Card
      title="Prices"
      hint="Accepting holds the item. Your own answer is not bound by the limit that you set for your assistants."
    >
      <Table
        rows={items}
        columns={{
          From: ({ sender }) => (sender === side ? "Your side" : `The ${sender}`),
          Price: ({ price, offer, note }) => (
            <>
              {describePrice(price)} for {offer.title}
              {note && <p class="hint as-written">{note}</p>}
            </>
          ),
          Hold: ({ hold_until, status }) =>
            status !== "suggested" && (hold_until ? <Time at={hold_until} exact /> : "3 days"),
          Status: (proposal) => <Answer of={proposal} side={side} />,
        }}
        whenEmpty=""
      />
    </Card>
  );
}

function Steps({
  deal: { id, status, confirmed_at },
  side,
}: {
  deal: Output<"getDeal">;
  side: Role;
}): JSX.Element {
  const mayConfirm = side === "buyer" && !confirmed_at && (status === "held" || status === "completed");
  return (
    <div class="row">
      {confirmed_at && "The buyer confirmed it."}
      {side === "seller" && status === "held" && (
        <Form operation="completeDeal" fixed={{ id }} action="Record the sale" />
      )}
      {mayConfirm && <Form operation="confirmDeal" fixed={{ id }} action="Confirm that I got it" />}
      {status === "held" && <Form operation="cancelDeal" fixed={{ id }} action="Cancel" tone="quiet" />}
    </div>
  );
}

export const dealsTab: Tab = async (visit, { id, role }) => {
  const [limits, deals, sales] = await Promise.all([
    visit.read("getMyDealLimit", {}),
    visit.read("listDeals", { cursor: visit.parameter("cursor") }),
    visit.read("listMySales", { since: before(currentInstant(), 30 * DAY_MS), limit: 1 }),
  ]);
  return (
    <>
      {sales.totals.length > 0 && (
        <Facts
          kind="figures"
          of={{ "Sold in the last 30 days": sales.totals.map((total) => describePrice(total)).join(" + ") }}
        />
      )}
      <FormCard
        title="Your limit"
        hint="No assistant is told it, or can change it or go beyond it. One can ask you for a single deal, and saving here takes back any that you allowed. Leave it blank for no limit."
        operation="setMyDealLimit"
        fields={LIMIT_FIELDS[role]}
        initial={limits}
        version={limits.version}
        action="Save the limit"
      />
      <Listing
        title="Deals"
        hint="A deal holds the item. You settle payment and delivery with the other side yourselves."
        page={deals}
        columns={{
          Item: ({ conversation_id, offer }) => (
            <a href={`${participantPath(id)}/conversations/${conversation_id}`}>{offer.title}</a>
          ),
          Price: ({ price }) => describePrice(price),
          Status: ({ status, hold_until }) => (
            <Badge status={status}>
              {status === "held" ? `Held until ${formatTime(hold_until)}` : undefined}
            </Badge>
          ),
          Next: (deal) => <Steps deal={deal} side={role} />,
        }}
        whenEmpty="None yet."
      />
    </>
  );
};
