import { type CryptoKey, calculateJwkThumbprint, importJWK } from "jose";
import { z } from "zod";
import type { Config } from "../../core/config.ts";
import { parseJsonAs } from "../../core/json.ts";

/** AIX's verifiers accept nothing else. */
export const RECEIPT_ALGORITHM = "ES256";

const publicJwk = z.object({ kty: z.literal("EC"), crv: z.literal("P-256"), x: z.string(), y: z.string() });

export const publishedReceiptKey = z.object({
  ...publicJwk.shape,
  kid: z.string(),
  alg: z.literal(RECEIPT_ALGORITHM),
  use: z.literal("sig"),
});

type PublishedKey = z.infer<typeof publishedReceiptKey>;

export interface ReceiptKeys {
  /** The signing key's public half, and the next and retired keys. */
  readonly published: PublishedKey[];
  readonly signer?: { readonly kid: string; readonly key: CryptoKey | Uint8Array };
}

async function publish(jwk: z.infer<typeof publicJwk>): Promise<PublishedKey> {
  return {
    ...publicJwk.parse(jwk),
    kid: await calculateJwkThumbprint(jwk),
    alg: RECEIPT_ALGORITHM,
    use: "sig",
  };
}

async function load(settings: Config["receiptKeys"]): Promise<ReceiptKeys> {
  const jwk = parseJsonAs(publicJwk.extend({ d: z.string() }), settings.signing);
  const key = jwk && (await importJWK(jwk, RECEIPT_ALGORITHM).catch(() => undefined));
  const listed = parseJsonAs(z.object({ keys: z.array(publicJwk) }), settings.published)?.keys ?? [];
  const all = await Promise.all([...(jwk && key ? [jwk] : []), ...listed].map(publish));
  const published = [...new Map(all.map((each) => [each.kid, each])).values()];
  return { published, signer: key && published[0] && { kid: published[0].kid, key } };
}

let latest: (Config["receiptKeys"] & { keys: ReceiptKeys }) | undefined;

/** Loaded once for as long as the settings stay the same. The result is kept, as a promise cannot cross requests. */
export async function receiptKeysOf({ receiptKeys: settings }: Config): Promise<ReceiptKeys> {
  if (latest?.signing === settings.signing && latest.published === settings.published) return latest.keys;
  const keys = await load(settings);
  latest = { ...settings, keys };
  return keys;
}
