import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Write } from "../../core/database/batch.ts";
import { guard, guardOneChanged } from "../../core/database/batch.ts";
import { equalsIfGiven } from "../../core/database/sql.ts";
import { prose } from "../../core/fields.ts";
import { exampleId, newId } from "../../core/ids.ts";
import type { CommandContext, Outcome } from "../../core/operation.ts";
import { command, query } from "../../core/operation.ts";
import { pageFields, pageOf } from "../../core/paging.ts";
import { lackOf } from "../../core/pipeline/authorize.ts";
import { found } from "../../core/problems/problem.ts";
import { operator } from "../../identity/access.ts";
import { enroll } from "../../identity/participants/enroll.ts";
import { invitations } from "../../identity/participants/tables.ts";
import { enqueue } from "../../outbox/enqueue.ts";
import { claim } from "../../owners/ownership.ts";
import { newGrant } from "../credits/grant.ts";
import { readGrantLimits } from "../credits/limits.ts";
import { GRANT_LIMIT_EXCEEDED } from "../credits/problems.ts";
import { ALREADY_DECIDED, checkUndecided, reviewStatus } from "../credits/review.ts";
import type { Application } from "./find.ts";
import { applicationId, applicationSchema, readApplication, readApplications } from "./find.ts";
import { APPLICATION_EMAIL } from "./handler.ts";
import { applications } from "./tables.ts";

const PATH = "/api/v1/platform/seller-applications";

const decision = {
  method: "POST",
  tag: "Applications",
  access: operator("invitations:approve"),
  output: applicationSchema,
} as const;

function decided(
  { db, now, config }: CommandContext,
  application: Application,
  verdict: Partial<Application>,
  writes: Write[],
): Outcome<Application> {
  checkUndecided(application);
  const { id, owner_id } = application;
  const changes = { ...verdict, decided_at: now };
  const mails = config.emailFrom
    ? [enqueue(db, now, { kind: APPLICATION_EMAIL, subject_id: id, partition_key: owner_id })]
    : [];
  return {
    result: { ...application, ...changes },
    resource: id,
    concerns: verdict.participant_id,
    dispatch: mails.map((mail) => mail.id),
    writes: [
      db
        .update(applications)
        .set(changes)
        .where(and(eq(applications.id, id), eq(applications.status, "pending"))),
      guardOneChanged(),
      ...writes,
      ...mails.map(({ write }) => write),
    ],
  };
}

export const listApplications = query({
  id: "listApplications",
  method: "GET",
  path: PATH,
  tag: "Applications",
  summary: "List applications to sell",
  description: "Newest first. People apply at /sell.",
  access: operator("invitations:read"),
  input: z.strictObject({ status: reviewStatus.optional(), ...pageFields }),
  example: { status: "pending" },
  output: pageOf(applicationSchema),
  run: ({ db }, input) => readApplications(db, equalsIfGiven(applications.status, input.status), input),
});

export const approveApplication = command({
  ...decision,
  id: "approveApplication",
  path: `${PATH}/{id}/approve`,
  summary: "Approve an application to sell",
  description:
    "Makes the seller, owned by the applicant, who is told by e-mail and then connects an assistant.",
  input: z.strictObject({
    id: applicationId,
    credits: z
      .int()
      .min(0)
      .default(0)
      .meta({ description: "A first grant, which also takes credits:grant:promotional" }),
  }),
  example: { id: exampleId("application"), credits: 100 },
  problems: [ALREADY_DECIDED, GRANT_LIMIT_EXCEEDED],
  async run(context, { id, credits: amount }) {
    const { db, now, config, caller } = context;
    const lack = amount > 0 && lackOf(operator("credits:grant:promotional"), caller, config);
    if (lack) throw lack;
    const [asked, limits] = await Promise.all([readApplication(db, id), readGrantLimits(context, amount)]);
    const application = found(asked);
    const { display_name, email, owner_id } = application;
    const { participant: seller, writes: enrolment } = enroll(db, now, "seller", display_name);
    const participant_id = seller.id;
    // Grants and notifications know a seller by its invitation.
    const invitation = {
      public_id: newId("invitation"),
      role: seller.role,
      display_name,
      contact_email: email,
      participant_id,
      created_at: now,
      expires_at: now,
    };
    const gift = {
      participant_id,
      invitation_public_id: invitation.public_id,
      amount,
      grant_reference: id,
      reason: "With the approval of the application.",
    };
    return decided(context, application, { status: "approved", participant_id }, [
      ...enrolment,
      db.insert(invitations).values(invitation),
      ...claim(db, participant_id, owner_id),
      ...(amount > 0
        ? [guard(caller.stillHolds("credits:grant:promotional")), ...newGrant(context, gift, limits).writes]
        : []),
    ]);
  },
});

export const declineApplication = command({
  ...decision,
  id: "declineApplication",
  path: `${PATH}/{id}/decline`,
  summary: "Decline an application to sell",
  description: "The applicant is told the reason, and may apply again.",
  input: z.strictObject({ id: applicationId, reason: prose(1000) }),
  example: { id: exampleId("application"), reason: "This market is for watches only." },
  problems: [ALREADY_DECIDED],
  run: async (context, { id, reason }) =>
    decided(
      context,
      found(await readApplication(context.db, id)),
      { status: "declined", decline_reason: reason },
      [],
    ),
});
