import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { Souk } from "../../src/client/index.ts";

export const ok = (response) =>
  response.writeHead(200, { "Content-Type": "application/json" }).end('{"ok":true}');
export const hangUp = (response) => response.destroy();
export const problem =
  (status, retryAfter = "0") =>
  (response) =>
    response
      .writeHead(status, { "Content-Type": "application/problem+json", "Retry-After": retryAfter })
      .end(JSON.stringify({ status, detail: `Refused with ${status}.` }));

/** Gives the answers in order, and then the last one for ever. */
export async function scripted(...answers) {
  const seen = [];
  const server = createServer((request, response) => {
    seen.push(request.headers);
    (answers[seen.length - 1] ?? answers.at(-1))(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close());
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { server, origin, seen, api: new Souk({ origin }) };
}
