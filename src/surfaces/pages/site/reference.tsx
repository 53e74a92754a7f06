import type { JSX } from "hono/jsx/jsx-runtime";
import { version } from "swagger-ui-dist/package.json";
import viewerStyles from "swagger-ui-dist/swagger-ui.css";
import viewerScript from "swagger-ui-dist/swagger-ui-bundle.js";
import { asset } from "../assets.ts";
import { Layout } from "../kit/layout.tsx";
import { CONTENT_SECURITY_POLICY } from "../respond.tsx";
import startScript from "./reference.browser.js";

// Named by the package's version, so that no start of the Worker hashes two megabytes.
const VIEWER_STYLES = asset("swagger-ui.css", "text/css", viewerStyles, version);
const VIEWER_SCRIPT = asset("swagger-ui.js", "text/javascript", viewerScript, version);
const START_SCRIPT = asset("reference.js", "text/javascript", startScript);

export const REFERENCE_ASSETS = [VIEWER_STYLES, VIEWER_SCRIPT, START_SCRIPT];

/** The viewer calls this API, and its stylesheet holds its icons. */
export const REFERENCE_POLICY = `${CONTENT_SECURITY_POLICY.replace("https:", "data:")}; connect-src 'self'`;

export function referencePage(): JSX.Element {
  const head = (
    <>
      <link rel="stylesheet" href={VIEWER_STYLES.path} />
      <script src={VIEWER_SCRIPT.path} defer />
      <script src={START_SCRIPT.path} defer />
    </>
  );
  return (
    <Layout title="API reference" head={head}>
      <div id="reference" class="reference">
        <p class="empty">
          <span>
            The API reference is drawn by script from <a href="/openapi.json">openapi.json</a>.
          </span>
        </p>
      </div>
    </Layout>
  );
}
