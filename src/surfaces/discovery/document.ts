import { z } from "zod";

/** Documents change only with a deployment, and a minute bounds how long one describes the deployment before. */
const CACHE_SECONDS = 60;

/** What the declaration of every discovery document starts from. */
export const publicDocument = {
  method: "GET",
  tag: "Discovery",
  access: "public",
  input: z.strictObject({}),
  example: {},
  cache: { seconds: CACHE_SECONDS },
} as const;

export const MARKDOWN = "text/markdown; charset=utf-8";
export const PLAIN_TEXT = "text/plain; charset=utf-8";
