import type { JSX } from "hono/jsx/jsx-runtime";
import { Form, useAllowed } from "../../kit/form.tsx";
import { Listing } from "../../kit/listing.tsx";
import { Badge, Card, Facts, Heading } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";
import { KEY_COLUMNS, statusOf } from "./keys.tsx";
import { idIn } from "./parameters.ts";

function Changes({ of }: { of: Output<"getOperator"> }): JSX.Element | null {
  const { id, version } = of;
  if (!useAllowed("updateOperator")) return null;
  return (
    <Card title="Manage">
      <Form
        operation="createOperatorKey"
        fixed={{ id }}
        fields={{ scopes: {} }}
        initial={{ scopes: of.permissions }}
        folded="Issue a key"
        action="Issue the key"
      />
      <Form
        operation="updateOperator"
        fixed={{ id }}
        fields={{ name: {}, permissions: {} }}
        initial={of}
        version={version}
        folded="Change the name or permissions"
        action="Save"
      />
      {of.status === "active" ? (
        <Form
          operation="updateOperator"
          fixed={{ id, status: "disabled" }}
          version={version}
          folded="Disable this operator"
          action="Disable"
          tone="danger"
        />
      ) : (
        <Form operation="updateOperator" fixed={{ id, status: "active" }} version={version} action="Enable" />
      )}
    </Card>
  );
}

export async function operator(visit: Visit): Promise<View> {
  const id = idIn(visit);
  const [shown, permissions, keys] = await Promise.all([
    visit.read("getOperator", { id }),
    visit.read("listPermissions", {}),
    visit.readIfAllowed("listKeys", { principal_id: id, cursor: visit.parameter("cursor") }),
  ]);
  const held = permissions.items.filter(({ name }) => shown.permissions.includes(name));
  const working = keys?.items.filter((key) => statusOf(key) === "active") ?? [];
  const unusable = shown.permissions.filter((name) => !working.some(({ scopes }) => scopes.includes(name)));
  const content = (
    <>
      <Heading title={shown.name} lead="Operator">
        <Badge status={shown.status} />
      </Heading>
      {working.length > 0 && unusable.length > 0 && (
        <p class="notice wait">{`No key here has ${unusable.join(", ")}. Issue a new one, so that they can use it.`}</p>
      )}
      <Listing
        title="Keys"
        page={keys}
        columns={KEY_COLUMNS}
        whenEmpty="None yet. Issue a key so that this operator can sign in."
      />
      <Changes of={shown} />
      <Card title="Permissions">
        <div class="permissions">
          <Facts of={Object.fromEntries(held.map(({ name, description }) => [name, description]))} />
        </div>
      </Card>
    </>
  );
  return { title: shown.name, content };
}
