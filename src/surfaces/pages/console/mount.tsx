import type { Hono } from "hono";
import type { HttpContext, HttpEnvironment } from "../../http/environment.ts";
import { formToken } from "../kit/form.tsx";
import type { Link } from "../kit/layout.tsx";
import { Trouble } from "../kit/layout.tsx";
import { readForm } from "../read-form.ts";
import { CONTENT_SECURITY_POLICY, noSuchPage, problemFor, respond } from "../respond.tsx";
import { Visit } from "../visit.ts";
import { forgetSession, sessionOf, takeNotice } from "./session.ts";
import { type Console, Shell, type View } from "./shell.tsx";
import { submit } from "./submit.ts";

type Page = (visit: Visit) => Promise<View | Response>;

async function serve(context: HttpContext, of: Console, page: Page): Promise<Response> {
  const { door } = of;
  const visit = new Visit(context, sessionOf(context, door));
  const show = (links: readonly Link[], view: View, status?: number): Response => {
    const response = respond(
      context,
      visit,
      <Shell of={of} links={links} view={view} notice={notice} />,
      status,
    );
    // Chromium holds a form's redirects to `form-action` too, and a client's may go anywhere.
    if (view.leavesSite)
      response.headers.set(
        "Content-Security-Policy",
        CONTENT_SECURITY_POLICY.replace(" form-action 'self';", ""),
      );
    return response;
  };
  const isPost = context.req.method === "POST";
  const notice = isPost ? undefined : await takeNotice(context, door, formToken(visit));
  let typed: URLSearchParams | undefined;
  try {
    typed = isPost ? await readForm(context) : undefined;
    if (!visit.session)
      return respond(
        context,
        visit,
        door.signInPage({ hasEnded: isPost, unsent: typed }),
        isPost ? 401 : 200,
      );
    const next = typed && (await submit(context, visit, of, typed));
    if (next) return context.redirect(next, 303);
    const [links, view] = await Promise.all([of.links(visit), page(visit)]);
    return view instanceof Response
      ? context.newResponse(view.body, view)
      : show(links, view, visit.submission?.problem?.status);
  } catch (error) {
    const problem = problemFor(context, error);
    if (problem.status === 401 && !visit.submission?.secrets) {
      forgetSession(context, door);
      return respond(context, visit, door.signInPage({ hasEnded: true, notice, unsent: typed }), 401);
    }
    // Still in the shell, so that a secret just issued is shown even if its page cannot be.
    const links = await of.links(visit).catch(() => []);
    const content = <Trouble problem={problem} home={{ href: of.root, label: "Back to the overview" }} />;
    return show(links, { title: "Not available", content }, problem.status);
  }
}

/** The browser forgets its session whatever the server says of it, which may be that it has ended or is suspended. */
async function leave(context: HttpContext, { door }: Console): Promise<Response> {
  const visit = new Visit(context, sessionOf(context, door));
  await readForm(context);
  if (visit.session)
    await door.signOut(visit, visit.session.secret).catch((error) => problemFor(context, error));
  forgetSession(context, door);
  return context.redirect(door.signInPath, 303);
}

export function mountConsole(app: Hono<HttpEnvironment>, of: Console): void {
  app.post(`${of.root}/sign-out`, (context) => leave(context, of));
  for (const [path, page] of Object.entries(of.pages))
    app.on(["GET", "POST"], of.root + path, (context) => serve(context, of, page));
  app.get(`${of.root}/*`, (context) => serve(context, of, () => Promise.reject(noSuchPage())));
}
