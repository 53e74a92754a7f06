import { participantPath } from "../../../../owners/paths.ts";
import { Form } from "../../kit/form.tsx";
import { formatNumber } from "../../kit/format.ts";
import { FormCard, Listing, Written } from "../../kit/listing.tsx";
import { Badge, Facts, Time } from "../../kit/parts.tsx";
import { describePrice } from "../../site/wording.ts";
import type { Output } from "../../visit.ts";
import type { Tab } from "./participant.tsx";

export const offersTab: Tab = async (visit) => (
  <Listing
    title="Offers"
    page={await visit.read("listMyOffers", { cursor: visit.parameter("cursor") })}
    columns={{
      Offer: ({ public_id, title, status }) =>
        status === "active" ? <a href={`/offers/${public_id}`}>{title}</a> : (title ?? "Untitled"),
      Price: ({ price }) => describePrice(price),
      Status: ({ status, takedown }) =>
        takedown ? <Written text={`Taken down: ${takedown.reason}`} /> : <Badge status={status} />,
    }}
    whenEmpty="None yet. Ask your assistant to list something."
  />
);

export const questionsTab: Tab = async (visit, { id, role }) => (
  <Listing
    title={role === "seller" ? "What buyers asked" : "What was asked of sellers"}
    page={await visit.read("listContactRequests", { cursor: visit.parameter("cursor") })}
    columns={{
      Offer: ({ offer }) => offer.title,
      Question: ({ message, proposed_price }) => (
        <>
          <Written text={message} />
          {proposed_price && <p class="hint">Suggested: {describePrice(proposed_price)}</p>}
        </>
      ),
      Status: ({ status, conversation_id, decline_reason }) =>
        conversation_id ? (
          <a href={`${participantPath(id)}/conversations/${conversation_id}`}>Read the conversation</a>
        ) : (
          <Badge status={status}>
            {decline_reason && `Declined: ${decline_reason.replaceAll("_", " ")}`}
          </Badge>
        ),
      Asked: ({ created_at }) => <Time at={created_at} />,
      ...(role === "seller" && {
        Sender: (request: Output<"getContactRequest">) => (
          <Form
            operation="blockSender"
            fixed={{ id: request.id }}
            folded="Block"
            action="Block this buyer"
            tone="danger"
          />
        ),
      }),
    }}
    whenEmpty="None yet."
  />
);

export const conversationsTab: Tab = async (visit, owned) => (
  <Listing
    title="Conversations"
    page={await visit.read("listConversations", { cursor: visit.parameter("cursor") })}
    columns={{
      About: ({ id, offer }) => (
        <a href={`${participantPath(owned.id)}/conversations/${id}`}>{offer.title}</a>
      ),
      Status: ({ status }) => <Badge status={status} />,
      Opened: ({ created_at }) => <Time at={created_at} />,
    }}
    whenEmpty="None yet. A seller opens one to answer a buyer's question."
  />
);

const MOVEMENTS: Readonly<Record<string, string>> = {
  grant: "Given by the operator",
  reversal: "Taken back",
  conversation: "Opened a conversation",
};

export const creditsTab: Tab = async (visit) => {
  const [{ balance }, entries, requests] = await Promise.all([
    visit.read("getMyCredits", {}),
    visit.read("listMyCreditEntries", { cursor: visit.parameter("cursor") }),
    visit.read("listMyCreditRequests", { limit: 1 }),
  ]);
  const [last] = requests.items;
  return (
    <>
      <Facts kind="figures" of={{ "Credits left": formatNumber(balance) }} />
      {last?.status === "declined" && (
        <p class="notice bad as-written">{`The operator declined your last request: ${last.decline_reason}`}</p>
      )}
      {last?.status === "pending" ? (
        <p class="notice wait">Your request for {formatNumber(last.amount)} credits is with the operator.</p>
      ) : (
        <FormCard
          title="Ask the operator for credits"
          hint="They pay for opening conversations. They are not money, and cannot be bought."
          operation="createCreditRequest"
          fields={{ amount: { label: "Credits" }, reason: { label: "What for" } }}
          action="Ask"
        />
      )}
      <Listing
        title="Statement"
        page={entries}
        columns={{
          What: ({ kind }) => MOVEMENTS[kind],
          Credits: ({ amount }) => formatNumber(amount),
          Left: ({ balance_after }) => formatNumber(balance_after),
          When: ({ created_at }) => <Time at={created_at} exact />,
        }}
        whenEmpty="No credits yet."
      />
    </>
  );
};
