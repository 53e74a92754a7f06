import { eq } from "drizzle-orm";
import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query, type RequestFacts } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { readHandoff } from "../../exchange/handoffs/find.ts";
import { handoffId } from "../../exchange/handoffs/schemas.ts";
import { handoffLinks } from "../../exchange/handoffs/tables.ts";
import { destinationOf, storePageOf, withParameter } from "../../exchange/handoffs/urls.ts";
import { isAutomated, visitOf } from "../../exchange/visits/visit.ts";
import { departurePage, PAGE_HEADERS, sandboxPage } from "./pages.ts";

/** A person's browser opening the link in a tab. A frame, an image, a script's fetch and a HEAD say otherwise. */
function mayBeClick(request: RequestFacts): boolean {
  const isNavigation =
    request.header("Sec-Fetch-Mode") === "navigate" &&
    (request.header("Sec-Fetch-Dest") ?? "document") === "document";
  return isNavigation && !isAutomated(visitOf(request));
}

export const openHandoffLink = query({
  id: "openHandoffLink",
  method: "GET",
  path: "/h/{handoff_id}",
  tag: "Exchange: shoppers",
  summary: "Open a handoff's link",
  description:
    "Writes nothing. A person's browser gets a page that records the click and goes on to the store. Anything else is redirected to the store's page, or to its home page once the session is deleted or has expired. A sandbox link shows a test page.",
  access: "public",
  // Not strict, because chat apps add tracking parameters to the links that they show.
  input: z.object({ handoff_id: handoffId }),
  example: { handoff_id: exampleId("aixho") },
  output: z.union([z.string(), z.object({ redirect: z.string() })]),
  http: { mediaType: "text/html; charset=utf-8", redirects: true, headers: PAGE_HEADERS },
  async run({ db, now, request }, { handoff_id }) {
    const [read, pruned] = await Promise.all([
      readHandoff(db, handoff_id),
      db.select().from(handoffLinks).where(eq(handoffLinks.id, handoff_id)).get(),
    ]);
    if (pruned) return { redirect: `${pruned.store_origin}/` };
    const { handoff } = found(read);
    const storePage = storePageOf(handoff, now);
    if (handoff.status === "test_delivered") return sandboxPage(new URL(storePage));
    const mayDeliver = handoff.status === "delivers_on_click" && destinationOf(handoff, now) !== undefined;
    if (!mayDeliver || !mayBeClick(request)) return { redirect: storePage };
    // With a privacy signal the page's POST ends the handoff. Should that fail, the store gets no id to claim.
    const fallback = visitOf(request).hasPrivacySignal
      ? storePage
      : withParameter(storePage, "aix", handoff.id);
    return departurePage(new URL(fallback));
  },
});
