import { z } from "zod";
import { id } from "../../core/fields.ts";
import { ownerGrantFields } from "../keys/owner-grants.ts";
import { delegations } from "./tables.ts";

export const delegationSchema = z
  .object({ id: id("delegation", "The delegation's id"), scopes: z.array(z.string()), ...ownerGrantFields })
  .meta({ id: "Delegation", description: "Scopes that an owner added to one key" });

export const DELEGATIONS = { name: "Delegation", table: delegations, schema: delegationSchema } as const;
