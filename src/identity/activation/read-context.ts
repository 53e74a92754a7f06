import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { activation } from "../access.ts";
import type { Role } from "../scopes.ts";
import { activationContext, findHandshake } from "./handshake.ts";
import { clientSecret, hex256, invitationId, titled } from "./schemas.ts";

export const readActivationContext = <R extends Role>(role: R) =>
  query({
    id: `read${titled(role)}ActivationContext` as const,
    method: "POST",
    path: `/api/v1/activation/${role}-invitations/{public_id}/context`,
    tag: "Activation",
    summary: `Inspect the terms of a ${role} activation`,
    description: "Changes nothing. It is a POST so that the client secret stays out of the URL.",
    access: activation,
    input: z.strictObject({ public_id: invitationId, client_secret: clientSecret }),
    example: { public_id: exampleId("invitation"), client_secret: "0".repeat(64) },
    output: z.object({ context: activationContext, context_hash: hex256 }),
    perMinute: 60,
    run: (context, input) => findHandshake(context, role, input),
  });
