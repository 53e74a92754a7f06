import { consoleKey } from "../../../../exchange/access.ts";
import type { KeyConsole } from "../sign-in.tsx";
import { keyDoor } from "../sign-in.tsx";
import { activityPage } from "./activity.tsx";
import { campaignPage } from "./campaign.tsx";
import { campaignsPage } from "./campaigns.tsx";
import { domainsPage } from "./domains.tsx";
import { keysPage } from "./keys.tsx";
import { exchangeNotices } from "./notices.ts";
import { overviewPage } from "./overview.tsx";
import { isStore, ROOT } from "./parts.tsx";
import { settingsPage } from "./settings.tsx";
import { statementFile, statementPage } from "./statement.tsx";
import { tryRequestPage } from "./try-request.tsx";
import { webhooksPage } from "./webhooks.tsx";

const SECTIONS = [
  { path: "", label: "Overview" },
  { path: "/activity", label: "Activity" },
  { path: "/keys", label: "Keys" },
  { path: "/webhooks", label: "Webhooks", isForStores: true },
  { path: "/domains", label: "Domains", isForStores: true },
  { path: "/campaigns", label: "Campaigns", isForStores: true },
  { path: "/statement", label: "Statement" },
  { path: "/settings", label: "Settings" },
];

export const exchangeConsole: KeyConsole = {
  name: "Exchange console",
  root: ROOT,
  door: keyDoor(consoleKey, "souk_ck_"),
  notices: exchangeNotices,
  async links(visit) {
    const account = await visit.read("getAccount", {});
    const shown = SECTIONS.filter(({ isForStores }) => !isForStores || isStore(account));
    return shown.map(({ path, label }) => ({ href: ROOT + path, label }));
  },
  pages: {
    "": overviewPage,
    "/activity": activityPage,
    "/keys/:revoked?": keysPage,
    "/webhooks": webhooksPage,
    "/domains": domainsPage,
    "/campaigns": campaignsPage,
    "/campaigns/try": tryRequestPage,
    "/campaigns/:id": campaignPage,
    "/statement": statementPage,
    "/statement.csv": statementFile,
    "/settings": settingsPage,
  },
};
