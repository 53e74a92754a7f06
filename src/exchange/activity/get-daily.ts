import { z } from "zod";
import { before, DAY_MS, dayOf } from "../../core/clock.ts";
import { query } from "../../core/operation.ts";
import { consoleKey } from "../access.ts";
import { ACCOUNT_PATH, environment } from "../apps/views.ts";
import { readActivity, totalOf } from "./read.ts";
import { activity, days } from "./schemas.ts";

const day = z.object({
  date: z.string().meta({ description: "In UTC", example: "2027-01-15" }),
  deliveries: z.int(),
  amount_cents: z.int().meta({ description: "A store's spend, or a publisher's earnings" }),
  sales: z.int().meta({ description: "That this day's deliveries led to" }),
  sales_cents: z.int(),
});

export const getAccountActivity = query({
  id: "getAccountActivity",
  method: "GET",
  path: `${ACCOUNT_PATH}/activity`,
  tag: "Exchange: account",
  summary: "Read my activity, day by day",
  description: "Totals only. A publisher never sees a receipt or an order.",
  access: consoleKey,
  input: z.strictObject({ environment: environment.default("live"), days }),
  example: { days: 30 },
  output: z.object({
    totals: activity,
    days: z.array(day).meta({ description: "Oldest first, ending today" }),
  }),
  async run(context, input) {
    const { figures, hours } = await readActivity(context, input.environment, input.days);
    const byDay = Map.groupBy(hours, ({ hour }) => dayOf(hour));
    const isPublisher = "earnings" in figures;
    const dates = Array.from({ length: input.days }, (_, index) =>
      dayOf(before(context.now, (input.days - 1 - index) * DAY_MS)),
    );
    return {
      totals: figures,
      days: dates.map((date) => {
        const ofDay = byDay.get(date) ?? [];
        return {
          date,
          deliveries: totalOf(ofDay, isPublisher ? "delivered" : "received"),
          amount_cents: totalOf(ofDay, isPublisher ? "earned_cents" : "charged_cents"),
          sales: totalOf(ofDay, "sales"),
          sales_cents: totalOf(ofDay, "sales_cents"),
        };
      }),
    };
  },
});
