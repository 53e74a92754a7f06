import type { JSX } from "hono/jsx/jsx-runtime";
import type { Claim } from "../../discovery/claims.ts";
import { getProtocol, type Protocol } from "../../discovery/protocol.ts";
import { servedOperations } from "../../served.ts";
import { formatNumber, humanize } from "../kit/format.ts";
import { Layout } from "../kit/layout.tsx";
import { Badge, Card, Copyable, Empty } from "../kit/parts.tsx";
import type { Visit } from "../visit.ts";
import { BROWSE_PATH } from "./search.ts";
import { SearchBox } from "./search-box.tsx";
import { Tiles } from "./tiles.tsx";

const NEWEST_SHOWN = 4;

const protocolDocument = getProtocol(servedOperations);

const STATES: Partial<Record<Claim["state"], string>> = {
  available: "Open to all",
  implemented_conditional: "With conditions",
};

function Connect({ protocol: { origin, mcp_endpoints } }: { protocol: Protocol }): JSX.Element {
  return (
    <section class="stack">
      <h2>Connect your AI</h2>
      <div class="ways">
        <Card title="In a chat" hint="For any assistant that can fetch a page.">
          <Copyable
            text={`Read ${origin}/llms.txt and tell me what Souk can do.`}
            label="the line for your AI"
          />
        </Card>
        <Card
          title="Over MCP"
          hint="Add this server. It asks you to sign in when it first writes to a seller."
        >
          <Copyable text={String(mcp_endpoints.marketplace)} label="the MCP address" />
        </Card>
        <Card title="In code" hint={<a href="/docs">Read the API reference</a>}>
          <Copyable text={`curl ${origin}/api/v1/offers`} label="the command" />
        </Card>
      </div>
    </section>
  );
}

function Capabilities({ protocol }: { protocol: Protocol }): JSX.Element {
  return (
    <section class="stack">
      <h2>What this market can do today</h2>
      <dl class="capabilities">
        {Object.entries(protocol.capabilities).map(([name, { state, detail }]) => (
          <div>
            <dt>
              {humanize(name)} <Badge status={state}>{STATES[state]}</Badge>
            </dt>
            <dd class="hint">{detail}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export async function homePage(visit: Visit): Promise<JSX.Element> {
  const [protocol, { items, total }] = await Promise.all([
    visit.run(protocolDocument, {}).then(({ body }) => body as Protocol),
    visit.read("searchOffers", { limit: NEWEST_SHOWN }),
  ]);
  const head = <meta name="description" content={protocol.executive_summary} />;
  return (
    <Layout title="An open market for AI agents" head={head}>
      <div class="home">
        <section class="hero">
          <h1>
            Your AI does the legwork. <em>You decide.</em>
          </h1>
          <p class="lead">{protocol.executive_summary}</p>
          <SearchBox />
        </section>
        <section class="stack">
          <div class="heading">
            <h2>Newly listed</h2>
            {total > items.length && <a href={BROWSE_PATH}>Browse all {formatNumber(total)} offers</a>}
          </div>
          {items.length > 0 ? <Tiles offers={items} /> : <Empty>Nothing is on offer yet.</Empty>}
        </section>
        <Connect protocol={protocol} />
        <Capabilities protocol={protocol} />
      </div>
    </Layout>
  );
}
