import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";

/** The link in the latest e-mail to an address. E-mail leaves after the answer, so this waits for one that is new. */
export function nextLinkTo({ data }, address) {
  return vi.waitFor(
    () => {
      const paths = readdirSync(join(data, "mail"))
        .map((name) => join(data, "mail", name))
        .filter((path) => path.endsWith(".json"));
      const path = paths.sort().findLast((each) => JSON.parse(readFileSync(each, "utf8")).to === address);
      const [link] = /^http\S+token=\w+$/m.exec(JSON.parse(readFileSync(path, "utf8")).text);
      rmSync(path);
      return link;
    },
    { timeout: 30_000 },
  );
}
