import type { JSX } from "hono/jsx/jsx-runtime";
import { Form } from "../../kit/form.tsx";
import { Badge, Card, Copyable, Heading, Pager, Time } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { readStore } from "./parts.tsx";

function Domain({
  domain,
  status,
  token,
  verification_url,
  verified_at,
}: Output<"getAccountDomain">): JSX.Element {
  return (
    <section class="card">
      <div class="heading">
        <h2>{domain}</h2>
        <Badge status={status} />
      </div>
      {verified_at ? (
        <p class="hint">
          Verified on <Time at={verified_at} />, with its subdomains.
        </p>
      ) : (
        <>
          <p>
            Serve this token at <code>{verification_url}</code>, with no redirect.
          </p>
          <Copyable text={token} label={`the token for ${domain}`} />
          <Form operation="verifyDomain" fixed={{ domain }} action="Verify" />
        </>
      )}
      <Form
        operation="removeAccountDomain"
        fixed={{ domain }}
        folded="Remove"
        action="Stop deliveries to this domain"
        tone="danger"
      />
    </section>
  );
}

export async function domainsPage(visit: Visit): Promise<View> {
  const [domains] = await Promise.all([
    visit.read("listAccountDomains", { cursor: visit.parameter("cursor") }),
    readStore(visit),
  ]);
  return {
    title: "Domains",
    content: (
      <>
        <Heading
          title="Domains"
          lead="Souk delivers only the shoppers who are linked to a verified domain of yours."
        />
        {domains.items.map((domain) => (
          <Domain {...domain} />
        ))}
        <Pager next={domains.next_cursor} />
        <Card title={domains.items.length > 0 ? "Claim another domain" : "Claim your domain"}>
          <Form
            operation="addDomain"
            fields={{
              domain: {
                hint: "Such as store.example. It covers its subdomains. You then get a token to serve.",
              },
            }}
            action="Claim"
          />
        </Card>
        <Card
          title="The tag"
          hint="Paste it into every page. It claims each arriving shopper, and leaves the receipt's id in the aix_receipt cookie for your server."
        >
          <Copyable
            text={`<script src="${visit.config.origin}/aix-tag.js" async></script>`}
            label="the tag"
          />
        </Card>
      </>
    ),
  };
}
