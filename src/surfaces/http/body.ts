import { SECOND_MS } from "../../core/clock.ts";
import { readAtMost } from "../../core/outbound.ts";
import { invalid, Problem } from "../../core/problems/problem.ts";

/** Far above any real request, and far below what would overflow a recursive walk. */
const MAX_NESTING = 32;

/** Past either, a client that is still sending gets its answer and loses its connection. */
const MAX_DISCARDED_BYTES = 4 * 1024 * 1024;
const MAX_DISCARDING_MS = SECOND_MS;

/** Stops reading at the limit, whether or not the request declared its length. */
export async function readBody(request: Request, maxBytes: number): Promise<Uint8Array> {
  const mayFit = !(Number(request.headers.get("Content-Length")) > maxBytes);
  const bytes = mayFit && (await readAtMost(request.body, maxBytes));
  if (!bytes) throw new Problem("payload_too_large", { max_bytes: maxBytes });
  return bytes;
}

async function skip(body: ReadableStream<Uint8Array>): Promise<void> {
  let size = 0;
  for await (const chunk of body) {
    size += chunk.byteLength;
    if (size > MAX_DISCARDED_BYTES) return;
  }
}

/** The runtime resets a connection on which a body was left unread, and the client's next request with it. */
export async function discardBody({ body, headers }: Request): Promise<void> {
  if (!body || body.locked || Number(headers.get("Content-Length")) > MAX_DISCARDED_BYTES) return;
  let timer: ReturnType<typeof setTimeout> | undefined;
  await new Promise<void>((done) => {
    timer = setTimeout(done, MAX_DISCARDING_MS);
    // It fails if the client has gone, and its connection with it.
    skip(body).then(done, () => done());
  });
  clearTimeout(timer);
}

function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((member) => nestsDeeperThan(member, levels - 1));
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return text.trim() === "" ? {} : JSON.parse(text);
  } catch (error) {
    throw invalid({ path: "", message: `The body is not JSON in UTF-8: ${(error as Error).message}` });
  }
}

/** Content-Type is ignored, because `curl -d` labels JSON as a form. */
export function parseObject(bytes: Uint8Array): Record<string, unknown> {
  const body = parseJson(bytes);
  if (typeof body !== "object" || body === null || Array.isArray(body)) {
    throw invalid({ path: "", message: "The body must be a JSON object" });
  }
  if (nestsDeeperThan(body, MAX_NESTING)) {
    throw invalid({ path: "", message: `The body must not nest deeper than ${MAX_NESTING} levels` });
  }
  return body as Record<string, unknown>;
}

/** A form, as OAuth sends it, or JSON. An empty field is absent. */
export function parseForm(bytes: Uint8Array): Record<string, unknown> {
  const text = new TextDecoder().decode(bytes).trim();
  if (text.startsWith("{")) return parseObject(bytes);
  return fieldsOf(new URLSearchParams(text));
}

/** A repeated field is a list, for validation to refuse where it takes one value. */
export function fieldsOf(form: URLSearchParams): Record<string, unknown> {
  const given = [...form].filter(([, value]) => value !== "");
  const groups = [...Map.groupBy(given, ([name]) => name)];
  return Object.fromEntries(
    groups.map(([name, pairs]) => [name, pairs.length > 1 ? pairs.map(([, value]) => value) : pairs[0]?.[1]]),
  );
}
