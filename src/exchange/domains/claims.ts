import { and, eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { guard, type Write } from "../../core/database/batch.ts";
import type { Reader } from "../../core/database/reader.ts";
import { among } from "../../core/database/sql.ts";
import { instant } from "../../core/fields.ts";
import { newId } from "../../core/ids.ts";
import type { CommandContext, Outcome } from "../../core/operation.ts";
import { isPublicHost } from "../../core/outbound.ts";
import { found, invalid, Problem } from "../../core/problems/problem.ts";
import { findStore } from "../apps/views.ts";
import { withParents } from "./owner.ts";
import { DOMAIN_TAKEN } from "./problems.ts";
import { domains } from "./tables.ts";

const MAX_DOMAINS = 100;

export type Claim = Omit<typeof domains.$inferSelect, "seq">;

/** Arrives in `run` as a URL's hostname would be: lowercase, and in ASCII. */
export const domainName = z
  .string()
  .trim()
  .max(253)
  .transform((text) =>
    /[/:@?#\\]/.test(text) ? text : (URL.parse(`https://${text}`)?.hostname.replace(/\.$/, "") ?? text),
  )
  .meta({ description: "It covers its subdomains", example: "store.example" });

export const domainSchema = z
  .object({
    domain: z.string(),
    status: z.enum(["pending", "verified"]),
    token: z.string().meta({ description: "Serve this text at `verification_url`" }),
    verification_url: z.string(),
    verified_at: instant.nullable(),
    created_at: instant,
  })
  .meta({ id: "Domain" });

export type DomainView = z.infer<typeof domainSchema>;

export function domainView(claim: Claim): DomainView {
  const verification_url = `https://${claim.domain}/.well-known/aix-verification.txt`;
  return { ...claim, verification_url, status: claim.verified_at ? "verified" : "pending" };
}

export function isClaim(appId: string, domain: string): SQL | undefined {
  return and(eq(domains.app_id, appId), eq(domains.domain, domain));
}

export async function findClaim(db: Reader, appId: string, domain: string): Promise<Claim> {
  return found(await db.select().from(domains).where(isClaim(appId, domain)).get());
}

/** The store's claim to a domain: the one that it has, or else a new one. */
export async function claimFor(context: CommandContext, appId: string, domain: string): Promise<Claim> {
  const { db, now, config } = context;
  const isName = /^[a-z0-9.-]+$/.test(domain) && isPublicHost(domain);
  if (!isName && !(config.isLocal && domain === "localhost")) {
    throw invalid({
      path: "domain",
      message: "Must be a host name such as store.example: not a URL, an address or a public suffix",
    });
  }
  const [held] = await Promise.all([
    db.select().from(domains).where(eq(domains.app_id, appId)),
    findStore(context, appId),
  ]);
  const existing = held.find((claim) => claim.domain === domain);
  if (!existing && held.length >= MAX_DOMAINS)
    throw invalid({ path: "domain", message: `A store may have ${MAX_DOMAINS} domains` });
  return (
    existing ?? {
      app_id: appId,
      domain,
      token: newId("aixverify"),
      verified_at: null,
      attestation: null,
      created_at: now,
    }
  );
}

/** A verified domain covers its subdomains, so nobody else may hold it, a name above it or a name below it. */
function guardSoleOwner({ app_id, domain }: Claim): Write {
  const overlaps = sql`(${among(domains.domain, withParents(domain))} or substr(${domains.domain}, -length(${domain}) - 1) = ${`.${domain}`})`;
  const other = sql`select 1 from ${domains} where ${domains.verified_at} is not null and ${domains.app_id} <> ${app_id} and ${overlaps}`;
  return guard(sql`not exists (${other})`, new Problem(DOMAIN_TAKEN));
}

export function saveClaim({ db }: CommandContext, claim: Claim): Outcome<DomainView> {
  const { verified_at, attestation, token, app_id, domain } = claim;
  const insert = db.insert(domains).values(claim);
  const target = [domains.app_id, domains.domain];
  return {
    result: domainView(claim),
    resource: app_id,
    reason: attestation ?? undefined,
    writes: [
      guardSoleOwner(claim),
      verified_at
        ? insert.onConflictDoUpdate({ target, set: { verified_at, attestation } })
        : insert.onConflictDoNothing({ target }),
      guard(sql`(select ${domains.token} from ${domains} where ${isClaim(app_id, domain)}) = ${token}`),
    ],
  };
}
