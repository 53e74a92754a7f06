import { z } from "zod";
import { command } from "../../../core/operation.ts";
import { participantWriting } from "../../../identity/access.ts";
import { consentSchema, consentView, decideConsent } from "./consent.ts";

export const disableNotificationEmail = command({
  id: "disableNotificationEmail",
  method: "POST",
  path: "/api/v1/my/notification-email/disable",
  tag: "Notifications",
  summary: "Stop notification e-mail",
  description:
    "Also stops what is queued, and ends any confirmation link. No key or grant changes. A new verification turns it back on.",
  access: participantWriting("contact_requests:read"),
  input: z.strictObject({}),
  example: {},
  output: consentSchema,
  readBack: "/api/v1/my/notification-email",
  run: async ({ db, now, config, caller }) => ({
    result: consentView(config, "disabled"),
    resource: caller.principalId,
    writes: decideConsent(db, now, caller.principalId, "disabled"),
  }),
});
