import type { Hono } from "hono";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { AccessRule } from "../../../core/access.ts";
import { publishedAs } from "../../../core/access.ts";
import { Problem } from "../../../core/problems/problem.ts";
import {
  SESSION_LIFETIME_MS,
  sessionCredential,
  signIn,
  signOut,
} from "../../../identity/sessions/sessions.ts";
import type { HttpEnvironment } from "../../http/environment.ts";
import { Prompt } from "../kit/layout.tsx";
import { readForm } from "../read-form.ts";
import { problemFor, respond } from "../respond.tsx";
import { useVisit, Visit } from "../visit.ts";
import { UnsentFields, WhyAbsent } from "./absence.tsx";
import { keepSession, sessionOf } from "./session.ts";
import type { Absence, Console, Door } from "./shell.tsx";

const ROOT = "/console";
const SIGN_IN_PATH = `${ROOT}/sign-in`;

const NOT_ACCEPTED = "That key is not known here, or no longer works. Check that you pasted all of it.";

interface KeyDoor extends Door {
  readonly access: AccessRule;
  /** How its kind of key begins. */
  readonly keyPrefix: string;
}

export interface KeyConsole extends Console {
  readonly door: KeyDoor;
}

function SignIn({
  alert,
  returnTo,
  ...absence
}: Absence & { alert?: string; returnTo?: string }): JSX.Element {
  const here = useVisit().link({});
  return (
    <Prompt title="Sign in" alert={alert}>
      <WhyAbsent {...absence} />
      <p class="lead">Paste an operator key, or the console key of a publisher or a store.</p>
      <form class="form" method="post" action={SIGN_IN_PATH}>
        <input type="hidden" name="_return_to" value={returnTo ?? here} />
        {absence.unsent && <UnsentFields unsent={absence.unsent} />}
        <div class="field">
          <label for="key">Key</label>
          <input
            id="key"
            name="key"
            type="password"
            required
            autocomplete="off"
            aria-describedby="key-hint"
          />
          <p id="key-hint" class="hint">
            It is exchanged for a one-hour session, which ends if the key is revoked.
          </p>
        </div>
        <button type="submit">Sign in</button>
      </form>
      <p class="hint">
        If an assistant buys or sells for you, <a href="/account">sign in with your e-mail address</a>.
      </p>
    </Prompt>
  );
}

export function keyDoor(access: AccessRule, keyPrefix: string): KeyDoor {
  return {
    access,
    keyPrefix,
    // Each console has its own, so that one browser can be signed in to both.
    cookie: {
      name: `souk_${publishedAs(access).credential}`,
      path: ROOT,
      sameSite: "Strict",
      lifetimeMs: SESSION_LIFETIME_MS,
    },
    signInPath: SIGN_IN_PATH,
    sessionFor: (secret) => ({ secret, credentialFor: () => sessionCredential(secret) }),
    signInPage: (absence) => <SignIn {...absence} />,
    signOut: (visit, secret) => visit.run(signOut, { secret }),
  };
}

/** The console that a path belongs to. One's root lies within the other's. */
function consoleAt(consoles: readonly KeyConsole[], path: string): KeyConsole | undefined {
  const within = consoles.filter(
    ({ root }) => new RegExp(`^${root}([/?][!-~]*)?$`).test(path) && !path.startsWith(SIGN_IN_PATH),
  );
  return within.toSorted((one, other) => other.root.length - one.root.length)[0];
}

export function mountSignIn(app: Hono<HttpEnvironment>, consoles: readonly KeyConsole[]): void {
  app.get(SIGN_IN_PATH, (context) => respond(context, new Visit(context), <SignIn hasEnded={false} />));

  // `/console` leads to whichever console the browser is signed in to.
  app.get(ROOT, (context, next) => {
    const entered = consoles.find(({ door }) => sessionOf(context, door));
    return !entered || entered.root === ROOT ? next() : context.redirect(entered.root);
  });

  app.post(SIGN_IN_PATH, async (context) => {
    let typed = new URLSearchParams();
    try {
      typed = await readForm(context);
      const key = typed.get("key")?.trim() ?? "";
      const chosen = consoles.find(({ door }) => key.startsWith(door.keyPrefix));
      if (!chosen)
        throw new Problem("invalid_request", {
          detail: "That is not an operator key or a console key. An agent's key cannot sign in.",
        });
      const credential = { type: "bearer", secret: key };
      const { body } = await new Visit(context).run(signIn(chosen.door.access), {}, { credential });
      keepSession(context, chosen.door, (body as { secret: string }).secret);
      const returnTo = typed.get("_return_to") ?? "";
      if (consoleAt(consoles, returnTo) !== chosen) return context.redirect(chosen.root, 303);
      // A 307 has the browser post the unsent form again.
      return context.redirect(returnTo, typed.has("_operation") ? 307 : 303);
    } catch (error) {
      const { status, message } = problemFor(context, error);
      const kept = {
        returnTo: typed.get("_return_to") ?? ROOT,
        unsent: typed.has("_operation") ? typed : undefined,
      };
      return respond(
        context,
        new Visit(context),
        <SignIn {...kept} hasEnded={false} alert={status === 401 ? NOT_ACCEPTED : message} />,
        status,
      );
    }
  });
}
