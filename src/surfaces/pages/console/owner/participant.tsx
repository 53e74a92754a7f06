import type { Child } from "hono/jsx";
import { found } from "../../../../core/problems/problem.ts";
import type { Role } from "../../../../identity/scopes.ts";
import { participantPath } from "../../../../owners/paths.ts";
import { humanize } from "../../kit/format.ts";
import { Navigation } from "../../kit/layout.tsx";
import { Heading } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import type { Owned } from "./wording.tsx";
import { nameOf } from "./wording.tsx";

const TABS: readonly [path: string, label: string, only?: Role][] = [
  ["", "Assistants"],
  ["/activity", "Activity"],
  ["/offers", "Offers", "seller"],
  ["/questions", "Questions"],
  ["/conversations", "Conversations"],
  ["/deals", "Deals"],
  ["/credits", "Credits", "seller"],
];

export type Tab = (visit: Visit, owned: Owned) => Promise<Child>;

/** One of the pages about a seller or a buyer, under its name and tabs. */
export function participantPage(tab: Tab): (visit: Visit) => Promise<View> {
  return async (visit) => {
    const { participants } = await visit.read("getOwner", {});
    const owned = found(participants.find(({ id }) => id === visit.parameter("participant")));
    const links = TABS.filter(([, , only = owned.role]) => only === owned.role).map(([path, label]) => ({
      href: participantPath(owned.id) + path,
      label,
    }));
    const content = (
      <>
        <Heading title={nameOf(owned)} lead={humanize(owned.role)} />
        {owned.status === "suspended" && (
          <p class="notice bad">The operator has suspended this account, so its assistants cannot act.</p>
        )}
        <Navigation kind="filter" label="About it" links={links} />
        {await tab(visit, owned)}
      </>
    );
    return { title: nameOf(owned), content };
  };
}
