import { type Output, ProblemError, type Souk } from "../../client/index.ts";
import type { NumberedDraft } from "../../market/import/batches.ts";
import type { Draft } from "../../market/import/rows/offer.ts";
import type { RowReport } from "./report.ts";

export interface SendOptions {
  readonly publish?: boolean;
  readonly sync?: boolean;
  readonly dryRun?: boolean;
}

type Fields = NonNullable<Draft["offer"]>;
type OwnOffer = Output<"getMyOffer">;
type Result = Pick<RowReport, "public_id" | "outcome" | "problems">;

/** What an export writes in place of a SKU that an offer does not have. */
const OFFER_ID = /^offer_[0-9a-f]{32}$/;

const STATUS_KEPT = {
  code: "offer_without_sku",
  path: "sku",
  message: "The offer has no SKU, so a file cannot publish or pause it. Give it one, or do so by hand.",
};

export async function send(
  batch: readonly NumberedDraft[],
  api: Souk,
  options: SendOptions,
): Promise<RowReport[]> {
  const resultsById = new Map<Fields, Result>();
  const offers: Fields[] = [];
  for (const { sku, offer } of batch) {
    if (!offer) continue;
    const named = sku && OFFER_ID.test(sku) ? await findOwn(sku, api) : undefined;
    // To a sync, a row that says nothing of its stock is for sale, which undoes an earlier sync's pause.
    const available = offer.available ?? (options.sync || undefined);
    if (named?.sku === null) resultsById.set(offer, await updateById(named, offer, api, options));
    else offers.push({ ...offer, available, sku: named?.sku ?? offer.sku });
  }
  const { results = [] } =
    offers.length === 0
      ? { results: [] }
      : await api.call("upsertOffers", { offers, publish: options.publish }, { dryRun: options.dryRun });
  return batch.map(({ line, also, sku, offer, problems }) => {
    const result = offer && (resultsById.get(offer) ?? results.shift());
    return {
      line,
      also,
      sku,
      public_id: result?.public_id ?? null,
      outcome: result?.outcome ?? "rejected",
      problems: problems.concat(result?.problems ?? []),
    };
  });
}

/** Another seller's or another market's id is a SKU like any other. */
async function findOwn(public_id: string, api: Souk): Promise<OwnOffer | undefined> {
  try {
    return await api.call("getMyOffer", { public_id });
  } catch (error) {
    if (error instanceof ProblemError && error.status === 404) return undefined;
    throw error;
  }
}

async function updateById(
  { public_id, version, status }: OwnOffer,
  { sku: _id, available, ...patch }: Fields,
  api: Souk,
  { publish, dryRun }: SendOptions,
): Promise<Result> {
  const asksForAnother = available === false ? status === "active" : publish && status !== "active";
  try {
    const after = await api.call("updateOffer", { ...patch, public_id }, { ifMatch: version, dryRun });
    const outcome = after.version === version ? "unchanged" : "updated";
    return { public_id, outcome, problems: asksForAnother ? [STATUS_KEPT] : [] };
  } catch (error) {
    if (!(error instanceof ProblemError) || error.status >= 500) throw error;
    return {
      public_id,
      outcome: "rejected",
      problems: [{ code: error.code, path: "", message: error.message }],
    };
  }
}
