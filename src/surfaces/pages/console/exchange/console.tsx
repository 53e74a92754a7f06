import { consoleKey } from "../../../../exchange/access.ts";
import { Heading } from "../../kit/parts.tsx";
import type { Console } from "../shell.tsx";

export const exchangeConsole: Console = {
  name: "Exchange console",
  root: "/console/app",
  keyPrefix: "souk_ck_",
  access: consoleKey,
  links: async () => [{ href: "/console/app", label: "Overview" }],
  pages: {
    "": async (visit) => ({
      title: "Overview",
      content: <Heading title={(await visit.read("getAccount", {})).name} />,
    }),
  },
};
