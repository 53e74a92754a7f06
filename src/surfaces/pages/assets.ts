import type { Hono } from "hono";
import script from "../../../public/souk.browser.js";
import styles from "../../../public/souk.css";
import icon from "../../../public/souk.svg";
import { sha256Hex } from "../../core/hashes.ts";
import { limitRate } from "../../core/pipeline/rate-limit.ts";
import type { HttpEnvironment } from "../http/environment.ts";
import { callerOf } from "../http/request.ts";

export interface Asset {
  readonly path: string;
  readonly mediaType: string;
  readonly text: string;
}

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** `version` is part of the path, so a browser may keep the file for good. */
export function asset(
  name: string,
  mediaType: string,
  text: string,
  version = sha256Hex(text).slice(0, 12),
): Asset {
  return { path: `/assets/${version}/${name}`, mediaType: `${mediaType}; charset=utf-8`, text };
}

export const STYLES = asset("souk.css", "text/css", styles);
export const SCRIPT = asset("souk.js", "text/javascript", script);
export const ICON = asset("souk.svg", "image/svg+xml", icon);

export function mountAssets(app: Hono<HttpEnvironment>, assets: readonly Asset[]): void {
  for (const { path, mediaType, text } of assets) {
    app.get(path, async (context) => {
      await limitRate(context.env, 1200, `assets ${callerOf(context).address}`);
      return context.body(text, 200, {
        "Content-Type": mediaType,
        "Cache-Control": `public, max-age=${YEAR_SECONDS}, immutable`,
      });
    });
  }
}
