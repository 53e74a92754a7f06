import type { D1Database, RateLimit, SendEmail } from "@cloudflare/workers-types";
import { z } from "zod";
import { currency } from "./money.ts";
import { isLoopback, isReachable } from "./outbound.ts";

const RATES = [10, 30, 60, 120, 600, 1200] as const;

export type PerMinute = (typeof RATES)[number];

export type Bindings = { DB: D1Database; EMAIL?: SendEmail } & Record<`PER_MINUTE_${PerMinute}`, RateLimit>;

/** The bindings that nothing works without. A variable of the same name does not count. */
export function missingBindings(bindings: Partial<Bindings>): string[] {
  const limiters = RATES.map((rate) => `PER_MINUTE_${rate}` as const).filter(
    (name) => !bindings[name]?.limit,
  );
  return bindings.DB?.prepare ? limiters : ["DB", ...limiters];
}

const origin = z
  .url({ protocol: /^https?$/, abort: true })
  .refine((url) => new URL(url).href === `${new URL(url).origin}/`, "Must be an origin, with no path")
  .refine((url) => url.startsWith("https:") || isLoopback(url), "Must be https, unless it is loopback")
  .transform((url) => new URL(url).origin);

/** Cloudflare sets it, whatever the client sent. */
export const CLOUDFLARE_HEADER = "CF-Connecting-IP";

/** Every setting, by the name that it has as a Worker variable or secret. */
export const settings = z.object({
  PUBLIC_ORIGIN: origin,
  HASH_SECRET: z.string().min(32),
  DEFAULT_CURRENCY: currency.default("USD"),
  RATES_URL: z.string().default(""),
  RATE_LIMITS: z.enum(["on", "off"]).default("on"),
  ADDRESS_HEADER: z
    .string()
    .regex(/^[\w-]*$/, "Must be a header's name, or empty")
    .default(CLOUDFLARE_HEADER),
  REQUEST_LOG: z.enum(["on", "off"]).optional(),
  // Parsed where they are used, because a bad key must stop new contact requests and nothing else.
  NOTIFICATION_SIGNING_KEY: z.string().default(""),
  NOTIFICATION_PUBLIC_KEYS: z.string().default(""),
  EMAIL_FROM: z.union([z.email(), z.literal("")], "Must be an e-mail address, or empty").default(""),
  EXCHANGE_SECRET: z.string().min(32),
  RECEIPT_SIGNING_KEY: z.string().default(""),
  RECEIPT_PUBLIC_KEYS: z.string().default(""),
  BUYER_ENROLLMENT: z.enum(["open", "closed"]).default("closed"),
  ADDRESS_CHECKS: z.enum(["on", "off"]).default("on"),
  EXTRACTOR_URL: z.string().default(""),
  EXTRACTOR_MODEL: z.string().default(""),
  EXTRACTOR_KEY: z.string().default(""),
});

const LOCAL_ONLY = "Can be off in local use only";

type Settings = z.output<typeof settings>;

function reachable(
  name: "EXTRACTOR_URL" | "RATES_URL",
): [check: (all: Settings) => boolean, refusal: z.core.$ZodCustomParams] {
  return [
    (all) => !all[name] || isReachable(all[name], { isLocal: isLoopback(all.PUBLIC_ORIGIN) }),
    { path: [name], error: "Must be a public https URL", when: ({ issues }) => issues.length === 0 },
  ];
}

