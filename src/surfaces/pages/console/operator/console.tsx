import { Form } from "../../kit/form.tsx";
import { Heading } from "../../kit/parts.tsx";
import type { Console } from "../shell.tsx";

export const operatorConsole: Console = {
  name: "Operator console",
  root: "/console",
  keyPrefix: "souk_ok_",
  access: { credential: "operator", scheme: "Bearer", howToObtain: "An administrator issues operator keys." },
  links: async () => [{ href: "/console", label: "Overview" }],
  pages: {
    "": async () => ({
      title: "Overview",
      content: (
        <>
          <Heading title="Overview" />
          <Form operation="createApp" action="Create" fields={{ name: {}, role: {}, edition: {} }} />
        </>
      ),
    }),
  },
};
