import type { JsonWebKey } from "node:crypto";
import { z } from "zod";
import { DAY_MS, SECOND_MS } from "../../core/clock.ts";
import { type Config, readConfig } from "../../core/config.ts";
import { parseJsonAs } from "../../core/json.ts";
import { callOutside } from "../../core/outbound.ts";
import { receiptKeysOf } from "../../exchange/deliveries/keys.ts";
import { keyringOf } from "../../market/attention/keys.ts";
import { checkUnclaimed, localOrigin } from "../data-folder.ts";
import { Failure } from "../failure.ts";
import { asJson, readJson, writePrivate } from "../private-files.ts";
import { newNotificationKey, newReceiptKey, type Settings } from "../runner/secrets.ts";
import { localSettings, secretsPath } from "../runner/settings.ts";
import { deploymentFolder, keepAndUpload } from "./kept-secrets.ts";
import type { RemoteTarget, Target } from "./target.ts";
import { deployedOrigin } from "./worker.ts";

const FETCH_TIMEOUT_MS = 10 * SECOND_MS;

export interface KeyKind {
  readonly signing: string;
  readonly published: string;
  readonly path: string;
  /** The longest that anything signed with it stays valid. */
  readonly lifetimeMs: number;
  generate(): string;
  publishedBy(config: Config): Promise<JsonWebKey[]>;
}

export const KEY_KINDS = {
  notifications: {
    signing: "NOTIFICATION_SIGNING_KEY",
    published: "NOTIFICATION_PUBLIC_KEYS",
    path: "/notification-keys.json",
    lifetimeMs: 7 * DAY_MS,
    generate: newNotificationKey,
    publishedBy: async (config) => keyringOf(config).published,
  },
  receipts: {
    signing: "RECEIPT_SIGNING_KEY",
    published: "RECEIPT_PUBLIC_KEYS",
    path: "/.well-known/jwks.json",
    lifetimeMs: DAY_MS,
    generate: newReceiptKey,
    publishedBy: async (config) => (await receiptKeysOf(config)).published,
  },
} satisfies Record<string, KeyKind>;

/** Where a market keeps one kind of key. */
export interface KeyStore {
  readPublished(): Promise<JsonWebKey[]>;
  write(secrets: Settings): Promise<void>;
}

const keySet = z.object({ keys: z.array(z.looseObject({ x: z.string() })) });

function remoteStore(target: RemoteTarget, kind: KeyKind, data: string): KeyStore {
  return {
    // A secret cannot be read back, so the keys come from where verifiers get them.
    async readPublished() {
      const url = new URL(kind.path, await deployedOrigin(target)).href;
      const reply = await callOutside(url, {}, FETCH_TIMEOUT_MS);
      const keys = "text" in reply && parseJsonAs(keySet, reply.text)?.keys;
      if (keys) return keys;
      throw new Failure(
        `${url} gave no key set (${"error" in reply ? reply.error : "malformed"}). Nothing was changed.`,
      );
    },
    write: (secrets) => keepAndUpload(target, deploymentFolder(data, target.name), secrets),
  };
}

function localStore(data: string, kind: KeyKind): KeyStore {
  // A running server would go on with the old keys, and the waits would count from the wrong moment.
  checkUnclaimed(data);
  const path = secretsPath(data);
  if (!readJson(path)) throw new Failure(`${data} holds no market. Check --data, or add --remote.`);
  return {
    readPublished: () => kind.publishedBy(readConfig(localSettings(data, localOrigin(data), {}))),
    write: async (secrets) => writePrivate(path, asJson({ ...readJson<Settings>(path), ...secrets })),
  };
}

export function openKeyStore(target: Target, kind: KeyKind, data: string): KeyStore {
  return target.remote ? remoteStore(target, kind, data) : localStore(data, kind);
}
