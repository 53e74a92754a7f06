import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { apiOf, scratch, startServer } from "./support.ts";

const KEY = "a-key-for-the-loopback-model";

function completion(content) {
  const message = {
    role: "assistant",
    content: typeof content === "string" ? content : JSON.stringify(content),
  };
  return (response) => response.end(JSON.stringify({ choices: [{ index: 0, message }] }));
}

/** A chat endpoint that notes each request and answers it with `reply`. */
async function startModel() {
  const model = { requests: [], reply: undefined, url: "" };
  const server = createServer(async (request, response) => {
    model.requests.push({ url: request.url, headers: request.headers, body: await json(request) });
    model.reply(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  model.url = `http://127.0.0.1:${server.address().port}/v1`;
  return model;
}

async function startPublisher(model) {
  const data = scratch();
  writeFileSync(join(data, "secrets.json"), JSON.stringify({ EXTRACTOR_KEY: KEY }), { mode: 0o600 });
  const settings = ["--set", `EXTRACTOR_URL=${model.url}`, "--set", "EXTRACTOR_MODEL=small"];
  const server = await startServer(["--empty", ...settings], { data });
  onTestFinished(() => server.stop());
  const app = { name: "An assistant", role: "publisher" };
  const { test_key } = await apiOf(server, server.operatorKey).post("/api/v1/platform/exchange-apps", app);
  return async (path, fields, headers = {}) => {
    const response = await fetch(`${server.origin}/api/aix/${path}`, {
      method: "POST",
      headers: { Authorization: `Bearer ${test_key}`, "Content-Type": "application/json", ...headers },
      body: JSON.stringify({ session_id: "session-of-one-shopper", ...fields }),
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  };
}

it("reads messages with the configured model, and stores nothing when it fails", async () => {
  const model = await startModel();
  const post = await startPublisher(model);
  const say = (message, headers) => post("intents", { message, country: "JP" }, headers);
  async function stored() {
    const { body } = await post("handoffs", {
      destination_url: `https://store.example/${crypto.randomUUID()}`,
    });
    return body.receiver_preview.shopping_context;
  }

  const facts = [{ attribute: "feature", value: "cast iron", strength: "required" }];
  const teapot = { category: "Teapot", budget: { currency: "JPY", min: null, max: 9000 }, facts };
  model.reply = completion({ task: teapot });
  expect((await say("鉄瓶がほしい, write to kenji@mail.example")).status).toBe(202);
  const [{ url, headers, body }] = model.requests;
  expect([url, headers.authorization]).toEqual(["/v1/chat/completions", `Bearer ${KEY}`]);
  expect(body).toMatchObject({ model: "small", response_format: { type: "json_object" } });
  expect(body.messages[1].content).toContain("鉄瓶");
  expect(JSON.stringify(body)).not.toContain("kenji");
  const first = await stored();
  expect(first).toMatchObject({ summary: "Teapot, cast iron, up to 9000 JPY.", budget: { max_cents: 9000 } });

  model.reply = completion({ task: { category: "teapot", budget: "none", facts } });
  await say("いくらでも");
  expect(JSON.parse(model.requests[1].body.messages[1].content).current).toEqual({
    category: "Teapot",
    facts,
  });
  const refined = await stored();
  expect(refined).toMatchObject({
    task_id: first.task_id,
    summary: "Teapot, cast iron.",
    budget: { status: "cleared" },
  });

  model.reply = completion({ task: null, sensitive_class: null });
  expect((await say("ありがとう")).body.status).toBe("no_shopping_intent");

  const failures = {
    "an error": (response) => response.writeHead(500).end(),
    "a redirect": (response) => response.writeHead(307, { Location: model.url }).end(),
    silence: () => {},
    "no completion": (response) => response.end("{}"),
    prose: completion("Certainly! Here is your task."),
    "an unknown attribute": completion({ task: { ...teapot, facts: [{ ...facts[0], attribute: "mood" }] } }),
    "a backwards budget": completion({ task: { ...teapot, budget: { currency: "JPY", min: 9, max: 1 } } }),
    "a sentence": completion({
      task: { category: "I would like to buy a teapot for my neighbour, who is moving" },
    }),
  };
  for (const [name, reply] of Object.entries(failures)) {
    model.reply = reply;
    const { status, headers, body } = await say("a kettle");
    expect([status, body.error, headers.get("Retry-After")], name).toEqual([
      503,
      "extractor_unavailable",
      "2",
    ]);
  }
  expect(await stored()).toEqual(refined);

  model.requests.length = 0;
  expect((await say("a kettle", { "X-Dry-Run": "true" })).status).toBeLessThan(300);
  expect((await say("where can I buy insulin")).body.status).toBe("suppressed");
  expect(model.requests).toEqual([]);
});
