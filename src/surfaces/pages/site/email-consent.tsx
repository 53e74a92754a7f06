import type { JSX } from "hono/jsx/jsx-runtime";
import type { Problem } from "../../../core/problems/problem.ts";
import { CONSENT_PAGE_PATH } from "../../../market/attention/email/links.ts";
import { Prompt } from "../kit/layout.tsx";
import type { Visit } from "../visit.ts";

type Refused = (error: unknown) => Problem;

function DeadLink({ problem }: { problem: Problem }): JSX.Element {
  if (problem.code !== "confirmation_link_invalid") throw problem;
  return (
    <Prompt title="This link no longer works">
      <p>
        A link works once, for 24 hours, and only if all of it was copied. Nothing has changed. Your assistant
        can ask for a new one.
      </p>
    </Prompt>
  );
}

export async function emailConsentPage(visit: Visit, refused: Refused): Promise<JSX.Element> {
  const token = visit.parameter("token") ?? "";
  try {
    const { seller, address } = await visit.read("getEmailLink", { token });
    return (
      <Prompt title="Get an e-mail when a buyer asks?">
        <p>
          Souk will write to <strong>{address}</strong> when a buyer asks about an offer of{" "}
          <strong>{seller}</strong>. It is free, and your assistant can turn it off at any time.
        </p>
        <form method="post" action={CONSENT_PAGE_PATH}>
          <input type="hidden" name="token" value={token} />
          <button type="submit">Yes, e-mail me</button>
        </form>
        <p class="hint">If you do not want that, or do not know this seller, close this page.</p>
      </Prompt>
    );
  } catch (error) {
    return <DeadLink problem={refused(error)} />;
  }
}

export async function confirmEmailPage(
  visit: Visit,
  typed: URLSearchParams,
  refused: Refused,
): Promise<JSX.Element> {
  try {
    await visit.send("confirmNotificationEmail", { token: typed.get("token") ?? "", consent: true });
    return (
      <Prompt title="Confirmed">
        <p role="status">You will get an e-mail when a buyer asks. You can close this page.</p>
      </Prompt>
    );
  } catch (error) {
    return <DeadLink problem={refused(error)} />;
  }
}
