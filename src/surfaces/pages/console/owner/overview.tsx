import { ENTER_CODE_PATH, participantPath, requestPath } from "../../../../owners/paths.ts";
import { humanize } from "../../kit/format.ts";
import { FormCard, Written } from "../../kit/listing.tsx";
import { Badge, Card, Heading, Table, Time } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { SELL_PATH } from "./sign-in.tsx";
import { ConnectHelp, nameOf } from "./wording.tsx";

export async function overviewPage(visit: Visit): Promise<View> {
  const [{ email, participants, mail_topics }, waiting] = await Promise.all([
    visit.read("getOwner", {}),
    visit.read("listWaitingRequests", {}),
  ]);
  const content = (
    <>
      <Heading title="Your account" lead={`Signed in as ${email}`} />
      {waiting.items.length > 0 && (
        <Card title="Waiting for your answer">
          <Table
            rows={waiting.items}
            columns={{
              From: ({ id, agent_name }) => <a href={requestPath(id)}>{agent_name ?? "Your agent"}</a>,
              "In its words": ({ reason }) => <Written text={reason} />,
              "Answer by": ({ expires_at }) => <Time at={expires_at} exact />,
            }}
            whenEmpty=""
          />
        </Card>
      )}
      <Card title="Buying and selling">
        <Table
          rows={participants}
          columns={{
            Name: (owned) => <a href={participantPath(owned.id)}>{nameOf(owned)}</a>,
            Role: ({ role }) => humanize(role),
            Status: ({ status }) => <Badge status={status} />,
          }}
          whenEmpty={
            <span>
              Nothing acts for you yet. Connect an assistant below, <a href={ENTER_CODE_PATH}>enter a code</a>{" "}
              that you were shown, or <a href={SELL_PATH}>apply to sell</a>.
            </span>
          }
        />
      </Card>
      {visit.config.emailFrom && participants.length > 0 && (
        <FormCard
          title="E-mail"
          hint="Souk can tell you when there is news. A burst is one e-mail, which holds nobody's words."
          operation="setMailTopics"
          fields={{
            questions: { label: "Buyers' questions" },
            messages: { label: "Messages" },
            proposals: { label: "Proposals and deals" },
            wants: { label: "New offers that your assistant watches for" },
          }}
          initial={Object.fromEntries(mail_topics.map((topic) => [topic, true]))}
          action="Save"
        />
      )}
      <ConnectHelp origin={visit.config.origin} />
    </>
  );
  return { title: "Your account", content };
}
