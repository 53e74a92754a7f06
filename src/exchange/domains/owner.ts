import { type SQL, sql } from "drizzle-orm";
import { among } from "../../core/database/sql.ts";
import { domains } from "./tables.ts";

/** `a.shop.example` and every name above it. */
export function withParents(hostname: string): string[] {
  const labels = hostname.replace(/\.$/, "").split(".");
  return labels.map((_, start) => labels.slice(start).join("."));
}

/** The id of the app whose verified domain covers a host, or null. */
export function ownerOf(hostname: string): SQL<string | null> {
  return sql`(
    select ${domains.app_id} from ${domains}
    where ${among(domains.domain, withParents(hostname))} and ${domains.verified_at} is not null
    order by length(${domains.domain}) desc limit 1)`;
}
