import { type Command, createCommand, InvalidArgumentError, Option } from "commander";
import { DELEGABLE_SCOPES, ROLES } from "../../identity/scopes.ts";
import { type ConnectOptions, connect, withConnectOptions } from "../connect.ts";
import { Failure } from "../failure.ts";
import { type Admission, admit } from "../onboarding/admit.ts";
import { equip, type Terms } from "../onboarding/equip.ts";
import type { Step } from "../onboarding/step.ts";
import { examples, print, printJson, printTable, progress } from "../output.ts";

interface Flags extends ConnectOptions, Omit<Admission, "attestation"> {
  readonly attestation?: string;
  readonly delegate?: true | Terms["scopes"];
  readonly maxPerOpening?: number;
  readonly maxTotal?: number;
  readonly credits?: number;
}

function parseCredits(text: string): number {
  if (/^[1-9]\d{0,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Credits are a whole number from 1, in digits only.");
}

/** Only the hash is taken, and a mistake here may be the secret itself, so it is never quoted. */
function checkBindingHash({ bindingHash }: Flags): void {
  if (bindingHash === undefined || /^[0-9a-f]{64}$/.test(bindingHash)) return;
  throw new Failure('--binding-hash takes the 64 lowercase hex digits that "souk activate" prints.');
}

function termsOf(flags: Flags): Terms {
  const { role, attestation = "", bindingHash, delegate, maxPerOpening, maxTotal, credits } = flags;
  if (!maxPerOpening !== !maxTotal)
    throw new Failure("A mandate needs both --max-per-opening and --max-total.");
  if (role === "buyer" && (delegate || maxTotal || credits))
    throw new Failure("A buyer pays nothing, so it takes no delegation, mandate or credits.");
  if ((bindingHash || delegate || maxTotal) && !attestation.trim())
    throw new Failure("Say with --attestation how and when the owner approved.");
  return {
    attestation,
    credits,
    scopes: delegate === true ? DELEGABLE_SCOPES.filter((scope) => scope !== "deals:write") : delegate,
    mandate:
      maxPerOpening && maxTotal
        ? { max_credits_per_opening: maxPerOpening, max_total_credits: maxTotal }
        : undefined,
  };
}

function printSteps(steps: readonly Step[]): void {
  if (steps.length === 0) return;
  printTable(
    ["step", "outcome", "id", "status"],
    steps.map(({ step, outcome, id, status }) => [step, outcome, id, status]),
  );
  for (const { redemption_token, next } of steps) {
    if (redemption_token) print(`Redemption token, shown once, to hand over privately: ${redemption_token}`);
    if (next) progress(next);
  }
}

async function onboard(owner: string, flags: Flags): Promise<void> {
  checkBindingHash(flags);
  const terms = termsOf(flags);
  const operator = await connect(flags);
  const steps: Step[] = [];
  const report = (step: Step): void => void steps.push(step);
  try {
    const participantId = await admit(operator, owner.trim(), { ...flags, ...terms }, report);
    if (participantId) await equip(operator, participantId, terms, report);
    if (flags.json) printJson({ complete: participantId !== null, steps });
  } finally {
    if (!flags.json) printSteps(steps);
  }
}

export function onboardCommand(): Command {
  return withConnectOptions(createCommand("onboard"), "act as this operator")
    .description("invite, approve and equip a participant; run it again until nothing is waiting")
    .argument("<owner>", "the owner's e-mail address, or the invitation's id")
    .addOption(new Option("--role <role>", "what to invite").choices(ROLES).default("seller"))
    .option("--name <name>", "the participant's name, for a new invitation")
    .option("--attestation <text>", "how and when the owner approved")
    .option("--binding-hash <hash>", 'what the agent\'s "souk activate" printed')
    .option("--new-token", "cancel an unused approval and record another")
    .addOption(
      new Option("--delegate [scopes...]", "delegate these scopes, or all but deals:write").choices(
        DELEGABLE_SCOPES,
      ),
    )
    .option("--max-per-opening <credits>", "the mandate's limit for one conversation", parseCredits)
    .option("--max-total <credits>", "the mandate's limit in all", parseCredits)
    .option("--credits <credits>", "grant promotional credits", parseCredits)
    .addHelpText(
      "after",
      examples(
        'souk onboard ann@shop.example --name "Ann\'s Watches" --binding-hash HASH --attestation "By phone, 15 January"',
        'souk onboard ann@shop.example --delegate --max-per-opening 10 --max-total 200 --credits 100 --attestation "By phone, 15 January"',
      ),
    )
    .action(onboard);
}
