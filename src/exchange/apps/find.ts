import { eq, type SQLWrapper } from "drizzle-orm";
import type { Reader } from "../../core/database/reader.ts";
import { type Principal, principals } from "../../identity/tables.ts";
import { type App, apps, type Member, members } from "./tables.ts";

export interface Party {
  readonly member: Member;
  readonly app: App;
  readonly principal: Principal;
}

export function readParty(db: Reader, memberId: string | SQLWrapper): Promise<Party | undefined> {
  return db
    .select({ member: members, app: apps, principal: principals })
    .from(members)
    .innerJoin(apps, eq(apps.id, members.app_id))
    .innerJoin(principals, eq(principals.id, apps.id))
    .where(eq(members.id, memberId))
    .get();
}
