import { heading, measure, percentile, target } from "./measure.ts";

const EVERY_NTH = 10;
const TARGETS = { answered: 0.6, error: 0.12 };

export async function benchPriceGuide({ origin }, offerIds) {
  heading(`Price guide, of every ${EVERY_NTH}th offer`);
  const guides = [];
  for (const id of offerIds.filter((_, index) => index % EVERY_NTH === 0))
    guides.push((await measure(`${origin}/api/v1/offers/${id}/price-guide`)).body);
  const priced = guides.filter(({ price }) => price !== null);
  const answered = priced
    .filter(({ basis }) => basis)
    .map(({ median, price }) => ({ error: Math.abs(median - price) / price }));
  const [share, error] = [answered.length / priced.length, percentile(answered, "error", 50)];
  const percent = (part) => `${(part * 100).toFixed(1)}%`;
  target(
    `it answers for ${percent(TARGETS.answered)} of priced offers (${percent(share)} of ${priced.length})`,
    share >= TARGETS.answered,
  );
  target(
    `half of its medians are within ${percent(TARGETS.error)} of the price (${percent(error)})`,
    error <= TARGETS.error,
  );
}
