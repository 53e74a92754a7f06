import { MAX_PAGE_SIZE } from "../../../../core/paging.ts";
import type { Role } from "../../../../identity/scopes.ts";
import { Form } from "../../kit/form.tsx";
import { formatTime } from "../../kit/format.ts";
import { Card, Pager, Quoted } from "../../kit/parts.tsx";
import { describePrice } from "../../site/wording.ts";
import type { Output } from "../../visit.ts";
import { Proposals } from "./deals.tsx";
import type { Tab } from "./participant.tsx";

function writerOf({ sender, author }: Output<"getMessage">, side: Role): string {
  if (sender === side) return author === "owner" ? "You" : "Your assistant";
  return author === "owner" ? `The ${sender}, in person` : `The ${sender}'s assistant`;
}

export const conversationTab: Tab = async (visit, { role }) => {
  const id = String(visit.parameter("id"));
  const [conversation, messages, proposals] = await Promise.all([
    visit.read("getConversation", { id }),
    visit.read("listMessages", { id, cursor: visit.parameter("cursor"), limit: MAX_PAGE_SIZE }),
    visit.read("listProposals", { id }),
  ]);
  const { offer, status, contact_request_id } = conversation;
  const request = await visit.read("getContactRequest", { id: contact_request_id });
  return (
    <>
      <Card title={offer.title ?? "An offer"} hint={`Asked at the time: ${describePrice(offer.price)}`}>
        <Quoted
          by={`${role === "buyer" ? "Your" : "The buyer's"} assistant, ${formatTime(request.created_at)}`}
          text={request.message}
        />
        {messages.items.map((message) => (
          <Quoted by={`${writerOf(message, role)}, ${formatTime(message.created_at)}`} text={message.body} />
        ))}
        <Pager next={messages.next_cursor} />
        {status === "open" ? (
          <Form
            operation="sendMessage"
            fixed={{ id }}
            fields={{
              body: { label: "Write yourself", hint: "The other side sees that a person wrote it." },
            }}
            action="Send"
          />
        ) : (
          <p class="hint">This conversation is closed.</p>
        )}
      </Card>
      <Proposals items={proposals.items} side={role} />
      <Form
        operation="reportConversation"
        fixed={{ id }}
        fields={{
          reason: {},
          detail: { label: "What happened", hint: "The operator will be able to read this conversation." },
        }}
        folded="Report this conversation"
        action="Report it"
        tone="danger"
      />
    </>
  );
};
