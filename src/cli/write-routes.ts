import { writeFileSync } from "node:fs";
import { operations } from "../surfaces/operations.ts";
import { routeFor } from "./route.ts";

const lines = operations.map((operation) => `  ${operation.id}: ${JSON.stringify(routeFor(operation))},`);

writeFileSync(
  new URL("../client/routes.ts", import.meta.url),
  `// Written by \`npm run routes\` from src/surfaces/operations.ts.
import type { Route } from "./request.ts";

// biome-ignore format: one line an operation
export const ROUTES: Readonly<Record<string, Route>> = {
${lines.sort().join("\n")}
};
`,
);
