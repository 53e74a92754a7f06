import type { OutboxHandler } from "../../outbox/handler.ts";
import { letter } from "../../outbox/letter.ts";
import { EMAIL_RETRY_DELAYS_MS, sendLetter } from "../../outbox/send-letter.ts";
import { participantPath } from "../../owners/paths.ts";
import { readApplication } from "./find.ts";

export const APPLICATION_EMAIL = "application_email";

export const applicationHandler: OutboxHandler = {
  kind: APPLICATION_EMAIL,
  retryDelaysMs: EMAIL_RETRY_DELAYS_MS,
  async send(context, { subject_id }) {
    const application = await readApplication(context.db, subject_id);
    if (!application) return { outcome: "cancelled", error: "account_erased" };
    const { origin } = context.config;
    const { email, participant_id, decline_reason } = application;
    const mail = participant_id
      ? letter(
          "You can now sell on Souk",
          `Your application to sell on ${origin} was approved. Connect your assistant here:`,
          { link: origin + participantPath(participant_id) },
        )
      : letter(
          "Your application to sell on Souk",
          `The operator of ${origin} declined your application, and wrote:`,
          String(decline_reason),
        );
    return sendLetter(context, email, mail);
  },
};
