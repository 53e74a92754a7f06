import type { JSX } from "hono/jsx/jsx-runtime";
import { Copyable } from "../../kit/parts.tsx";
import type { Output } from "../../visit.ts";
import { useVisit } from "../../visit.ts";

/** The same for a first key and a later one. `npx souk` is never offered: outside a clone it is somebody else's package. */
export function AgentSteps({ invitation }: { invitation: Output<"getSellerInvitation"> }): JSX.Element {
  const { role, public_id, participant_id } = invitation;
  const { origin } = useVisit().config;
  const request = `Get a ${participant_id ? "new " : ""}key as a ${role} at ${origin}. Follow “Activating a ${role}'s AI” in ${origin}/protocol.md, for ${public_id}. Send me the client_binding_hash, and I will send you the token.`;
  // A name of its own, so that `--replace` cannot cost another participant its saved key.
  const name = `${role}-${public_id.slice(-8)}`;
  const command = `SOUK_URL=${origin} node src/cli/souk.js activate --role ${role} --as ${name}${participant_id ? " --replace" : ""}`;
  return (
    <>
      <p>Give this to the agent. It needs nothing installed.</p>
      <Copyable text={request} label="the request" />
      <p>Or, in a folder that holds Souk's code, this prints the hash to send you:</p>
      <Copyable text={command} label="the first command" />
      <p>And this asks for the token that you hand back:</p>
      <Copyable text={`${command} ${public_id}`} label="the second command" />
      {participant_id && (
        <p class="hint">If its key is already saved under another name, put that after --as.</p>
      )}
    </>
  );
}
