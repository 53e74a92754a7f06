import { z } from "zod";
import { query } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { agentKeyOr401, memberOf } from "../access.ts";
import { readParty } from "../apps/find.ts";
import { receiverSecretOf } from "../apps/terms.ts";
import { SIGNATURE_SCHEME } from "./signatures.ts";
import { acknowledgmentUrl } from "./urls.ts";

export const getReceiverConfig = query({
  id: "getReceiverConfig",
  method: "GET",
  path: "/api/aix/receiver/config",
  tag: "Exchange: stores",
  summary: "Read what my server needs to verify and acknowledge",
  description:
    "For your server only: never show the secret to a browser or a model. Test and live each have their own member id and secret.",
  access: agentKeyOr401("claim"),
  input: z.strictObject({}),
  example: {},
  output: z.object({
    member_id: z.string(),
    issuer: z.string().meta({ description: "Pin this" }),
    receiver_secret: z.string(),
    signature_scheme: z.literal(SIGNATURE_SCHEME),
    acknowledgment_url: z.string(),
  }),
  secrets: ["receiver_secret"],
  perMinute: 120,
  async run({ db, caller, config }) {
    const { member } = found(await readParty(db, memberOf(caller)));
    return {
      member_id: member.id,
      issuer: config.origin,
      receiver_secret: receiverSecretOf(config, member),
      signature_scheme: SIGNATURE_SCHEME as typeof SIGNATURE_SCHEME,
      acknowledgment_url: acknowledgmentUrl(config),
    };
  },
});
