/** A seller's file, wherever it is kept. */
export interface StockFile {
  /** For messages, so it must hold no credential. */
  readonly name: string;
  /** From the start, on each call. */
  bytes(): AsyncIterable<Uint8Array>;
  /** Of text that is not UTF-8. */
  readonly encoding?: string | undefined;
}

/** Nothing can be imported from the file as it was given. The message tells the seller what to do. */
export class UnreadableFile extends Error {
  readonly code: string = "unreadable_file";
}

/** It has not even a header. */
export class EmptyFile extends UnreadableFile {}
