import type { JSX } from "hono/jsx/jsx-runtime";
import { Problem } from "../../../../core/problems/problem.ts";
import type { Role } from "../../../../identity/scopes.ts";
import { participantPath } from "../../../../owners/paths.ts";
import { Form } from "../../kit/form.tsx";
import { formatNumber } from "../../kit/format.ts";
import { Badge, Card, Heading, Quoted, Time } from "../../kit/parts.tsx";
import { describePrice } from "../../site/wording.ts";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { codePage } from "./code.tsx";
import type { Owned } from "./wording.tsx";
import { Abilities, nameOf, SPENDING_FIELDS } from "./wording.tsx";

type Request = Output<"getRequestToOwner">;

function Terms({ terms, side }: { terms: Request["asked"]; side: Role }): JSX.Element {
  const { scopes = [], mandate, self_renew_until } = terms;
  return (
    <>
      <Abilities scopes={scopes} side={side} />
      {mandate && (
        <p>
          Spend up to {formatNumber(mandate.max_total_credits)} more credits, and at most{" "}
          {formatNumber(mandate.max_credits_per_opening)} on one conversation.
        </p>
      )}
      {self_renew_until && (
        <p>
          Keep its own access alive until <Time at={self_renew_until} />, without asking you each month.
        </p>
      )}
    </>
  );
}

function Decision({ request: { id, asked } }: { request: Request }): JSX.Element {
  const fields = {
    ...(asked.mandate && {
      ...SPENDING_FIELDS,
      max_total_credits: {
        label: "Most credits in all",
        hint: "On top of what it may already spend. Leave both blank to refuse this part.",
      },
    }),
    ...(asked.self_renew_until && {
      self_renew_until: {
        label: "It may keep its access alive until",
        hint: "Leave it blank to refuse this part.",
      },
    }),
  };
  return (
    <Card title="Your answer" hint="You can take it back at any time.">
      <Form
        operation="approveRequest"
        fixed={{ id }}
        fields={fields}
        initial={{ ...asked.mandate, self_renew_until: asked.self_renew_until }}
        action="Allow"
      />
      <Form operation="denyRequest" fixed={{ id }} action="Refuse" tone="quiet" />
    </Card>
  );
}

function findDealt(visit: Visit, id: string): Promise<Output<"getDealToApprove"> | undefined> {
  return visit.read("getDealToApprove", { id }).catch(unlessMissing);
}

function unlessMissing(error: unknown): undefined {
  if (error instanceof Problem && error.code === "not_found") return undefined;
  throw error;
}

interface DealProps {
  readonly deal: NonNullable<Request["asked"]["deal"]>;
  readonly about: Output<"getDealToApprove"> | undefined;
  readonly owned: Owned;
}

function DealAsked({ deal, about, owned }: DealProps): JSX.Element {
  if (!about) return <p>Make a deal in a conversation that is not yours, so allowing it would do nothing.</p>;
  const { offer, highest_prices, is_same_item } = about;
  const home = participantPath(owned.id);
  const item = <a href={`${home}/conversations/${deal.conversation_id}`}>{offer.title}</a>;
  if (!is_same_item)
    return (
      <p>
        Make a deal for {item}. That offer has changed since the buyer wrote, so allowing it would do nothing.
        You can still accept a proposal there yourself.
      </p>
    );
  const asking = describePrice(offer.price);
  const higher = highest_prices.map((each) => describePrice(each)).filter((each) => each !== asking);
  return (
    <>
      <p>
        {owned.role === "buyer" ? "Agree to pay up to" : "Agree to take as little as"}{" "}
        <strong>{describePrice(deal.price)}</strong> for {item}, this once, although that is beyond your
        limit. The asking price was: {asking}.
      </p>
      {owned.role === "seller" && higher.length > 0 && (
        <p>
          Your limit counts from {higher.join(" and ")}, which the offer had before. If the cut was meant, you
          can have it <a href={`${home}/deals`}>count from today's prices</a>.
        </p>
      )}
    </>
  );
}

export async function requestPage(visit: Visit): Promise<View> {
  const [{ participants }, request] = await Promise.all([
    visit.read("getOwner", {}),
    visit.read("getRequestToOwner", { id: String(visit.parameter("id")) }).catch(unlessMissing),
  ]);
  const owned = participants.find(({ id }) => id === request?.participant_id);
  // Until the first claim, the request is nobody's.
  if (!request || !owned) return codePage(visit);
  const { status, asked, granted } = request;
  const credits = asked.mandate && (await visit.with({ participant: owned.id }).read("getMyCredits", {}));
  const about =
    asked.deal && (await findDealt(visit.with({ participant: owned.id }), asked.deal.conversation_id));
  const title =
    status === "pending" ? "Your assistant asks for permission" : "Your assistant asked for permission";
  const content = (
    <>
      <Heading
        title={title}
        lead={
          <span>
            {request.agent_name ?? "Your agent"}, for <a href={participantPath(owned.id)}>{nameOf(owned)}</a>
          </span>
        }
      >
        <Badge status={status} />
      </Heading>
      <Card title={granted ? "You allowed it to" : "It asks to"}>
        <Terms terms={granted ?? asked} side={owned.role} />
        {asked.deal && <DealAsked deal={asked.deal} about={about} owned={owned} />}
        <Quoted by="Its reason, in its own words. Souk has not checked them." text={request.reason} />
      </Card>
      {credits && credits.balance < (asked.mandate?.max_credits_per_opening ?? 0) && (
        <p class="notice wait">
          You have {formatNumber(credits.balance)} credits, which may not be enough.{" "}
          <a href={`${participantPath(owned.id)}/credits`}>Ask the operator for more</a>.
        </p>
      )}
      {status === "pending" && <Decision request={request} />}
    </>
  );
  return { title, content };
}