const consistentSettings = settings
  // `souk deploy` sets this, so that a later edit of the settings cannot turn a local convenience on.
  .extend({ PRODUCTION: z.literal("true").optional() })
  .refine((all) => !all.PRODUCTION || !isLoopback(all.PUBLIC_ORIGIN), {
    path: ["PUBLIC_ORIGIN"],
    error: "Must be public: loopback is for local use only",
    when: ({ issues }) => issues.length === 0,
  })
  .refine((all) => !all.PRODUCTION || all.RATE_LIMITS === "on", { path: ["RATE_LIMITS"], error: LOCAL_ONLY })
  .refine((all) => !all.PRODUCTION || all.ADDRESS_CHECKS === "on", {
    path: ["ADDRESS_CHECKS"],
    error: LOCAL_ONLY,
  })
  .refine(...reachable("EXTRACTOR_URL"))
  .refine(...reachable("RATES_URL"))
  .refine((all) => !all.EXTRACTOR_URL || all.EXTRACTOR_MODEL, {
    path: ["EXTRACTOR_MODEL"],
    error: "Goes with EXTRACTOR_URL",
  });

export interface Config {
  /** Every absolute URL starts with this, never with a request's Host. */
  readonly origin: string;
  /** Conveniences for one laptop apply only when the origin is loopback. */
  readonly isLocal: boolean;
  readonly hashSecret: string;
  readonly defaultCurrency: string;
  /** Where cron reads the European Central Bank's daily rates. */
  readonly ratesUrl: string | undefined;
  readonly limitsRates: boolean;
  /** The header that can be believed about a client's address. Empty if none can. */
  readonly addressHeader: string;
  /** Off where the platform may store a request's URL with each line that is logged during it. */
  readonly logsRequests: boolean;
  /** The JSON of a private JWK and of a public key set, unchecked. */
  readonly notificationKeys: { readonly signing: string; readonly published: string };
  /** Set only where e-mail can be sent, which takes both an address and the binding. */
  readonly emailFrom: string | undefined;
  /** There is an address to send from, but nothing to send with. */
  readonly lacksEmailBinding: boolean;
  /** Whether anyone may become a buyer with a Passport. */
  readonly enrollsBuyers: boolean;
  readonly exchangeSecret: string;
  /** The JSON of a private JWK, and of the next and retired public keys, unchecked. */
  readonly receiptKeys: { readonly signing: string; readonly published: string };
  /** Whether a visitor's address can keep a click from being billed. */
  readonly checksAddresses: boolean;
  /** An OpenAI-compatible chat endpoint, used in place of the built-in extractor. */
  readonly extractor: { readonly url: string; readonly model: string; readonly key: string } | undefined;
}

/** Throws a `ZodError` that names each missing or malformed setting. */
export function readConfig(environment: object): Config {
  const values = consistentSettings.parse(environment);
  const isLocal = isLoopback(values.PUBLIC_ORIGIN);
  const canSendEmail = values.EMAIL_FROM !== "" && "EMAIL" in environment && environment.EMAIL !== undefined;
  return {
    origin: values.PUBLIC_ORIGIN,
    isLocal,
    hashSecret: values.HASH_SECRET,
    defaultCurrency: values.DEFAULT_CURRENCY,
    ratesUrl: values.RATES_URL || undefined,
    limitsRates: !isLocal || values.RATE_LIMITS === "on",
    addressHeader: values.ADDRESS_HEADER,
    logsRequests: values.REQUEST_LOG ? values.REQUEST_LOG === "on" : isLocal,
    notificationKeys: {
      signing: values.NOTIFICATION_SIGNING_KEY,
      published: values.NOTIFICATION_PUBLIC_KEYS,
    },
    emailFrom: canSendEmail ? values.EMAIL_FROM : undefined,
    lacksEmailBinding: values.EMAIL_FROM !== "" && !canSendEmail,
    enrollsBuyers: values.BUYER_ENROLLMENT === "open",
    exchangeSecret: values.EXCHANGE_SECRET,
    receiptKeys: { signing: values.RECEIPT_SIGNING_KEY, published: values.RECEIPT_PUBLIC_KEYS },
    checksAddresses: !isLocal || values.ADDRESS_CHECKS === "on",
    extractor: values.EXTRACTOR_URL
      ? { url: values.EXTRACTOR_URL, model: values.EXTRACTOR_MODEL, key: values.EXTRACTOR_KEY }
      : undefined,
  };
}
