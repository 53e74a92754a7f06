import { z } from "zod";
import { query } from "../../core/operation.ts";
import { keyringOf, publishedKey } from "./keys.ts";

const KEY_CACHE_SECONDS = 5 * 60;

export const getNotificationKeys = query({
  id: "getNotificationKeys",
  method: "GET",
  path: "/notification-keys.json",
  tag: "Notifications",
  summary: "Read the keys that verify notifications",
  description: "The only place to get them. Keep them for 5 minutes at most.",
  access: "public",
  input: z.strictObject({}),
  example: {},
  output: z.object({ keys: z.array(publishedKey) }),
  cache: { seconds: KEY_CACHE_SECONDS },
  run: async ({ config }) => ({ keys: keyringOf(config).published }),
});
