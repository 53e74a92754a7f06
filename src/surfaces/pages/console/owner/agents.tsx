import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { MandateLimits } from "../../../../identity/authority/schemas.ts";
import { KEY_LIFETIME_DAYS } from "../../../../identity/keys/issue.ts";
import type { Role } from "../../../../identity/scopes.ts";
import { Form } from "../../kit/form.tsx";
import { formatDay, formatNumber } from "../../kit/format.ts";
import { FormCard } from "../../kit/listing.tsx";
import { Badge, Card, Facts } from "../../kit/parts.tsx";
import type { Output } from "../../visit.ts";
import type { Tab } from "./participant.tsx";
import { Abilities, BUYER_PERMISSIONS, ConnectHelp, SELLER_PERMISSIONS } from "./wording.tsx";

type Agent = Output<"listAgents">["items"][number];

const UNNAMED = {
  key: "Your agent with a key",
  passport: "Your agent with a Passport",
  connection: "An assistant",
};

function until({ kind, status, expires_at, self_renew_until }: Agent): Child {
  if (status === "revoked") return null;
  if (kind === "passport") return "Until you revoke it";
  const note =
    kind === "connection"
      ? ", and longer each time it is used"
      : self_renew_until && `. It may renew itself until ${formatDay(self_renew_until)}`;
  return `${status === "expired" ? "Ended on" : "Until"} ${formatDay(String(expires_at))}${note || ""}`;
}

/** Several limits add up, so the owner sees them as one. */
function spendingOf({ mandates }: Agent): Partial<MandateLimits> & { spent: number } {
  const unspent = mandates.filter((each) => each.spent_credits < each.max_total_credits);
  const left = unspent.reduce((sum, each) => sum + each.max_total_credits - each.spent_credits, 0);
  const spent = mandates.reduce((sum, each) => sum + each.spent_credits, 0);
  const most = Math.max(...unspent.map((each) => each.max_credits_per_opening));
  return left > 0
    ? { spent, max_total_credits: left, max_credits_per_opening: Math.min(most, left) }
    : { spent };
}

function Controls({ agent, side }: { agent: Agent; side: Role }): JSX.Element {
  const fixed = { agent: agent.id };
  return (
    <>
      {agent.status === "paused" ? (
        <Form operation="resumeAgent" fixed={fixed} action="Resume" />
      ) : (
        <Form operation="pauseAgent" fixed={fixed} action="Pause" tone="quiet" />
      )}
      {agent.kind !== "passport" && (
        <Form
          operation="setPermissions"
          fixed={fixed}
          fields={side === "seller" ? SELLER_PERMISSIONS : BUYER_PERMISSIONS}
          initial={{
            may_converse: agent.scopes.includes("messages:write"),
            may_deal: agent.scopes.includes("deals:write"),
            ...spendingOf(agent),
          }}
          folded={side === "seller" ? "Change what it may do and spend" : "Change what it may do"}
          action="Save"
        />
      )}
      <Form
        operation="revokeAgent"
        fixed={fixed}
        folded="Revoke its access"
        action="Revoke it for good"
        tone="danger"
      />
    </>
  );
}

function AgentCard({ agent, side }: { agent: Agent; side: Role }): JSX.Element {
  const { kind, status, delegates } = agent;
  const isLive = status === "active" || status === "paused";
  const { spent, max_total_credits, max_credits_per_opening = 0 } = spendingOf(agent);
  const [ends] = agent.mandates.flatMap(({ expires_at }) => expires_at ?? []).sort();
  const allowance = max_total_credits
    ? `It may spend ${formatNumber(max_total_credits)} more, and at most ${formatNumber(max_credits_per_opening)} on one conversation.${ends ? ` Some or all of that ends on ${formatDay(ends)}.` : ""}`
    : "It may spend nothing.";
  return (
    <Card
      title={agent.name ?? UNNAMED[kind]}
      hint={
        kind === "connection" &&
        `The name is its own. It connected ${agent.host ? `through ${agent.host}` : "with a code"}.`
      }
    >
      <Facts
        of={{
          Status: <Badge status={status} />,
          Access: until(agent),
          "It may": isLive ? <Abilities scopes={agent.scopes} side={side} /> : null,
          Credits:
            isLive && side === "seller"
              ? `${formatNumber(spent)} spent under its present limit. ${allowance}`
              : null,
          "It has shared its access with": delegates.length > 0 ? delegates.join(", ") : null,
        }}
      />
      {isLive && <Controls agent={agent} side={side} />}
      {kind === "key" && status !== "revoked" && (
        <Form
          operation="renewKey"
          fields={{
            self_renew_until: {
              label: "It may also renew itself until",
              hint: "Optional, and at most a year away",
            },
          }}
          initial={{ self_renew_until: agent.self_renew_until }}
          folded="Renew its key"
          action={`Renew it for ${KEY_LIFETIME_DAYS} days`}
        />
      )}
    </Card>
  );
}

export const agentsTab: Tab = async (visit, { role, name }) => {
  const { items } = await visit.read("listAgents", {});
  const hasKey = items.some(({ kind }) => kind === "key");
  return (
    <>
      {items.map((agent) => (
        <AgentCard agent={agent} side={role} />
      ))}
      <ConnectHelp origin={visit.config.origin} />
      {name !== null && (
        <FormCard
          title="A key for your own software"
          hint={
            hasKey
              ? "If the key was lost or leaked, make a new one. The old one stops at once."
              : "For a program that you run yourself, such as a stock import."
          }
          operation="replaceKey"
          fields={
            hasKey ? { carry_over: { label: "Keep what the old key was allowed to do and spend" } } : {}
          }
          folded={hasKey ? "Replace the key" : "Make a key"}
          action="Make a new key"
        />
      )}
    </>
  );
};
