import { z } from "zod";
import { query } from "../../../core/operation.ts";
import { participant } from "../../../identity/access.ts";
import { consentSchema, consentView, readConsent } from "./consent.ts";

export const getNotificationEmail = query({
  id: "getNotificationEmail",
  method: "GET",
  path: "/api/v1/my/notification-email",
  tag: "Notifications",
  summary: "See whether notifications are e-mailed",
  description: "The address is the one on the invitation, and cannot be changed.",
  access: participant("contact_requests:read"),
  input: z.strictObject({}),
  example: {},
  output: consentSchema,
  run: async ({ db, config, caller }) => consentView(config, await readConsent(db, caller.principalId)),
});
