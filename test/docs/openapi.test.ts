import { createConfig, lintFromString } from "@redocly/openapi-core";
import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test } from "vitest";
import { startServer } from "../cli/support.ts";

const server = await startServer(["--empty"]);
const document = await fetch(`${server.origin}/openapi.json`)
  .then((response) => response.json())
  .finally(() => server.stop());

test("/openapi.json is valid OpenAPI 3.1, and every reference resolves", async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
  expect(() => validator.resolveRefs()).not.toThrow();
  expect(document.servers).toEqual([{ url: server.origin }]);
});

test("Redocly finds nothing wrong with its tags or schemas", async () => {
  const config = await createConfig({ extends: ["recommended"] });
  const problems = await lintFromString({ source: JSON.stringify(document), config });
  // The licence is the operator's to name, and this server is on loopback.
  const others = problems.filter(({ ruleId }) => !/^(info-license|no-server-example)/.test(ruleId));
  expect(others.map(({ message, location }) => `${message} ${location[0].pointer}`)).toEqual([]);
});

test("every body has a name", () => {
  const routes = [document.paths, document.webhooks].flatMap(Object.values).flatMap(Object.values);
  const bodies = routes.flatMap(({ requestBody, responses }) => [requestBody, ...Object.values(responses)]);
  const schemas = bodies.flatMap((body) => body?.content?.["application/json"]?.schema ?? []);
  expect(schemas.length).toBeGreaterThan(routes.length);
  expect(schemas.filter(({ $ref }) => !$ref)).toEqual([]);
});

test("operation ids are unique, and path parameters and security schemes are declared", () => {
  const routes = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.values(methods).map((route) => ({ path, ...route })),
  );
  expect(routes.map(({ path }) => path)).toContain("/openapi.json");
  expect(new Set(routes.map(({ operationId }) => operationId)).size).toBe(routes.length);
  for (const { path, parameters, security } of routes) {
    const declared = parameters.filter((parameter) => parameter.in === "path").map(({ name }) => `{${name}}`);
    expect(declared.toSorted(), path).toEqual((path.match(/\{\w+\}/g) ?? []).toSorted());
    for (const scheme of security.flatMap(Object.keys)) {
      expect(document.components.securitySchemes).toHaveProperty(scheme);
    }
  }
});
