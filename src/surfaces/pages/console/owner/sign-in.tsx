import type { Handler, Hono } from "hono";
import type { JSX } from "hono/jsx/jsx-runtime";
import {
  ACCOUNT_PATH,
  AUTHORIZE_PATH,
  ENTER_CODE_PATH,
  requestPath,
  SIGN_IN_LINK_PATH,
} from "../../../../owners/paths.ts";
import { ownerCredential } from "../../../../owners/sign-in/authenticator.ts";
import { LINK_MINUTES } from "../../../../owners/sign-in/links.ts";
import { OWNER_SESSION_MS } from "../../../../owners/sign-in/sessions.ts";
import type { HttpContext, HttpEnvironment } from "../../../http/environment.ts";
import { Prompt } from "../../kit/layout.tsx";
import { readForm } from "../../read-form.ts";
import { problemFor, respond } from "../../respond.tsx";
import { useVisit, Visit } from "../../visit.ts";
import { UnsentFields, WhyAbsent } from "../absence.tsx";
import { keepSession } from "../session.ts";
import type { Absence, Door } from "../shell.tsx";

const SEND_LINK_PATH = `${ACCOUNT_PATH}/sign-in`;

export const SELL_PATH = `${ACCOUNT_PATH}/sell`;

/** Why the person is here, by where they were going. */
const LEADS: readonly [path: string, title: string, lead: string][] = [
  [
    SELL_PATH,
    "Sell on Souk",
    "Your assistant lists your stock and answers buyers, within the limits that you set. To apply, first confirm your e-mail address.",
  ],
  [
    AUTHORIZE_PATH,
    "Sign in to connect your assistant",
    "You will see what it may do before anything is allowed. If you are new here, this is all the sign-up there is.",
  ],
  [
    ENTER_CODE_PATH,
    "Sign in to enter your code",
    "You will see what it is for before anything is allowed. If you were invited, use the address that you were invited under.",
  ],
  [
    requestPath(""),
    "Sign in to answer your assistant",
    "It is asking for your permission. If you were invited, use the address that you were invited under.",
  ],
  ["", "Sign in", "See what your assistants do for you, and decide what they may."],
];

interface SignInProps extends Absence {
  readonly alert?: string;
  readonly email?: string;
  readonly returnTo?: string;
}

function SignIn({ alert, email, returnTo, ...absence }: SignInProps): JSX.Element {
  const visit = useVisit();
  const target = returnTo ?? visit.link({});
  const [, title = "", lead] = LEADS.find(([path]) => target.startsWith(path)) ?? [];
  return (
    <Prompt title={title} alert={alert}>
      <WhyAbsent {...absence} />
      <p class="lead">{lead}</p>
      {visit.config.emailFrom ? (
        // In a new tab, so that this one keeps the unsent form.
        <form class="form" method="post" action={SEND_LINK_PATH} target={absence.unsent && "_blank"}>
          <input type="hidden" name="return_to" value={target} />
          <div class="field">
            <label for="email">Your e-mail address</label>
            <input id="email" name="email" type="email" required autocomplete="email" value={email} />
          </div>
          <button type="submit">E-mail me a link</button>
        </form>
      ) : (
        <p>
          This market sends no e-mail. Ask its operator for a sign-in link, open it in this browser, and then
          reload this page.
        </p>
      )}
      {absence.unsent && (
        <form method="post" action={target}>
          <UnsentFields unsent={absence.unsent} />
          <button type="submit" class="quiet">
            I have signed in: back to my form
          </button>
        </form>
      )}
    </Prompt>
  );
}

export const ownerDoor: Door = {
  // Lax, because people arrive from their mail and their assistant.
  cookie: { name: "souk_owner", path: ACCOUNT_PATH, sameSite: "Lax", lifetimeMs: OWNER_SESSION_MS },
  signInPath: ACCOUNT_PATH,
  sessionFor: (secret) => ({
    secret,
    credentialFor: ({ access }, visit) =>
      ownerCredential(
        secret,
        access !== "public" && access.actors.includes("participant_owner")
          ? visit.parameter("participant")
          : undefined,
      ),
  }),
  signInPage: (absence) => <SignIn {...absence} />,
  signOut: (visit, secret) => visit.send("signOutOwner", { secret }),
};

/** Whatever goes wrong, the way on is to ask for a link. */
function step(
  take: (context: HttpContext, visit: Visit, typed: URLSearchParams) => Promise<JSX.Element | Response>,
): Handler<HttpEnvironment> {
  return async (context) => {
    const visit = new Visit(context);
    let typed = visit.url.searchParams;
    try {
      if (context.req.method === "POST") typed = await readForm(context);
      const page = await take(context, visit, typed);
      return page instanceof Response ? page : respond(context, visit, page);
    } catch (error) {
      const { status, title, message, members } = problemFor(context, error);
      const alert = members.issues
        ? "That is not an e-mail address. Check it, and try again."
        : status === 400
          ? `${title}. ${message}`
          : message;
      const kept = { email: typed.get("email") ?? "", returnTo: typed.get("return_to") ?? ACCOUNT_PATH };
      return respond(context, visit, <SignIn {...kept} hasEnded={false} alert={alert} />, status);
    }
  };
}

const sendLink = step(async (_context, visit, typed) => {
  const { email } = await visit.send("requestSignInLink", {
    email: typed.get("email") ?? "",
    return_to: typed.get("return_to") ?? ACCOUNT_PATH,
  });
  return (
    <Prompt title="Check your e-mail">
      <p role="status">
        A link is on its way to <strong>{email}</strong>. Open it in this browser within {LINK_MINUTES}{" "}
        minutes, and you go on from where you were.
      </p>
      {visit.config.isLocal && (
        <p class="hint">This market runs on your own computer, so the e-mail is a file in its mail folder.</p>
      )}
    </Prompt>
  );
});

// Mail scanners open links, so only the button spends one.
const showLink = step(async (_context, visit, typed) => {
  const token = typed.get("token") ?? "";
  const { email } = await visit.read("getSignInLink", { token });
  return (
    <Prompt title="Sign in">
      <p>
        You are signing in as <strong>{email}</strong>. If that is not your address, close this page.
      </p>
      <form method="post" action={SIGN_IN_LINK_PATH}>
        <input type="hidden" name="token" value={token} />
        <button type="submit">Sign in</button>
      </form>
    </Prompt>
  );
});

const redeemLink = step(async (context, visit, typed) => {
  const { secret, return_to } = await visit.send("redeemSignInLink", { token: typed.get("token") ?? "" });
  keepSession(context, ownerDoor, secret);
  return context.redirect(return_to, 303);
});

export function mountOwnerSignIn(app: Hono<HttpEnvironment>): void {
  app.get("/sell", (context) => context.redirect(SELL_PATH));
  app.get(SEND_LINK_PATH, (context) => context.redirect(ACCOUNT_PATH));
  app.post(SEND_LINK_PATH, sendLink);
  app.get(SIGN_IN_LINK_PATH, showLink);
  app.post(SIGN_IN_LINK_PATH, redeemLink);
}
