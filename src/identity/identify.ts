import type { Identify } from "../core/access.ts";
import { activation } from "./access.ts";
import { identifyToken } from "./activation/identify.ts";
import { identifyKey } from "./keys/identify.ts";

export const identify: Identify = (db, authorization, now) => {
  const [, scheme = "", secret = ""] = /^(\S+) +(\S+)$/.exec(authorization) ?? [];
  if (scheme.toLowerCase() === activation.scheme.toLowerCase()) return identifyToken(db, secret, now);
  return identifyKey(db, scheme.toLowerCase() === "bearer" ? secret : "", now);
};
