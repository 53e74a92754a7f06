import { BATCH_LIMITS } from "../offers/fields.ts";
import type { Draft } from "./rows/offer.ts";

/** Less room for what surrounds the rows. */
const MAX_BATCH_BYTES = BATCH_LIMITS.bytes - 1024;

export interface NumberedDraft extends Draft {
  readonly line: number;
  /** The lines of the rows that belong to it and are no offer themselves, such as its product's or its pictures'. */
  readonly also?: readonly number[];
}

/** Groups rows so that each group's offers fit one request. */
export async function* inBatches(drafts: AsyncIterable<NumberedDraft>): AsyncGenerator<NumberedDraft[]> {
  let batch: NumberedDraft[] = [];
  let batchBytes = 0;
  for await (const draft of drafts) {
    const sendable = withinLimit(draft);
    const bytes = bytesOf(sendable);
    if (batch.length === BATCH_LIMITS.rows || batchBytes + bytes > MAX_BATCH_BYTES) {
      yield batch;
      batch = [];
      batchBytes = 0;
    }
    batch.push(sendable);
    batchBytes += bytes;
  }
  if (batch.length > 0) yield batch;
}

function bytesOf({ offer }: Draft): number {
  return offer ? Buffer.byteLength(`${JSON.stringify(offer)},`) : 0;
}

function withinLimit(draft: NumberedDraft): NumberedDraft {
  if (bytesOf(draft) <= MAX_BATCH_BYTES) return draft;
  const problem = { code: "row_too_large", path: "", message: "The row does not fit in a request of 1 MiB." };
  return { ...draft, offer: undefined, problems: [problem] };
}
