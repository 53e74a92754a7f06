import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { after, currentInstant, DAY_MS } from "../../../../core/clock.ts";
import type { Page, PageRequest } from "../../../../core/paging.ts";
import { useAllowed } from "../../kit/form.tsx";
import { Identifier, Listing } from "../../kit/listing.tsx";
import { Facts, Heading, Time } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { INVESTIGATION_COLUMNS, PROBLEM_COLUMNS } from "./investigations.tsx";
import { INVITATION_COLUMNS } from "./invitations.tsx";
import { OUTBOX_COLUMNS } from "./outbox.tsx";
import { PARTICIPANT_COLUMNS } from "./participants.tsx";
import { Party } from "./party.tsx";
import { REPORT_COLUMNS } from "./reports.tsx";
import { APPLICATION_COLUMNS, CREDIT_REQUEST_COLUMNS } from "./reviews.tsx";

const EXPIRY_NOTICE_DAYS = 7;
const limit = 10;

const EXPIRING_COLUMNS: Record<string, (key: Output<"listKeys">["items"][number]) => Child> = {
  Holder: ({ principal_id, principal_name }) => <Party id={principal_id} name={principal_name} />,
  Key: ({ id }) => <Identifier of={id} />,
  Expires: ({ expires_at }) => <Time at={expires_at} exact />,
};

/** Something that waits for an operator: a figure, and a listing if there is any of it. */
function queue<Row>(
  title: string,
  cursor: string,
  page: Page<Row> | undefined,
  columns: Record<string, (row: Row) => Child>,
): { title: string; figure: string; listing: Child }[] {
  if (!page) return [];
  const listing = page.items.length > 0 && (
    <Listing title={title} cursor={cursor} page={page} columns={columns} whenEmpty="" />
  );
  return [{ title, figure: `${page.items.length}${page.next_cursor ? "+" : ""}`, listing }];
}

function AllClear({ seesAny }: { seesAny: boolean }): JSX.Element {
  return (
    <div class="empty">
      <h2>{seesAny ? "Nothing needs your attention" : "Your key can read none of the queues"}</h2>
      {useAllowed("createSellerInvitation") ? (
        <p>
          To grow the market, <a href="/console/invitations">invite a seller</a>.
        </p>
      ) : (
        <p>The menu has the pages that your key may use.</p>
      )}
    </div>
  );
}

export async function overview(visit: Visit): Promise<View> {
  const pageAt = (name: string): PageRequest => ({ limit, cursor: visit.parameter(name) });
  const expires_before = after(currentInstant(), EXPIRY_NOTICE_DAYS * DAY_MS);
  const [reports, applications, credits, keys, expired, sellers, buyers, problems, investigations, outbox] =
    await Promise.all([
      visit.readIfAllowed("listReports", { status: "open", ...pageAt("reports") }),
      visit.readIfAllowed("listApplications", { status: "pending", ...pageAt("applications") }),
      visit.readIfAllowed("listCreditRequests", { status: "pending", ...pageAt("credits") }),
      visit.readIfAllowed("listKeys", { expires_before, ...pageAt("keys") }),
      visit.readIfAllowed("listParticipants", {
        role: "seller",
        status: "active",
        key_expired: true,
        ...pageAt("expired"),
      }),
      visit.readIfAllowed("listSellerInvitations", { status: "pending", ...pageAt("sellers") }),
      visit.readIfAllowed("listBuyerInvitations", { status: "pending", ...pageAt("buyers") }),
      visit.readIfAllowed("listOutcomes", { outcome: "problem", investigated: false, ...pageAt("problems") }),
      visit.readIfAllowed("listInvestigations", { status: "open", ...pageAt("investigations") }),
      visit.readIfAllowed("listOutbox", { status: "failed", ...pageAt("outbox") }),
    ]);
  const queues = [
    ...queue("Reports", "reports", reports, REPORT_COLUMNS),
    ...queue("Applications to sell", "applications", applications, APPLICATION_COLUMNS),
    ...queue("Requests for credits", "credits", credits, CREDIT_REQUEST_COLUMNS),
    ...queue(`Keys expiring in ${EXPIRY_NOTICE_DAYS} days`, "keys", keys, EXPIRING_COLUMNS),
    ...queue("Sellers whose key has expired", "expired", expired, PARTICIPANT_COLUMNS),
    ...queue("Pending seller invitations", "sellers", sellers, INVITATION_COLUMNS),
    ...queue("Pending buyer invitations", "buyers", buyers, INVITATION_COLUMNS),
    ...queue("Failed outbox items", "outbox", outbox, OUTBOX_COLUMNS),
    ...queue("Open investigations", "investigations", investigations, INVESTIGATION_COLUMNS),
    ...queue("Problems to look into", "problems", problems, PROBLEM_COLUMNS),
  ];
  const content = (
    <>
      <Heading title="Overview" lead="What is waiting for an operator." />
      <div class="queues">
        <Facts kind="figures" of={Object.fromEntries(queues.map(({ title, figure }) => [title, figure]))} />
      </div>
      {queues.some(({ listing }) => listing) ? (
        queues.map(({ listing }) => listing)
      ) : (
        <AllClear seesAny={queues.length > 0} />
      )}
    </>
  );
  return { title: "Overview", content };
}
