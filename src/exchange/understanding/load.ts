import type { Config } from "../../core/config.ts";

/** Its vocabularies are built as it loads, which only requests that hold a shopper's words should pay for. */
export function loadUnderstanding(): Promise<typeof import("./index.ts")> {
  return import("./index.ts");
}

/** Nothing leaves the Worker in a dry run. */
export function modelOf({ config, isDryRun }: { config: Config; isDryRun: boolean }): Config["extractor"] {
  return isDryRun ? undefined : config.extractor;
}
