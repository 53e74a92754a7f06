import type { Hono, MiddlewareHandler } from "hono";
import { accepts } from "hono/accepts";
import type { JSX } from "hono/jsx/jsx-runtime";
import { limitRate } from "../../../core/pipeline/rate-limit.ts";
import type { Problem } from "../../../core/problems/problem.ts";
import { CONSENT_PAGE_PATH } from "../../../market/attention/email/links.ts";
import { getProblemPage } from "../../discovery/problem-page.ts";
import { getHome } from "../../discovery/prose.ts";
import type { HttpContext, HttpEnvironment } from "../../http/environment.ts";
import { callerOf } from "../../http/request.ts";
import { mountOperations } from "../../http/routes.ts";
import { mountAssets } from "../assets.ts";
import { Layout, Trouble } from "../kit/layout.tsx";
import { readForm } from "../read-form.ts";
import { noSuchPage, problemFor, respond } from "../respond.tsx";
import { Visit } from "../visit.ts";
import { browsePage } from "./browse/page.tsx";
import { confirmEmailPage, emailConsentPage } from "./email-consent.tsx";
import { homePage } from "./home.tsx";
import { offerPage } from "./offer.tsx";
import { problemPage } from "./problem.tsx";
import { REFERENCE_ASSETS, REFERENCE_POLICY, referencePage } from "./reference.tsx";

/** A page that can explain a refusal itself calls `refused`, which sets the status. */
export type Page = (visit: Visit, refused: (error: unknown) => Problem) => Promise<JSX.Element> | JSX.Element;

/** A wrong path under these, or one that names a file, is a program's mistake, whatever it accepts. */
const FOR_PROGRAMS = /^\/(api|catalog|ucp|mcp|assets|\.well-known)(\/|$)|\.(json|xml|txt|md|js)$/;

async function serve(context: HttpContext, page: Page): Promise<Response> {
  const visit = new Visit(context);
  let status = 200;
  function refused(error: unknown): Problem {
    const problem = problemFor(context, error);
    status = problem.status;
    context.header("Retry-After", problem.members.retry_after?.toString());
    return problem;
  }
  try {
    await limitRate(context.env, 600, `pages ${callerOf(context).address}`);
    const content = await page(visit, refused);
    return respond(context, visit, content, status);
  } catch (error) {
    const trouble = (
      <Trouble problem={refused(error)} home={{ href: "/offers", label: "Browse the market" }} />
    );
    return respond(context, visit, <Layout title="Not available">{trouble}</Layout>, status);
  }
}

/** Whoever does not ask for HTML is passed on to the next route. */
function forBrowsers(page: Page): MiddlewareHandler<HttpEnvironment> {
  return async (context, next) => {
    context.header("Vary", "Accept");
    const supports = ["text/plain", "text/markdown", "application/json", "text/html"];
    const wanted = accepts(context, { header: "Accept", supports, default: "text/plain" });
    return wanted === "text/html" ? serve(context, page) : next();
  };
}

const missingPage = forBrowsers(() => {
  throw noSuchPage();
});

/** Mounted last, since it answers a browser at any path that is left. */
export function mountSite(app: Hono<HttpEnvironment>): void {
  mountAssets(app, REFERENCE_ASSETS);
  app.get("/", forBrowsers(homePage));
  app.get("/problems/:code", forBrowsers(problemPage));
  mountOperations(app, [getHome, getProblemPage]);
  app.get("/offers", (context) => serve(context, browsePage));
  app.get("/offers/:public_id", (context) => serve(context, offerPage));
  app.get(CONSENT_PAGE_PATH, (context) => serve(context, emailConsentPage));
  app.post(CONSENT_PAGE_PATH, (context) =>
    serve(context, async (visit, refused) => confirmEmailPage(visit, await readForm(context), refused)),
  );
  app.get("/docs", async (context) => {
    const response = await serve(context, referencePage);
    response.headers.set("Content-Security-Policy", REFERENCE_POLICY);
    return response;
  });
  app.get("*", (context, next) =>
    FOR_PROGRAMS.test(context.req.path) ? next() : missingPage(context, next),
  );
}
