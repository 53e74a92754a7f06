import type { JSX } from "hono/jsx/jsx-runtime";
import { Form } from "../../kit/form.tsx";
import { humanize } from "../../kit/format.ts";
import { Badge, Card, Facts, Heading, Table } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { CAMPAIGNS_PATH } from "./campaign.tsx";
import { formatKind } from "./matching.tsx";
import { ROOT, readStore } from "./parts.tsx";

type Tried = Output<"tryCampaigns">;
type Verdict = Extract<Tried, { status: "accepted" }>["campaigns"][number]["verdict"];

const VERDICTS: Readonly<Record<Verdict, string>> = {
  pays: "Would pay",
  outbid: "Matches, but another of yours pays first",
  category: "Not in its categories",
  paused: "Matches, but is paused",
  budget: "Matches, but has too little budget left",
  quality: "Matches, but the request is below its minimum quality",
};

function Result({ tried }: { tried: Tried }): JSX.Element {
  if (tried.status !== "accepted") {
    return (
      <p class="notice wait" role="status">
        {tried.status === "suppressed"
          ? `Souk would share this request with no store. Reason: ${humanize(tried.reason)}.`
          : "Souk finds nothing to buy in these words, so no store would get them."}
      </p>
    );
  }
  return (
    <Card title="How Souk reads it">
      <Facts
        kind="stack"
        of={{
          Summary: tried.summary,
          "Kind of product":
            formatKind(tried.kind) || `“${tried.category}”, which is not a kind that Souk knows`,
          Quality: `${tried.quality} of 100`,
        }}
      />
      <Table
        rows={tried.campaigns}
        whenEmpty="You have no campaign to pay for it."
        columns={{
          Campaign: ({ id, name }) => <a href={`${CAMPAIGNS_PATH}/${id}`}>{name}</a>,
          Result: ({ verdict }) =>
            verdict === "pays" ? <Badge status="live">{VERDICTS.pays}</Badge> : VERDICTS[verdict],
        }}
      />
    </Card>
  );
}

export async function tryRequestPage(visit: Visit): Promise<View> {
  const { blockers } = await readStore(visit);
  const tried = visit.resultOf("tryCampaigns");
  return {
    title: "Try a request",
    content: (
      <>
        <Heading
          title="Try a request"
          lead="See which of your campaigns would pay for it. Nothing is stored or charged."
        />
        <section class="card">
          <Form
            operation="tryCampaigns"
            fields={{
              message: {
                label: "What a shopper says",
                hint: "Such as: a rain jacket for hiking, under $150",
              },
            }}
            action="Try it"
          />
        </section>
        {tried && <Result tried={tried} />}
        {tried && blockers.length > 0 && (
          <p class="hint">
            No campaign pays until your <a href={ROOT}>set-up</a> is complete.
          </p>
        )}
      </>
    ),
  };
}
