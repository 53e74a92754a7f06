import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { MAX_PAGE_SIZE } from "../../../../core/paging.ts";
import { formatTime, humanize } from "../../kit/format.ts";
import { Filter, FormCard, Listing } from "../../kit/listing.tsx";
import { Badge, Card, Facts, Heading, Pager, Quoted, Time } from "../../kit/parts.tsx";
import { describePrice } from "../../site/wording.ts";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { chosen, idIn } from "./parameters.ts";
import { Party } from "./party.tsx";

type Reported = Output<"closeReport">;

export const REPORT_COLUMNS: Record<string, (report: Reported) => Child> = {
  Reason: ({ id, reason }) => <a href={`/console/reports/${id}`}>{humanize(reason)}</a>,
  About: ({ participant }) => <Party {...participant} />,
  Offer: ({ offer }) => offer.title,
  Status: ({ status }) => <Badge status={status} />,
  Reported: ({ created_at }) => <Time at={created_at} exact />,
};

export async function reportsPage(visit: Visit): Promise<View> {
  const status = chosen(visit, "status", ["open", "closed"]);
  const page = await visit.read("listReports", {
    status,
    participant_id: visit.parameter("participant_id"),
    cursor: visit.parameter("cursor"),
  });
  const content = (
    <>
      <Heading
        title="Reports"
        lead="What participants have reported, and requests that sellers declined as spam."
      />
      <Listing
        title="Reported"
        page={page}
        filters={<Filter name="status" options={["open", "closed"]} />}
        columns={REPORT_COLUMNS}
        whenEmpty="None."
      />
    </>
  );
  return { title: "Reports", content };
}

function Actions({ report: { id, status, reason, participant, offer } }: { report: Reported }): JSX.Element {
  const initial = { reason: `After a report: ${reason}.` };
  const fields = { reason: { hint: "" } };
  return (
    <div class="columns">
      {offer.takedown_reason === null && offer.seller_id === participant.id && (
        <FormCard
          title="Take the offer down"
          hint="Its seller sees the reason."
          operation="takeDownOffer"
          fixed={{ public_id: offer.public_id }}
          fields={fields}
          initial={initial}
          action="Take it down"
          tone="danger"
        />
      )}
      {participant.status === "active" && (
        <FormCard
          title={`Suspend ${participant.name}`}
          operation="setParticipantStatus"
          fixed={{ id: participant.id, status: "suspended" }}
          fields={fields}
          initial={initial}
          action="Suspend"
          tone="danger"
        />
      )}
      {status === "open" && (
        <FormCard
          title="Close the report"
          hint="Its conversation is then private again."
          operation="closeReport"
          fixed={{ id }}
          fields={{ resolution: { label: "What was done" } }}
          action="Close it"
        />
      )}
    </div>
  );
}

export async function reportPage(visit: Visit): Promise<View> {
  const report = await visit.read("getReport", {
    id: idIn(visit),
    cursor: visit.parameter("cursor"),
    limit: MAX_PAGE_SIZE,
  });
  const {
    participant,
    offer,
    listing,
    listing_when_asked: earlier,
    request_message,
    messages,
    proposals,
  } = report;
  const title = `Report: ${humanize(report.reason)}`;
  const content = (
    <>
      <Heading title={title}>
        <Badge status={report.status} />
      </Heading>
      <Card title="What was reported">
        <Facts
          of={{
            About: (
              <span>
                <Party {...participant} /> <Badge status={participant.status} />{" "}
                <a href={`/console/reports?participant_id=${participant.id}`}>All reports</a>
              </span>
            ),
            Offer: (
              <span>
                {offer.title} <Badge status={offer.takedown_reason === null ? offer.status : "taken_down"} />
              </span>
            ),
            By: <Party {...report.reporter} />,
            When: <Time at={report.created_at} exact />,
            "What was done": report.resolution,
          }}
        />
        {report.detail && <Quoted by="In the reporter's words" text={report.detail} />}
      </Card>
      <Card title="The listing">
        <Facts
          of={{
            Now: `${listing.title}, ${describePrice(listing.price)}`,
            "When the buyer wrote": earlier && `${earlier.title}, ${describePrice(earlier.price)}`,
            Photos: listing.images.map((href, index) => (
              <p>
                <a href={href} rel="noreferrer">{`Photo ${index + 1}`}</a>
              </p>
            )),
          }}
        />
        {listing.description && <Quoted by="The seller's description" text={listing.description} />}
      </Card>
      {request_message !== null && (
        <Card title="What was said">
          <Quoted by="The buyer's request" text={request_message} />
          {messages.items.map(({ sender, body, created_at }) => (
            <Quoted by={`The ${sender}, ${formatTime(created_at)}`} text={body} />
          ))}
          <Pager next={messages.next_cursor} />
          {proposals.map(({ sender, price, status, note }) => (
            <Quoted by={`The ${sender} proposed ${describePrice(price)}: ${status}`} text={note ?? ""} />
          ))}
        </Card>
      )}
      <Actions report={report} />
    </>
  );
  return { title, content };
}
