#!/usr/bin/env node
import { register } from "tsx/esm/api";

// Souk runs from its TypeScript source, and the tsconfig.json of the current folder may be another project's.
register({ tsconfig: false });
await import("./main.ts");
