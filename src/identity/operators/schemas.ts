import { z } from "zod";
import { id, instant, label, version } from "../../core/fields.ts";
import type { NewPrincipal } from "../principals.ts";
import { EVERY_PERMISSION } from "../scopes.ts";

export const operatorId = id("operator", "An operator's id");

export const operatorName = label(120).meta({ example: "Support desk" });

export const permissionList = z
  .array(z.enum(EVERY_PERMISSION))
  .min(1)
  .transform((permissions) => [...new Set(permissions)]);

export const operatorStatus = z.enum(["active", "disabled"]);

export const operatorSchema = z
  .object({
    id: operatorId,
    name: z.string(),
    status: operatorStatus,
    permissions: z.array(z.string()),
    version,
    created_at: instant,
  })
  .meta({ id: "Operator" });

export function operatorView(row: NewPrincipal): z.infer<typeof operatorSchema> {
  return {
    ...row,
    status: row.status === "active" ? "active" : "disabled",
    permissions: row.permissions ?? [],
  };
}
