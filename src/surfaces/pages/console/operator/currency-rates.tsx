import { currentInstant, dayOf } from "../../../../core/clock.ts";
import { formatDay } from "../../kit/format.ts";
import { FormCard } from "../../kit/listing.tsx";
import { Badge, Card, Empty, Facts, Heading } from "../../kit/parts.tsx";
import type { Visit } from "../../visit.ts";
import type { View } from "../shell.tsx";

const SOURCES = {
  operator: "Set by an operator",
  ecb: "From the European Central Bank",
  sample: "Made-up sample rates",
};

export async function currencyRates(visit: Visit): Promise<View> {
  const { version, others, base, date, source, ...newest } = await visit.read("getCurrencyRates", {});
  const sets = base && date && source ? [{ ...newest, base, date, source }, ...others] : [];
  const own = sets.find((set) => set.source === "operator");
  const content = (
    <>
      <Heading
        title="Currency rates"
        lead="Search and price guides compare prices at these rates. For each currency the newest counts, for 7 days. No offer's own price changes."
      />
      {sets.length === 0 && (
        <Empty>There are no rates, so prices are compared only within one currency.</Empty>
      )}
      {sets.map((set) => (
        <Card title={SOURCES[set.source]} hint={`For one ${set.base}, on ${formatDay(set.date)}.`}>
          <p>
            {set.is_stale ? (
              <Badge status="stale">Too old to use</Badge>
            ) : (
              <Badge status="active">Current</Badge>
            )}
          </p>
          <Facts of={set.rates} />
        </Card>
      ))}
      <FormCard
        title="Set rates"
        hint="They replace the rates that an operator last set, and any sample rates."
        operation="setCurrencyRates"
        fields={{
          base: { label: "Base currency", hint: "A three-letter code, such as EUR" },
          date: {},
          rates: { hint: "For one of the base currency. One a line, such as: USD = 1.1617" },
        }}
        initial={own ?? { base: base ?? visit.config.defaultCurrency, date: dayOf(currentInstant()) }}
        version={version}
        action="Set rates"
      />
    </>
  );
  return { title: "Currency rates", content };
}
