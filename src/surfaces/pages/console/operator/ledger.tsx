import type { JSX } from "hono/jsx/jsx-runtime";
import { humanize } from "../../kit/format.ts";
import { Card, Heading, Table } from "../../kit/parts.tsx";
import type { Output, Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";

function Verdict({ of: { balanced, problems } }: { of: Output<"checkLedger"> }): JSX.Element {
  if (balanced) {
    return (
      <p class="notice good" role="status">
        The ledger balances.
      </p>
    );
  }
  return (
    <>
      <p class="notice bad" role="alert">
        The ledger does not balance. Look up each ID in the audit log.
      </p>
      <Table
        rows={problems}
        columns={{ Problem: ({ code }) => humanize(code), ID: ({ id }) => <code>{id}</code> }}
        whenEmpty=""
      />
    </>
  );
}

export async function ledger(visit: Visit): Promise<View> {
  const result = visit.parameter("check") ? await visit.read("checkLedger", {}) : undefined;
  const content = (
    <>
      <Heading title="Ledger" lead="The record of every credit and every cent." />
      <Card
        title="Check the books"
        hint="The check reads the whole ledger, so it runs only when you ask. It changes nothing."
      >
        {result && <Verdict of={result} />}
        <form method="get" action="/console/ledger">
          <button type="submit" name="check" value="1">
            {result ? "Check again" : "Check the ledger"}
          </button>
        </form>
      </Card>
    </>
  );
  return { title: "Ledger", content };
}
