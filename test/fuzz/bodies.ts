import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";

/**
 * The answer to a body that is begun and never ended, so a server that waited for the rest would give none. It is
 * chunked unless the headers declare a length.
 */
export async function answerToUnfinished(url, headers, beginning) {
  const sending = request(url, { method: "POST", headers, agent: false });
  sending.write(beginning);
  try {
    const [response] = await once(sending, "response");
    return `${response.statusCode} ${(await json(response)).error}`;
  } finally {
    sending.on("error", () => undefined).destroy();
  }
}
