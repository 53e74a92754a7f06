import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { isLoopback } from "../../../../core/outbound.ts";
import { DELEGABLE_SCOPES, PROFILES } from "../../../../identity/scopes.ts";
import { ACCOUNT_PATH, ENTER_CODE_PATH, participantPath } from "../../../../owners/paths.ts";
import { fieldsOf } from "../../../http/body.ts";
import { Form } from "../../kit/form.tsx";
import { Card, Heading, Quoted } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { SELL_PATH } from "./sign-in.tsx";
import type { Owned } from "./wording.tsx";
import { Abilities, BUYER_PERMISSIONS, nameOf, SELLER_PERMISSIONS } from "./wording.tsx";

type Asked = Pick<Output<"getDeviceRequest">, "client" | "scopes">;

type Approval =
  | { operation: "approveClient"; fixed: { query: Record<string, unknown> } }
  | { operation: "approveDevice"; fixed: { id: string }; next: string };

/** With no id, the person becomes a buyer. */
type Choice = Pick<Owned, "name" | "role"> & { readonly id?: string };

function ChoiceCard({
  choice,
  scopes,
  approval,
}: {
  choice: Choice;
  scopes: readonly string[];
  approval: Approval;
}): JSX.Element {
  const { id, role } = choice;
  const asksForMore = DELEGABLE_SCOPES.some((scope) => scopes.includes(scope));
  return (
    <Card
      title={
        role === "buyer" ? `Let it shop for ${choice.name ?? "you"}` : `Let it sell for ${nameOf(choice)}`
      }
      hint="It will be able to:"
    >
      <Abilities scopes={PROFILES[role].scopes.filter((scope) => scopes.includes(scope))} side={role} />
      <Form
        {...approval}
        fixed={{ ...approval.fixed, participant_id: id }}
        fields={asksForMore ? { seller: SELLER_PERMISSIONS, buyer: BUYER_PERMISSIONS }[role] : {}}
        initial={{ may_converse: true }}
        action={role === "buyer" ? "Connect it to shop" : "Connect it to sell"}
      />
    </Card>
  );
}

async function consentView(
  visit: Visit,
  { client, scopes }: Asked,
  approval: Approval,
  check: Child,
  refusal: Child,
): Promise<View> {
  const { email, participants } = await visit.read("getOwner", {});
  const mayJoin = visit.config.enrollsBuyers && !participants.some(({ role }) => role === "buyer");
  const choices: Choice[] = [
    ...participants.filter(({ status }) => status === "active"),
    ...(mayJoin ? [{ role: "buyer", name: null } as const] : []),
  ];
  const content = (
    <>
      <Heading title="Connect an assistant?" lead={`Signed in as ${email}`} />
      <Card title="Who is asking">
        <Quoted by="The name that it gives itself. Souk has not checked it." text={client.name} />
        {check}
        <p>Souk takes no payments, and you can pause or disconnect it at any time.</p>
      </Card>
      {choices.map((choice) => (
        <ChoiceCard choice={choice} scopes={scopes} approval={approval} />
      ))}
      {choices.length === 0 && (
        <p class="notice wait">
          There is nothing to connect it to: buyers join this market by invitation. If you were invited,{" "}
          <a href={ENTER_CODE_PATH}>enter your code</a> first. You can also{" "}
          <a href={SELL_PATH}>apply to sell</a>.
        </p>
      )}
      <div>{refusal}</div>
    </>
  );
  return { title: "Connect an assistant", content };
}

/** A link and not a redirect, since anyone can register a client and would then have an open redirect. */
function faultyRequest(errorUrl: string): View {
  const { host, searchParams } = new URL(errorUrl);
  const content = (
    <Card title="This assistant's request cannot be used" hint={searchParams.get("error_description")}>
      <p>
        Nothing was connected.{" "}
        <a href={errorUrl} rel="noreferrer">
          Go back to {host}
        </a>
        , if that is your assistant, and it is told why.
      </p>
    </Card>
  );
  return { title: "Not connected", content };
}

export async function authorizePage(visit: Visit): Promise<View> {
  const query = fieldsOf(visit.url.searchParams);
  const asked = await visit.read("getClientRequest", { query });
  if ("error_url" in asked) return faultyRequest(asked.error_url);
  const publisher = URL.parse(String(query.client_id))?.host;
  const { host } = asked.client;
  const check = (
    <p>
      Your answer is sent to <strong>{host}</strong>
      {isLoopback(`http://${host}`)
        ? ", which is a program on this computer. Go on only if you just started it."
        : ". Go on only if that is your assistant's site."}
      {publisher && ` Its description is published by ${publisher}.`}
    </p>
  );
  const refusal = (
    <a class="button quiet" href={asked.denial_url} rel="noreferrer">
      Do not connect
    </a>
  );
  return {
    ...(await consentView(visit, asked, { operation: "approveClient", fixed: { query } }, check, refusal)),
    leavesSite: true,
  };
}

export async function deviceConsentPage(visit: Visit): Promise<View> {
  const id = String(visit.parameter("id"));
  const asked = await visit.read("getDeviceRequest", { id });
  const check = (
    <p>
      Go on only if you just asked your own assistant to sign in, and it shows{" "}
      <strong>{asked.user_code}</strong>. Whoever gave you that code will act in your name.
    </p>
  );
  const refusal = (
    <Form operation="denyDevice" fixed={{ id }} action="Do not connect" tone="quiet" next={ACCOUNT_PATH} />
  );
  return consentView(
    visit,
    asked,
    { operation: "approveDevice", fixed: { id }, next: participantPath("{participant_id}") },
    check,
    refusal,
  );
}
