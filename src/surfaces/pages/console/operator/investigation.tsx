import type { JSX } from "hono/jsx/jsx-runtime";
import { Form } from "../../kit/form.tsx";
import { humanize } from "../../kit/format.ts";
import { FormCard, Identifier, Listing, Written } from "../../kit/listing.tsx";
import { Badge, Card, Empty, Facts, Heading, Pager, Time } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { idIn } from "./parameters.ts";
import { Party } from "./party.tsx";

const FINDING_FIELDS = {
  determination: {},
  statement: {},
  evidence_ids: { label: "Evidence relied on", hint: "IDs from above, one a line" },
};

function Evidence({ of }: { of: Output<"getEvidence"> }): JSX.Element {
  return (
    <article id={of.id} class="entry">
      <p class="row hint">
        <Badge status={of.source} /> <Time at={of.created_at} exact /> <Identifier of={of.id} />
      </p>
      <Written text={of.content} />
      {of.references.map((reference) => (
        <p class="hint as-written">{reference}</p>
      ))}
    </article>
  );
}

interface FindingProps {
  readonly of: Output<"getFinding">;
  /** The evidence on this page, which a citation can link to. */
  readonly shown: readonly Output<"getEvidence">[];
  readonly isOpen: boolean;
}

function opening(text: string): string {
  return text.replace(/^(.{40}\S{0,20}).+$/su, "$1…");
}

function Citation({ id, shown }: { id: string } & Pick<FindingProps, "shown">): JSX.Element {
  const cited = shown.find((each) => each.id === id);
  return cited ? <a href={`#${id}`}>{`“${opening(cited.content)}”`}</a> : <Identifier of={id} />;
}

function Finding({ of, shown, isOpen }: FindingProps): JSX.Element {
  const fixed = { investigation_id: of.investigation_id, finding_id: of.id };
  return (
    <article class="entry">
      <p class="row">
        <strong>{humanize(of.determination)}</strong> <Badge status={of.status} />
        <span class="hint">
          <Time at={of.created_at} exact />
        </span>
      </p>
      <Written text={of.statement} />
      {of.evidence_ids.length > 0 && (
        <p class="row hint">
          Relies on{" "}
          {of.evidence_ids.map((id) => (
            <Citation id={id} shown={shown} />
          ))}
        </p>
      )}
      {of.withdrawal_reason && <p class="hint as-written">{`Withdrawn: ${of.withdrawal_reason}`}</p>}
      {isOpen && of.status === "draft" && (
        <Form operation="finalizeFinding" fixed={fixed} folded="Finalize" action="Make this finding final" />
      )}
      {isOpen && of.ended_at === null && (
        <Form
          operation="supersedeFinding"
          fixed={fixed}
          fields={FINDING_FIELDS}
          initial={of}
          folded="Replace"
          action="Replace the finding"
        />
      )}
      {of.ended_at === null && (
        <Form
          operation="withdrawFinding"
          fixed={fixed}
          fields={{ reason: {} }}
          folded="Withdraw"
          action="Withdraw the finding"
          tone="danger"
        />
      )}
    </article>
  );
}

export async function investigation(visit: Visit): Promise<View> {
  const fixed = { investigation_id: idIn(visit) };
  const [opened, evidence, findings] = await Promise.all([
    visit.read("getInvestigation", fixed),
    visit.read("listEvidence", { ...fixed, cursor: visit.parameter("evidence") }),
    visit.read("listFindings", { ...fixed, cursor: visit.parameter("findings") }),
  ]);
  const outcomes = await visit.read("listOutcomes", { conversation_id: opened.conversation_id });
  const isOpen = opened.status === "open";
  const content = (
    <>
      <Heading title="Investigation" lead={<Written text={opened.reason} />}>
        <Badge status={opened.status} />
      </Heading>
      <Card title="What it concerns">
        <Facts
          of={{
            Offer: opened.about.offer.title,
            Seller: <Party {...opened.about.seller} />,
            Buyer: <Party {...opened.about.buyer} />,
            Conversation: <Identifier of={opened.conversation_id} />,
          }}
        />
      </Card>
      <Listing
        title="What each side reported"
        page={outcomes}
        columns={{
          From: ({ reported_by }) => humanize(reported_by),
          Outcome: ({ outcome }) => <Badge status={outcome} />,
          Note: ({ note }) => <Written text={note} />,
          Reported: ({ reported_at }) => <Time at={reported_at} />,
        }}
        whenEmpty="Neither side has said how the conversation ended."
      />
      <Card title="Evidence">
        {evidence.items.map((item) => (
          <Evidence of={item} />
        ))}
        {evidence.items.length === 0 && (
          <Empty>None. While this is open, you and both sides can add some.</Empty>
        )}
        <Pager next={evidence.next_cursor} name="evidence" />
        {isOpen && (
          <Form
            operation="addEvidence"
            fixed={fixed}
            fields={{ content: { label: "What you learned" }, references: { hint: "Optional, one a line" } }}
            folded="Add evidence"
            action="Add the evidence"
          />
        )}
      </Card>
      <Card title="Findings">
        {findings.items.map((item) => (
          <Finding of={item} shown={evidence.items} isOpen={isOpen} />
        ))}
        {findings.items.length === 0 && (
          <Empty>None. A finding starts as a draft, which you then finalize.</Empty>
        )}
        <Pager next={findings.next_cursor} name="findings" />
        {isOpen && (
          <Form
            operation="recordFinding"
            fixed={fixed}
            fields={FINDING_FIELDS}
            folded="Record a finding"
            action="Save the draft"
          />
        )}
      </Card>
      {isOpen && (
        <FormCard
          title="Closing"
          operation="closeInvestigation"
          fixed={fixed}
          folded="Close this investigation"
          action="Close for good"
          tone="danger"
        />
      )}
    </>
  );
  return { title: "Investigation", content };
}
