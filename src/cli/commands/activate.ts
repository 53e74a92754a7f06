import { rmSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { type Command, createCommand, Option } from "commander";
import { ROLES, type Role } from "../../identity/scopes.ts";
import { type ActivationContext, bindingHash, newClientSecret, redeem } from "../activation.ts";
import { clientFor } from "../client.ts";
import { type ConnectOptions, serverOrigin, withConnectOptions } from "../connect.ts";
import { Failure } from "../failure.ts";
import { checkName, Identities, type Identity } from "../identities.ts";
import { examples, print, printJson, progress } from "../output.ts";
import { createPrivate, readText } from "../private-files.ts";

interface Flags extends ConnectOptions {
  readonly role: Role;
  readonly replace?: boolean;
}

interface Attempt {
  readonly origin: string;
  readonly name: string;
  /** Named for the origin too, so that a client secret goes only to the server that it was made for. */
  readonly secretPath: string;
}

/** Run again, it prints the same hash, which the operator may have approved already. */
function begin({ origin, name, secretPath }: Attempt, flags: Flags): void {
  createPrivate(secretPath, newClientSecret());
  const client_binding_hash = bindingHash(String(readText(secretPath)));
  if (flags.json) printJson({ origin, name, client_binding_hash });
  else print(client_binding_hash);
  progress(`Give this client_binding_hash to the operator of ${origin}.`);
  progress("Then run this command again with the invitation's id, and give it the redemption token.");
}

async function promptForToken(): Promise<string> {
  const { default: password } = await import("@inquirer/password");
  return password({ message: "Redemption token:", mask: true }, { output: process.stderr }).catch(() => "");
}

async function readToken(): Promise<string> {
  const token = (process.stdin.isTTY ? await promptForToken() : await text(process.stdin)).trim();
  if (/^[\w-]+$/.test(token)) return token;
  throw new Failure("Give the redemption token, and nothing else, on standard input.");
}

function inspect(context: ActivationContext, origin: string): void {
  for (const [term, value] of Object.entries(context)) progress(`${term}: ${[value].flat().join(", ")}`);
  if (context.origin === origin) return;
  throw new Failure(
    `The server at ${origin} says that it is ${context.origin}, so nothing was redeemed. Confirm the origin with your owner, and begin again with SOUK_URL set to it.`,
  );
}

/** The server cannot show the key again, so it is printed if it cannot be kept. */
function keep(identity: Identity, name: string, flags: Flags): string {
  const identities = new Identities(flags.data);
  try {
    if (!flags.replace) return identities.add(name, identity);
    identities.replace(name, identity);
    return name;
  } catch (error) {
    printJson(identity);
    throw new Failure(`The key could not be saved (${error}). Store it now from standard output.`);
  }
}

async function finish(
  invitation: string,
  { origin, name, secretPath }: Attempt,
  flags: Flags,
): Promise<void> {
  if (!/^invitation_[0-9a-f]{32}$/.test(invitation)) {
    throw new Failure(
      "The argument must be the invitation's id: invitation_ and 32 hex digits. The token goes on standard input.",
    );
  }
  const clientSecret = readText(secretPath);
  if (!clientSecret) {
    throw new Failure(
      `No activation of "${name}" at ${origin} has begun. Use the --as, --data and SOUK_URL of the first step, or begin with "souk activate".`,
    );
  }
  const approval = { role: flags.role, invitation, clientSecret, token: await readToken() };
  const { api_key, ...granted } = await redeem(clientFor(origin), approval, (context) =>
    inspect(context, origin),
  );
  const { participant_id, expires_at, self_renew_until } = granted;
  const saved = keep({ origin, api_key, participant_id, expires_at, self_renew_until }, name, flags);
  rmSync(secretPath, { force: true });
  const file = new Identities(flags.data).path(saved);
  if (flags.json) printJson({ origin, name: saved, file, ...granted });
  else print(`Activated "${saved}". Its key is in ${file} and lasts until ${expires_at}.`);
}

async function activate(invitation: string | undefined, flags: Flags): Promise<void> {
  const origin = serverOrigin(flags);
  const name = checkName(flags.as ?? flags.role);
  if (!flags.replace && new Identities(flags.data).names().includes(name)) {
    throw new Failure(
      `The identity "${name}" exists. Choose another name with --as, or give up its key with --replace.`,
    );
  }
  const secretPath = join(flags.data, "activations", `${name}@${encodeURIComponent(origin)}`);
  if (invitation === undefined) begin({ origin, name, secretPath }, flags);
  else await finish(invitation, { origin, name, secretPath }, flags);
}

export function activateCommand(): Command {
  return withConnectOptions(createCommand("activate"), "the name to keep the key under (default: the role)")
    .description("get a key for an invited agent, in two steps")
    .argument("[invitation]", "the invitation's id, for the second step")
    .addOption(new Option("--role <role>", "what the invitation is for").choices(ROLES).default("seller"))
    .option("--replace", "overwrite the identity's present key, as after a recovery")
    .addHelpText(
      "after",
      examples(
        "souk activate --as shop                           # prints the hash for the operator",
        "souk activate --as shop invitation_…              # asks for the redemption token",
        "souk activate --as shop invitation_… < token.txt  # or reads it",
        "souk activate --role buyer                        # give the role in both steps",
      ),
    )
    .action(activate);
}
