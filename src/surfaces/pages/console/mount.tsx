import type { Hono } from "hono";
import { signOut } from "../../../identity/sessions/sessions.ts";
import type { HttpContext, HttpEnvironment } from "../../http/environment.ts";
import { formToken } from "../kit/form.tsx";
import { Trouble } from "../kit/layout.tsx";
import { problemFor, respond } from "../respond.tsx";
import { Visit } from "../visit.ts";
import { forgetSession, readForm, sessionOf, takeNotice } from "./session.ts";
import { type Console, Shell, type View } from "./shell.tsx";
import { mountSignIn, SIGN_IN_PATH, SignIn } from "./sign-in.tsx";
import { submit } from "./submit.ts";

type Page = (visit: Visit) => Promise<View | Response>;

async function serve(context: HttpContext, of: Console, page: Page): Promise<Response> {
  const visit = new Visit(context, sessionOf(context, of));
  if (!visit.session) return context.redirect(SIGN_IN_PATH, 303);
  const isPost = context.req.method === "POST";
  const notice = isPost ? undefined : await takeNotice(context, formToken(visit));
  try {
    const next = isPost ? await submit(context, visit, of.notices) : undefined;
    if (next) return context.redirect(next, 303);
    const [links, view] = await Promise.all([of.links(visit), page(visit)]);
    if (view instanceof Response) return context.newResponse(view.body, view);
    return respond(
      context,
      visit,
      <Shell of={of} links={links} view={view} notice={notice} />,
      visit.submission?.problem?.status,
    );
  } catch (error) {
    const problem = problemFor(context, error);
    if (problem.status === 401 && !visit.submission?.secrets) {
      forgetSession(context, of);
      return respond(context, visit, <SignIn message="Your session has ended. Sign in again." />, 401);
    }
    // Still in the shell, so that a secret just issued is shown even if its page cannot be.
    const links = await of.links(visit).catch(() => []);
    const view = { title: "Not available", content: <Trouble problem={problem} /> };
    return respond(
      context,
      visit,
      <Shell of={of} links={links} view={view} notice={notice} />,
      problem.status,
    );
  }
}

async function leave(context: HttpContext, of: Console): Promise<Response> {
  const visit = new Visit(context, sessionOf(context, of));
  if (!visit.session) return context.redirect(SIGN_IN_PATH, 303);
  await readForm(context, formToken(visit));
  await visit.run(signOut(of.access), { secret: visit.session }).catch((error) => {
    // A session that no longer works has nothing left to end.
    if (problemFor(context, error).status !== 401) throw error;
  });
  forgetSession(context, of);
  return context.redirect(SIGN_IN_PATH, 303);
}

export function mountConsoles(app: Hono<HttpEnvironment>, consoles: readonly Console[]): void {
  mountSignIn(app, consoles);
  // `/console` leads to whichever console the browser is signed in to.
  app.get("/console", (context, next) => {
    const entered = consoles.find((each) => sessionOf(context, each));
    if (!entered) return respond(context, new Visit(context), <SignIn />);
    return entered.root === "/console" ? next() : context.redirect(entered.root);
  });
  for (const each of consoles) {
    app.post(`${each.root}/sign-out`, (context) => leave(context, each));
    for (const [path, page] of Object.entries(each.pages)) {
      app.on(["GET", "POST"], each.root + path, (context) => serve(context, each, page));
    }
  }
}
