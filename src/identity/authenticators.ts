import type { Authenticator } from "../core/access.ts";
import { activationTokens } from "./activation/identify.ts";
import { keyLines } from "./authority/carry-over.ts";
import { keys } from "./keys/identify.ts";
import { sessions } from "./sessions/sessions.ts";

/** Every way to prove who acts. The first that recognizes a credential decides, and the last takes any. */
export const authenticators: readonly Authenticator[] = [activationTokens, sessions, keyLines, keys];
