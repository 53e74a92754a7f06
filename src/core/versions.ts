import { Problem } from "./problems/problem.ts";

export function entityTag(version: number): string {
  return `"${version}"`;
}

/** A weak tag is accepted because Cloudflare weakens the ETag of any answer that it compresses. */
export function matchesTag(header: string, tag: string): boolean {
  return header.split(",").some((listed) => [tag, `W/${tag}`, "*"].includes(listed.trim()));
}

export function checkVersion(ifMatch: string | undefined, current: number): void {
  if (ifMatch === undefined || matchesTag(ifMatch, entityTag(current))) return;
  throw new Problem("version_conflict", { etag: entityTag(current) });
}
