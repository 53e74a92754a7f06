import { Validator } from "@cfworker/json-schema";
import { expect } from "vitest";
import { send } from "../support/http.ts";

const { paths, components } = (await send("GET", "/openapi.json")).body;

function resolve(object) {
  return object?.$ref ? components.responses[object.$ref.split("/").at(-1)] : object;
}

/** Fails unless /openapi.json describes this very answer: its status, its media type and its body. */
export function expectPublished(operation, answer) {
  const response = resolve(paths[operation.path][operation.method.toLowerCase()].responses[answer.status]);
  expect(response, `a published ${answer.status}`).toBeDefined();
  const [mediaType] = answer.headers.get("Content-Type").split(";");
  const [, content] = Object.entries(response.content).find(([type]) => type.startsWith(mediaType));
  const { errors } = new Validator({ ...content.schema, components }, "2020-12").validate(answer.body);
  expect(errors).toEqual([]);
}
