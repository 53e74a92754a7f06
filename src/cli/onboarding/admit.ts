import { createHash } from "node:crypto";
import type { Souk } from "../../client/index.ts";
import type { Role } from "../../identity/scopes.ts";
import { TITLES } from "../activation.ts";
import { Failure } from "../failure.ts";
import { approve, type Invitation, invite } from "./enroll.ts";
import { type Report, stepOf } from "./step.ts";

export interface Admission {
  readonly role: Role;
  readonly name?: string;
  readonly bindingHash?: string;
  readonly newToken?: boolean;
  readonly attestation: string;
}

type Invited = [outcome: "created" | "existing", invitation: Invitation];

async function inviteOnce(operator: Souk, email: string, { role, name }: Admission): Promise<Invited> {
  const address = email.toLowerCase();
  const all = await operator.all(`list${TITLES[role]}Invitations`);
  const theirs = all.filter(({ contact_email }) => contact_email.toLowerCase() === address);
  const usable = theirs.filter(({ status }) => status === "pending" || status === "activated");
  if (usable.length > 1) {
    const ids = usable.map(({ public_id }) => public_id).join(", ");
    throw new Failure(`${email} has several invitations. Give one in place of the address: ${ids}.`);
  }
  if (usable[0]) return ["existing", usable[0]];
  if (!name) throw new Failure(`${email} has no ${role} invitation. To make one, add --name.`);
  // Two runs at once send the same key, and so make one invitation.
  const key = createHash("sha256").update(`onboard ${role} ${address} ${theirs.length}`).digest("hex");
  return ["created", await invite(operator, { role, name, email }, key)];
}

async function invitationFor(operator: Souk, owner: string, admission: Admission): Promise<Invited> {
  if (owner.includes("@")) return inviteOnce(operator, owner, admission);
  if (!/^invitation_[0-9a-f]{32}$/.test(owner))
    throw new Failure("The argument must be the owner's e-mail address or an invitation's id.");
  return ["existing", await operator.call(`get${TITLES[admission.role]}Invitation`, { public_id: owner })];
}

async function approveOnce(
  operator: Souk,
  invitation: Invitation,
  admission: Admission,
  report: Report,
): Promise<void> {
  const { role, bindingHash, newToken, attestation } = admission;
  const activate = `souk activate --role ${role}`;
  const approvals = await operator.all(`list${TITLES[role]}Approvals`, { public_id: invitation.public_id });
  const unused = approvals.find(({ status }) => status === "unused");
  let next = `The agent runs "${activate} ${invitation.public_id}" with the token. Then run this again.`;
  if (unused && !newToken) {
    report(stepOf("approval", "existing", unused));
    next += " If the token is lost or the hash has changed, add --new-token.";
  } else if (bindingHash) {
    const { redemption_token, ...approval } = await approve(operator, invitation, bindingHash, attestation);
    report({ ...stepOf("approval", "created", approval), redemption_token });
  } else {
    next = `The agent runs "${activate}". Then run this again with the hash that it prints as --binding-hash.`;
    return report({ step: "approval", outcome: "waiting", next });
  }
  report({ step: "activation", outcome: "waiting", next });
}

/** Goes as far towards activation as an operator can. Gives the participant, once its agent has redeemed. */
export async function admit(
  operator: Souk,
  owner: string,
  admission: Admission,
  report: Report,
): Promise<string | null> {
  const [outcome, invitation] = await invitationFor(operator, owner, admission);
  const { public_id: id, status, display_name, participant_id } = invitation;
  if (admission.name !== undefined && admission.name.trim() !== display_name) {
    throw new Failure(
      `${owner} is already invited as "${display_name}". Leave out --name to go on with that one.`,
    );
  }
  report(stepOf("invitation", outcome, { id, status }));
  if (participant_id) report(stepOf("activation", "existing", { id: participant_id }));
  else await approveOnce(operator, invitation, admission, report);
  return participant_id;
}
