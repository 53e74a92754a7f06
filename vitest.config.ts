import { generateKeyPairSync } from "node:crypto";
import { availableParallelism } from "node:os";
import { cloudflareTest, readD1Migrations } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { bundledSource } from "./test/support/bundle.ts";

// Tests contact no other machine.
Object.assign(process.env, {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  WRANGLER_LOG: "error",
});

const inNode = ["test/cli/**/*.test.ts", "test/client/**/*.test.ts", "test/docs/**/*.test.ts"];

/** Run by `npm run test:browser`, since they need Chromium. */
const inBrowser = ["test/browser/**/*.test.ts"];

const { privateKey, publicKey } = generateKeyPairSync("ed25519");

const worker = cloudflareTest({
  main: "test/support/main.ts",
  wrangler: { configPath: "wrangler.toml" },
  miniflare: {
    // Workerd loads these itself and once, where Vite would evaluate them again for each file.
    modulesRules: [{ type: "ESModule", include: ["**/.cache/souk-worker/**"] }],
    bindings: {
      PUBLIC_ORIGIN: "http://127.0.0.1:8787",
      HASH_SECRET: "a secret that only these tests ever use",
      NOTIFICATION_SIGNING_KEY: JSON.stringify(privateKey.export({ format: "jwk" })),
      NOTIFICATION_PUBLIC_KEYS: JSON.stringify({ keys: [publicKey.export({ format: "jwk" })] }),
      EMAIL_FROM: "souk@market.example",
      BUYER_ENROLLMENT: "open",
      EXCHANGE_SECRET: "another secret that only these tests ever use",
      RECEIPT_SIGNING_KEY: JSON.stringify(
        generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ format: "jwk" }),
      ),
      TEST_MIGRATIONS: await readD1Migrations("migrations"),
    },
  },
});

export default defineConfig({
  test: {
    // The default leaves one core idle, which on two is half.
    maxWorkers: availableParallelism(),
    reporters: ["minimal"],
    testTimeout: 400_000,
    hookTimeout: 400_000,
    projects: [
      {
        extends: true,
        plugins: [bundledSource(), worker],
        test: {
          name: "worker",
          include: ["test/**/*.test.ts"],
          exclude: [...inNode, ...inBrowser],
          // Starting a runtime takes longer than most files do. The setup gives each a new database.
          isolate: false,
          setupFiles: ["test/support/setup.ts"],
        },
      },
      {
        extends: true,
        test: { name: "node", include: inNode, isolate: false, globalSetup: "test/cli/build.ts" },
      },
    ],
  },
});
