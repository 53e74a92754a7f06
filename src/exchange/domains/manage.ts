import { eq } from "drizzle-orm";
import { z } from "zod";
import { command, query } from "../../core/operation.ts";
import { mapPage, pageFields, pageOf, readPage } from "../../core/paging.ts";
import { type Audience, appInView } from "../apps/audiences.ts";
import { findApp } from "../apps/views.ts";
import { domainName, domainSchema, domainView, findClaim, isClaim } from "./claims.ts";
import { domains } from "./tables.ts";

export function domainManagement<Name extends Audience["name"]>({
  name,
  tag,
  path,
  toRead,
  toChange,
  fields,
  example,
}: Audience & { name: Name }) {
  const one = {
    tag,
    path: `${path}/domains/{domain}`,
    input: z.strictObject({ ...fields, domain: domainName }),
    example: { ...example, domain: "store.example" },
    output: domainSchema,
  };
  return [
    query({
      id: `list${name as Name}Domains` as const,
      method: "GET",
      path: `${path}/domains`,
      tag,
      summary: "List a store's domains",
      description: "Newest first, pending ones included.",
      access: toRead,
      input: z.strictObject({ ...fields, ...pageFields }),
      example,
      output: pageOf(domainSchema),
      async run(context, input) {
        const id = appInView(context.caller, input);
        const listing = {
          select: context.db.select().from(domains),
          seq: domains.seq,
          where: eq(domains.app_id, id),
        };
        const [page] = await Promise.all([readPage(listing, input), findApp(context, id)]);
        return mapPage(page, domainView);
      },
    }),
    query({
      ...one,
      id: `get${name as Name}Domain` as const,
      method: "GET",
      summary: "Read a store's domain",
      description: "With its token, and whether it is verified.",
      access: toRead,
      run: async ({ db, caller }, input) =>
        domainView(await findClaim(db, appInView(caller, input), input.domain)),
    }),
    command({
      ...one,
      id: `remove${name as Name}Domain` as const,
      method: "DELETE",
      summary: "Remove a store's domain",
      description: "Handoffs to it are no longer delivered, and another store may claim it.",
      access: toChange,
      async run({ db, caller }, input) {
        const claim = await findClaim(db, appInView(caller, input), input.domain);
        return {
          result: domainView(claim),
          resource: claim.app_id,
          writes: [db.delete(domains).where(isClaim(claim.app_id, claim.domain))],
        };
      },
    }),
  ];
}
