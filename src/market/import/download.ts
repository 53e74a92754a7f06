import { pipeline, type Transform } from "node:stream";
import { createGunzip, createGzip } from "node:zlib";
import { SECOND_MS } from "../../core/clock.ts";
import { fetchOutside, withoutUser } from "../../core/outbound.ts";
import { type StockFile, UnreadableFile } from "./formats/file.ts";

const MIB = 1024 * 1024;
/** 30,000 rows of 2 KB each. */
const MAX_DOWNLOAD_MIB = 64;
/** A file is read several times, so it is held in memory, compressed. Text packs far below this. */
const MAX_PACKED_MIB = 20;
const MAX_REDIRECTS = 5;
export const DOWNLOAD_TIMEOUT_MS = 60 * SECOND_MS;

/** What lets a server answer that the file is as it was. */
export interface Validators {
  readonly etag?: string | undefined;
  readonly last_modified?: string | undefined;
}

interface DownloadOptions {
  /** Asked of the URL and of each redirect. */
  mayReach(url: string): boolean;
  readonly validators?: Validators | null | undefined;
  readonly encoding?: string | undefined;
}

/** Its message names no more of the URL than the host, since any other part may be a credential. */
class DownloadFailure extends UnreadableFile {
  override readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

function headersFor(url: URL, first: URL, { etag, last_modified }: Validators): Headers {
  const headers = new Headers({ Accept: "text/csv, application/xml, application/json, */*;q=0.5" });
  if (etag) headers.set("If-None-Match", etag);
  if (last_modified) headers.set("If-Modified-Since", last_modified);
  if (url.origin === first.origin && (first.username || first.password)) {
    const user = Buffer.from(unescape(`${first.username}:${first.password}`), "latin1");
    headers.set("Authorization", `Basic ${user.toString("base64")}`);
  }
  return headers;
}

async function follow(
  first: URL,
  { mayReach, validators }: DownloadOptions,
  signal: AbortSignal,
): Promise<Response> {
  let url: URL | undefined = first;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    if (!url || !/^https?:$/.test(url.protocol) || !mayReach(withoutUser(url.href)))
      throw new DownloadFailure(
        "url_not_allowed",
        `${first.host} leads to an address that is not public https.`,
      );
    const headers = headersFor(url, first, validators ?? {});
    const response: Response = await fetchOutside(withoutUser(url.href), { headers, signal });
    const location: string | null = response.headers.get("Location");
    if (response.status < 300 || response.status >= 400 || !location) return response;
    await response.body?.cancel();
    url = URL.canParse(location, url.href) ? new URL(location, url) : undefined;
  }
  throw new DownloadFailure(
    "too_many_redirects",
    `${first.host} redirects more than ${MAX_REDIRECTS} times.`,
  );
}

function tooLarge(): DownloadFailure {
  const limits = `${MAX_DOWNLOAD_MIB} MiB, or ${MAX_PACKED_MIB} MiB compressed`;
  return new DownloadFailure("too_large", `The file is over ${limits}. Split it, or leave out long columns.`);
}

async function* atMost(
  mebibytes: number,
  chunks: AsyncIterable<Uint8Array> | null,
): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of chunks ?? []) {
    size += chunk.byteLength;
    if (size > mebibytes * MIB) throw tooLarge();
    yield chunk;
  }
}

/** A failure reaches the reader through the last stream, which leaves the callback nothing to do. */
function through(
  chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
  transform: Transform,
): AsyncIterable<Uint8Array> {
  return pipeline(chunks, transform, () => {});
}

async function pack({ headers, body }: Response): Promise<Uint8Array[]> {
  if (Number(headers.get("Content-Length")) > MAX_DOWNLOAD_MIB * MIB) {
    await body?.cancel();
    throw tooLarge();
  }
  const packed: Uint8Array[] = [];
  const compressed = through(atMost(MAX_DOWNLOAD_MIB, body), createGzip({ level: 4 }));
  for await (const chunk of atMost(MAX_PACKED_MIB, compressed)) packed.push(chunk);
  return packed;
}

/** Through zlib, since the Worker's own DecompressionStream unpacks all that it is given, however little is read. */
function unpack(packed: readonly Uint8Array[]): AsyncIterable<Uint8Array> {
  return through(packed, createGunzip({ chunkSize: 64 * 1024 }));
}

/** Gives no file if the server says that it has not changed. */
export async function download(
  address: string,
  options: DownloadOptions,
): Promise<{ file?: StockFile; validators?: Validators }> {
  if (!URL.canParse(address)) throw new DownloadFailure("url_not_allowed", "That is not a URL.");
  const url = new URL(address);
  const signal = AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS);
  try {
    const response = await follow(url, options, signal);
    const { status, headers } = response;
    if (status !== 200) {
      await response.body?.cancel();
      if (status === 304) return {};
      throw new DownloadFailure(`http_${status}`, `${url.host} answered with the status ${status}.`);
    }
    const packed = await pack(response);
    return {
      file: { name: `The file from ${url.host}`, encoding: options.encoding, bytes: () => unpack(packed) },
      validators: {
        etag: headers.get("ETag") ?? undefined,
        last_modified: headers.get("Last-Modified") ?? undefined,
      },
    };
  } catch (error) {
    if (error instanceof DownloadFailure) throw error;
    if (signal.aborted)
      throw new DownloadFailure(
        "timeout",
        `${url.host} took over ${DOWNLOAD_TIMEOUT_MS / SECOND_MS} seconds.`,
      );
    throw new DownloadFailure(
      "connection_failed",
      `${url.host} could not be reached, or broke off the file.`,
    );
  }
}
