import { confirmNotificationEmail } from "./email/confirm.ts";
import { disableNotificationEmail } from "./email/disable.ts";
import { getNotificationEmail } from "./email/get.ts";
import { requestEmailVerification } from "./email/request-verification.ts";
import { getNotificationKeys } from "./get-keys.ts";
import { listNotifications } from "./list.ts";
import { getNotification } from "./resolve.ts";

export const attentionOperations = [
  getNotificationKeys,
  listNotifications,
  getNotification,
  getNotificationEmail,
  requestEmailVerification,
  confirmNotificationEmail,
  disableNotificationEmail,
];
