import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { operator } from "../../identity/access.ts";
import { participantId } from "../../identity/participants/schemas.ts";
import { findProfile, profile } from "./profile.ts";

export const getParticipant = query({
  id: "getParticipant",
  method: "GET",
  path: "/api/v1/platform/participants/{id}",
  tag: "Moderation",
  summary: "Read a participant",
  description: "With its invitation, keys and balance.",
  access: operator("participants:read"),
  input: z.strictObject({ id: participantId }),
  example: { id: exampleId("participant") },
  output: profile,
  versioned: true,
  run: (context, { id }) => findProfile(context, id),
});
