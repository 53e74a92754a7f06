import { refusalOf } from "./limits.ts";
import type { Reading } from "./reading.ts";

const MAX_IMAGES = 12;
const IS_WHOLE = /^https:\/\//i;

/** An address that the server would refuse costs only itself. */
export function keepUsable(urls: readonly string[]): Reading<string[]> {
  const usable = urls.filter((url) => IS_WHOLE.test(url) && !refusalOf("images", [url]));
  if (usable.length === 0) return { unreadable: "holds no https address" };
  const value = usable.slice(0, MAX_IMAGES);
  if (value.length === urls.length) return { value };
  const rule =
    usable.length > MAX_IMAGES ? `an offer has at most ${MAX_IMAGES}` : "only https addresses are kept";
  return { value, shortened: `was cut from ${urls.length} images to ${value.length}: ${rule}` };
}
