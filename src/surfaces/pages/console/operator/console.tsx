import { anyOperator } from "../../../../identity/access.ts";
import { allows, HeldScopes } from "../../kit/form.tsx";
import type { OperationId, Visit } from "../../visit.ts";
import { downloadExport } from "../download.ts";
import type { View } from "../shell.tsx";
import type { KeyConsole } from "../sign-in.tsx";
import { keyDoor } from "../sign-in.tsx";
import { app } from "./app.tsx";
import { apps } from "./apps.tsx";
import { audit } from "./audit.tsx";
import { authorityPage } from "./authority.tsx";
import { actsById, byId } from "./by-id.tsx";
import { categories } from "./categories.tsx";
import { category } from "./category.tsx";
import { currencyRates } from "./currency-rates.tsx";
import { grant } from "./grant.tsx";
import { grants } from "./grants.tsx";
import { investigation } from "./investigation.tsx";
import { investigations } from "./investigations.tsx";
import { invitation } from "./invitation.tsx";
import { invitations } from "./invitations.tsx";
import { keysPage } from "./keys.tsx";
import { ledger } from "./ledger.tsx";
import { operatorNotices } from "./notices.ts";
import { operator } from "./operator.tsx";
import { operators } from "./operators.tsx";
import { outbox } from "./outbox.tsx";
import { overview } from "./overview.tsx";
import { owners } from "./owners.tsx";
import { idIn } from "./parameters.ts";
import { participant } from "./participant.tsx";
import { participants } from "./participants.tsx";
import { pricing } from "./pricing.tsx";
import { reportPage, reportsPage } from "./reports.tsx";
import { takedown } from "./takedown.tsx";

const ROOT = "/console";

/** The menu. A link is shown to an operator who may call any of the operations after it. */
const SECTIONS: readonly [path: string, label: string, ...usefulWith: OperationId[]][] = [
  ["", "Overview", "getOperatorMe"],
  ["/invitations", "Invitations", "listSellerInvitations", "createSellerInvitation"],
  ["/participants", "Participants", "listParticipants"],
  ["/owners", "Owners", "listOwners", "createSignInLink"],
  ["/keys", "Keys", "listKeys"],
  ["/authority", "Authority", "listMandates"],
  ["/grants", "Grants", "listGrants"],
  ["/pricing", "Pricing", "listPricingPolicies", "setPricing"],
  ["/categories", "Categories", "setCategory"],
  ["/currency-rates", "Currency rates", "setCurrencyRates"],
  ["/takedown", "Takedown", "takeDownOffer"],
  ["/reports", "Reports", "listReports"],
  ["/investigations", "Investigations", "listInvestigations"],
  ["/apps", "Exchange apps", "listApps", "createApp"],
  ["/outbox", "Outbox", "listOutbox"],
  ["/audit", "Audit log", "listAuditEvents"],
  ["/ledger", "Ledger", "checkLedger"],
  ["/operators", "Operators", "listOperators", "createOperator"],
];

const PAGES = {
  "": overview,
  "/invitations": invitations,
  "/invitations/:role/:id": invitation,
  "/participants": participants,
  "/participants/:id": participant,
  "/owners": owners,
  "/keys": keysPage,
  "/authority": authorityPage,
  "/by-id": byId,
  "/grants": grants,
  "/grants/:id": grant,
  "/pricing": pricing,
  "/categories": categories,
  "/categories/:id": category,
  "/currency-rates": currencyRates,
  "/takedown": takedown,
  "/reports": reportsPage,
  "/reports/:id": reportPage,
  "/investigations": investigations,
  "/investigations/:id": investigation,
  "/apps": apps,
  "/apps/:id": app,
  "/outbox": outbox,
  "/audit": audit,
  "/ledger": ledger,
  "/operators": operators,
  "/operators/:id": operator,
};

async function withinScopes(visit: Visit, page: (visit: Visit) => Promise<View>): Promise<View> {
  const [{ scopes }, { title, content }] = await Promise.all([visit.read("getOperatorMe", {}), page(visit)]);
  return { title, content: <HeldScopes.Provider value={scopes}>{content}</HeldScopes.Provider> };
}

export const operatorConsole: KeyConsole = {
  name: "Operator console",
  root: ROOT,
  door: keyDoor(anyOperator, "souk_ok_"),
  notices: operatorNotices,
  async links(visit) {
    const { scopes } = await visit.read("getOperatorMe", {});
    const useful = SECTIONS.filter(([, , ...usefulWith]) => usefulWith.some((id) => allows(scopes, id)));
    const shown = actsById(scopes) ? [...useful, ["/by-id", "Act by ID"] as const] : useful;
    return shown.map(([path, label]) => ({ href: ROOT + path, label }));
  },
  pages: {
    ...Object.fromEntries(
      Object.entries(PAGES).map(([path, page]) => [path, (visit: Visit) => withinScopes(visit, page)]),
    ),
    "/accounts/:id/export.json": (visit) =>
      downloadExport((cursor) => visit.read("exportAccount", { id: idIn(visit), cursor })),
  },
};
