import { type Command, createCommand } from "commander";
import { ProblemError } from "../../client/errors.ts";
import { enrollPassport, mintKey } from "../../client/passport.ts";
import { clientFor } from "../client.ts";
import { type ConnectOptions, serverOrigin, withConnectOptions } from "../connect.ts";
import { Failure } from "../failure.ts";
import { checkName, Identities } from "../identities.ts";
import { examples, print, printJson, progress } from "../output.ts";

const DEFAULT_NAME = "passport";

async function makePassport(flags: ConnectOptions): Promise<void> {
  const origin = serverOrigin(flags);
  const identities = new Identities(flags.data);
  const wanted = checkName(flags.as ?? DEFAULT_NAME);
  if (identities.names().includes(wanted))
    throw new Failure(`The identity "${wanted}" exists. Choose another name with --as.`);

  const souk = clientFor(origin);
  const passport = await enrollPassport(souk).catch((error: unknown) => {
    if (error instanceof ProblemError && error.code === "enrollment_closed")
      progress(`Enrollment at ${origin} is closed. An invited buyer runs "souk activate --role buyer".`);
    throw error;
  });
  const { api_key, participant_id, expires_at } = await mintKey(souk, passport);
  const name = identities.add(wanted, { origin, api_key, participant_id, expires_at, passport });
  const file = identities.path(name);
  if (flags.json) printJson({ origin, name, file, id: passport.id, participant_id });
  else print(`Enrolled as a buyer: use --as ${name}. The private key is in ${file} and cannot be recovered.`);
}

export function passportCommand(): Command {
  return withConnectOptions(createCommand("passport"), `the name to keep it under (default: ${DEFAULT_NAME})`)
    .description("become a buyer with no invitation, where enrollment is open")
    .addHelpText("after", examples("souk passport", "SOUK_URL=https://market.example souk passport --as me"))
    .action(makePassport);
}
