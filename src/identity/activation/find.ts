import { and, eq } from "drizzle-orm";
import type { Reader } from "../../core/database/reader.ts";
import { found } from "../../core/problems/problem.ts";
import { type Invitation, invitations } from "../participants/tables.ts";
import type { Role } from "../scopes.ts";

export async function findInvitation(db: Reader, role: Role, publicId: string): Promise<Invitation> {
  const where = and(eq(invitations.public_id, publicId), eq(invitations.role, role));
  return found(await db.select().from(invitations).where(where).get());
}
