import type { Hono } from "hono";
import type { JSX } from "hono/jsx/jsx-runtime";
import { Problem } from "../../../core/problems/problem.ts";
import { signIn } from "../../../identity/sessions/sessions.ts";
import type { HttpEnvironment } from "../../http/environment.ts";
import { Layout } from "../kit/layout.tsx";
import { problemFor, respond } from "../respond.tsx";
import { Visit } from "../visit.ts";
import { keepSession, readForm } from "./session.ts";
import type { Console } from "./shell.tsx";

export const SIGN_IN_PATH = "/console/sign-in";

const NOT_ACCEPTED = "That key is not known here, or no longer works. Check that you pasted all of it.";

export function SignIn({ message }: { message?: string }): JSX.Element {
  return (
    <Layout title="Sign in" head={<meta name="robots" content="noindex" />}>
      <section class="card narrow">
        <h1>Sign in</h1>
        <p class="lead">Paste an operator key, or the console key of a publisher or a store.</p>
        {message && (
          <p class="notice bad" role="alert">
            {message}
          </p>
        )}
        <form class="form" method="post" action={SIGN_IN_PATH}>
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
      </section>
    </Layout>
  );
}

export function mountSignIn(app: Hono<HttpEnvironment>, consoles: readonly Console[]): void {
  app.get(SIGN_IN_PATH, (context) => respond(context, new Visit(context), <SignIn />));

  app.post(SIGN_IN_PATH, async (context) => {
    try {
      const key = (await readForm(context)).get("key")?.trim() ?? "";
      const chosen = consoles.find(({ keyPrefix }) => key.startsWith(keyPrefix));
      if (!chosen)
        throw new Problem("invalid_request", {
          detail: "That is not an operator key or a console key. An agent's key cannot sign in.",
        });
      const credential = { type: "bearer", secret: key };
      const { body } = await new Visit(context).run(signIn(chosen.access), {}, { credential });
      keepSession(context, chosen, (body as { secret: string }).secret);
      return context.redirect(chosen.root, 303);
    } catch (error) {
      const { status, message } = problemFor(context, error);
      return respond(
        context,
        new Visit(context),
        <SignIn message={status === 401 ? NOT_ACCEPTED : message} />,
        status,
      );
    }
  });
}
