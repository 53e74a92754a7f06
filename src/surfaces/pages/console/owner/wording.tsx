import type { JSX } from "hono/jsx/jsx-runtime";
import { MARKET_MCP_PATH } from "../../../../core/protocol.ts";
import type { ParticipantScope, Role } from "../../../../identity/scopes.ts";
import { Card, Copyable } from "../../kit/parts.tsx";
import type { Output } from "../../visit.ts";

export type Owned = Output<"getOwner">["participants"][number];

export function nameOf({ name, role }: Pick<Owned, "name" | "role">): string {
  return name ?? (role === "buyer" ? "Your buying" : "Your selling");
}

/** Each scope, for someone who has never heard of one. */
const ABILITIES: Record<ParticipantScope, string | Record<Role, string>> = {
  "offers:read": { seller: "See your offers", buyer: "Keep watch for things that you want" },
  "offers:write": "List, change and withdraw your offers",
  "contact_requests:read": { seller: "Read buyers' questions", buyer: "See what it has asked of sellers" },
  "contact_requests:write": "Ask sellers about their offers",
  "conversations:open": "Pay credits to open conversations with buyers",
  "conversations:read": "Read your conversations",
  "messages:write": "Write messages in your name",
  "deals:write": "Propose and accept prices, within your limit on deals",
  "credits:read": "See your credits",
  "evidence:write": "Give your side if the operator looks into a conversation",
};

export function Abilities({ scopes, side }: { scopes: readonly string[]; side: Role }): JSX.Element {
  const held = Object.entries(ABILITIES).filter(([scope]) => scopes.includes(scope));
  return (
    <ul class="plain-list">
      {held.map(([, words]) => (
        <li>{typeof words === "string" ? words : words[side]}</li>
      ))}
    </ul>
  );
}

export const SPENDING_FIELDS = {
  max_credits_per_opening: {
    label: "Most credits for one conversation",
    hint: "You pay in credits to open a conversation with a buyer. They are not money.",
  },
  max_total_credits: {
    label: "Most credits in all, from now on",
    hint: "It holds until it is spent. Leave both blank, and it spends nothing.",
  },
};

export const BUYER_PERMISSIONS = {
  may_deal: {
    label: "It may propose and accept prices",
    hint: "A deal only holds the item. It binds nobody, and no money moves. Set your limit under Deals.",
  },
};

export const SELLER_PERMISSIONS = {
  may_converse: { label: "It may read and write in your conversations" },
  ...BUYER_PERMISSIONS,
  ...SPENDING_FIELDS,
};

export function ConnectHelp({ origin }: { origin: string }): JSX.Element {
  return (
    <Card title="Connect an assistant">
      <p>
        Add this address to your assistant as a connector, or MCP server. It sends you here when it needs your
        permission.
      </p>
      <Copyable text={origin + MARKET_MCP_PATH} label="the connector's address" />
      <p>If it has no connectors but can use the web, tell it this.</p>
      <Copyable text={`Read ${origin}/llms.txt and sign me in.`} label="the line for your assistant" />
    </Card>
  );
}
