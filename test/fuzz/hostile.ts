import fc from "fast-check";

/** Fixed, so that a run can be repeated. Change it to look somewhere new. */
export const SEED = 8;

export const HOSTILE_TEXTS = [
  ...["", " ", "\0", "a\0b", "\ud800", "a\udfffb", "\r\nX-Injected: 1", "\u202e\u200b\ufeff", "😀", "İßﷺ"],
  ...["__proto__", "constructor", "toString", "null", "NaN", "-1", "1e999", "9".repeat(30)],
  ...[
    "'",
    '"',
    "\\",
    "%",
    "%00",
    "%ff",
    "_",
    "*",
    "$.a[",
    "' or 1=1 --",
    'a" OR NEAR(b',
    "<script>",
    "{{a}}",
  ],
  ...[
    "0000-01-01T00:00:00Z",
    "9999-12-31T23:59:59-23:59",
    "2031-02-30T00:00:00Z",
    "0000-00-00",
    "9999-12-31",
  ],
  ...[
    "https://",
    "https://[",
    "https://a.example/%",
    "https://xn--.example",
    "javascript:1",
    "a@",
    "@a.example",
  ],
];

const HOSTILE_NUMBERS = [
  0,
  -1,
  0.5,
  1e-7,
  2 ** 31,
  2 ** 53 - 1,
  1 - 2 ** 53,
  2 ** 63,
  1e21,
  Number.MAX_VALUE,
];

export const hostileNumber = fc.constantFrom(...HOSTILE_NUMBERS);

export const hostileText = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...HOSTILE_TEXTS) },
  fc.string({ unit: "binary" }),
  fc
    .tuple(fc.constantFrom("a", "a ", "é", "語", '"', "1,"), fc.constantFrom(60, 300, 3000))
    .map(([unit, times]) => unit.repeat(times)),
);

export const hostileValue = fc.oneof(
  hostileText,
  hostileNumber,
  fc.constantFrom(null, true, [], {}, [[]], [null], JSON.parse('{"__proto__":{"a":1}}'), { toString: 1 }),
  fc.jsonValue({ maxDepth: 2 }),
);

/** The text with a stretch of it replaced by something hostile. */
export function spliced(text) {
  return fc
    .tuple(fc.nat(text.length), fc.nat(3), hostileText)
    .map(([at, cut, insert]) => text.slice(0, at) + insert + text.slice(at + cut));
}

/** The JSON value with one member, at any depth, dropped or replaced. */
export function damaged(value) {
  if (typeof value === "string") return fc.oneof(spliced(value), hostileValue);
  if (typeof value !== "object" || value === null || Object.keys(value).length === 0) return hostileValue;
  return fc.oneof(
    ...Object.keys(value).map((name) =>
      fc
        .option(damaged(value[name]), { nil: undefined, freq: 10 })
        .map((member) => Object.assign(structuredClone(value), { [name]: member })),
    ),
  );
}
