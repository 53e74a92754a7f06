import { Form } from "../../kit/form.tsx";
import { humanize } from "../../kit/format.ts";
import { Badge, Card, Heading, Pager, Table, Time } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { ENVIRONMENTS, isStore, ROOT } from "./parts.tsx";

const PATH = `${ROOT}/keys`;

export async function keysPage(visit: Visit): Promise<View> {
  const id = visit.parameter("revoked");
  const [account, keys, revoked] = await Promise.all([
    visit.read("getAccount", {}),
    visit.read("listAccountKeys", { cursor: visit.parameter("cursor") }),
    id ? visit.read("getAccountKey", { id }) : undefined,
  ]);
  return {
    title: "Keys",
    content: (
      <>
        <Heading title="Keys" lead="Your software calls the exchange with these. They cannot sign in here." />
        {revoked?.revoked_at && isStore(account) && (
          <p class="notice wait">
            {`The revoked key could read your ${revoked.environment} receiver secret. If the key leaked, rotate that secret too, below.`}
          </p>
        )}
        <Card title="Your keys">
          <div class="row">
            <Form operation="createAccountKey" fixed={{ environment: "test" }} action="Issue a test key" />
            {account.connected ? (
              <Form operation="createAccountKey" fixed={{ environment: "live" }} action="Issue a live key" />
            ) : (
              <p class="hint">
                Live keys wait until you are <a href={ROOT}>Connected</a>.
              </p>
            )}
          </div>
          <Table
            rows={keys.items}
            whenEmpty="Issue a test key to begin."
            columns={{
              Key: ({ id, ends_with }) => (
                <>
                  {ends_with && (
                    <p>
                      Ends in <code>{ends_with}</code>
                    </p>
                  )}
                  <p class="hint">
                    <code>{id}</code>
                  </p>
                </>
              ),
              Environment: ({ environment }) => humanize(environment),
              Issued: ({ created_at }) => <Time at={created_at} exact />,
              Status: ({ revoked_at }) => <Badge status={revoked_at ? "revoked" : "active"} />,
              Action: ({ id, revoked_at }) =>
                !revoked_at && (
                  <Form
                    operation="revokeAccountKey"
                    fixed={{ id }}
                    folded="Revoke"
                    action="Revoke for good"
                    tone="danger"
                    next={`${PATH}/{id}`}
                  />
                ),
            }}
          />
          <Pager next={keys.next_cursor} />
        </Card>
        {isStore(account) && (
          <Card
            title="Receiver secret"
            hint="It signs webhooks and acknowledgments. Your keys can read it, so rotate it if one leaks. The old secret stops working at once, and your server reads the new one from /api/aix/receiver/config."
          >
            {ENVIRONMENTS.map((environment) => (
              <Form
                operation="rotateReceiverSecret"
                fixed={{ environment }}
                folded={`Rotate the ${environment} secret`}
                action={`Replace the ${environment} secret now`}
                tone="danger"
                next={PATH}
              />
            ))}
          </Card>
        )}
      </>
    ),
  };
}
