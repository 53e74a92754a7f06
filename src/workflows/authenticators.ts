import type { Authenticator } from "../core/access.ts";
import { activationTokens } from "../identity/activation/identify.ts";
import { keyLines } from "../identity/authority/carry-over.ts";
import { keys } from "../identity/keys/identify.ts";
import { sessions } from "../identity/sessions/sessions.ts";
import { bearersOfTokens } from "../owners/oauth/authenticator.ts";
import { signedInOwners } from "../owners/sign-in/authenticator.ts";

/** Every way to prove who acts. The first that recognizes a credential decides, and the last takes any. */
export const authenticators: readonly Authenticator[] = [
  activationTokens,
  sessions,
  signedInOwners,
  bearersOfTokens,
  keyLines,
  keys,
];
