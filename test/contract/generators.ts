import fc from "fast-check";
import { encodeCursor } from "../../src/core/paging.ts";
import { toJsonSchema } from "../../src/surfaces/discovery/json-schema.ts";
import { damaged, hostileNumber, hostileText, hostileValue, spliced } from "../fuzz/hostile.ts";

const MAX_DEPTH = 4;
/** A list as long as a batch allows would take most of the time. */
const MAX_ITEMS = 30;

const EDGES_OF_FORMAT = {
  "date-time": ["0000-01-01T00:00:00Z", "9999-12-31T23:59:59Z", "9999-12-31T23:59:59-23:59"],
  date: ["0000-01-01", "9999-12-31", "2028-02-29"],
  email: ["o'hara+a@owner.example"],
  uri: ["https://a.example/%", "https://a.example/?__proto__=%00#%ff", "https://u:p@a.example:0"],
};

/** It decodes, so that the position inside is what gets tried. */
const forgedCursor = fc
  .oneof(hostileValue, fc.array(fc.oneof(hostileText, hostileNumber), { maxLength: 3 }))
  .map(encodeCursor);

function texts({ minLength = 0, maxLength = 100, format, pattern }) {
  const lengths = fc.constantFrom(minLength, maxLength, maxLength + 1);
  const atBounds = fc.tuple(fc.constantFrom("a", "9", "語", "\0"), lengths).map(([c, n]) => c.repeat(n));
  // fast-check cannot generate from a lookaround or a property escape.
  const isPlain = pattern && !/\(\?[=!<]|\\[pPb]/.test(pattern);
  return fc.oneof(
    hostileText,
    atBounds,
    ...(EDGES_OF_FORMAT[format] ?? []).map((edge) => fc.constant(edge)),
    ...(isPlain ? [{ weight: 2, arbitrary: fc.stringMatching(new RegExp(pattern)) }] : []),
  );
}

function numbers({ minimum = Number.MIN_SAFE_INTEGER, maximum = Number.MAX_SAFE_INTEGER }) {
  const within = fc.integer({ min: Math.ceil(minimum), max: Math.floor(maximum) });
  return fc.oneof(fc.constantFrom(minimum, maximum, minimum - 1, maximum + 1), within, hostileNumber);
}

/** Values of the schema's own type: ordinary, at its bounds, and just past them. */
function valuesOf(schema, definitions, depth = 0) {
  if (depth > MAX_DEPTH || typeof schema !== "object") return hostileValue;
  const inner = (member) => valuesOf(member, definitions, depth + 1);
  if (schema.$ref) return valuesOf(definitions[schema.$ref.split("/").at(-1)], definitions, depth);
  if ("const" in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return fc.oneof(...choices.map(inner));
  if (schema.properties) {
    const members = Object.entries(schema.properties).map(([name, member]) => [name, inner(member)]);
    return fc.record(Object.fromEntries(members), { requiredKeys: schema.required ?? [] });
  }
  switch (schema.type) {
    case "string":
      return texts(schema);
    case "integer":
    case "number":
      return numbers(schema);
    case "boolean":
      return fc.boolean();
    case "null":
      return fc.constant(null);
    case "array":
      return fc.oneof(
        fc.array(inner(schema.items), { maxLength: 3 }),
        inner(schema.items).map((item) => Array(Math.min(schema.maxItems ?? 2, MAX_ITEMS)).fill(item)),
      );
    case "object":
      return fc.dictionary(hostileText, inner(schema.additionalProperties), { maxKeys: 3 });
    default:
      return hostileValue;
  }
}

/** Changes to an input that works. Most touch one field, so that they get past validation of the rest. */
export function changesTo(operation, input) {
  const { properties = {}, $defs } = toJsonSchema(operation.input, "input");
  const fields = Object.entries(properties).map(([name, schema]) => {
    const typed = name === "cursor" ? forgedCursor : valuesOf(schema, $defs);
    const known = input[name] ?? schema.examples?.[0];
    const near = typeof known === "string" ? spliced(known) : damaged(known);
    const value = fc.oneof({ weight: 4, arbitrary: typed }, { weight: 2, arbitrary: near }, hostileValue);
    return value.map((chosen) => [name, chosen]);
  });
  const stranger = fc.tuple(hostileText, hostileValue);
  const change = fc.oneof(stranger, ...fields.map((arbitrary) => ({ weight: 4, arbitrary })));
  return fc.oneof({ weight: 4, arbitrary: fc.tuple(change) }, fc.tuple(change, change, change));
}
