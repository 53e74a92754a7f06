import { join } from "node:path";
import { PROJECT_ROOT, writeBundle } from "./runner/bundle.ts";

await writeBundle(join(PROJECT_ROOT, ".wrangler", "bundle"));
