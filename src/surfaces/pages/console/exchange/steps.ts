import { MAX_PAGE_SIZE } from "../../../../core/paging.ts";
import type { Link } from "../../kit/layout.tsx";
import type { Visit } from "../../visit.ts";
import { acknowledgeScript, curl } from "./commands.ts";
import { type Account, type Environment, ROOT } from "./parts.tsx";

export interface Step {
  readonly title: string;
  readonly isDone: boolean;
  readonly how: string;
  readonly link?: Link;
  /** For a step that the app's software takes. */
  readonly command?: string;
}

export interface Steps {
  readonly toConnect: readonly Step[];
  readonly toGoLive: readonly Step[];
}

const SAMPLE_INTENT = { session_id: "chat-1", country: "US", message: "I need waterproof hiking boots" };
const SAMPLE_HANDOFF = { session_id: "chat-1", destination_url: "https://store.example/boots" };

function page(name: string, label: string): Link {
  return { href: `${ROOT}/${name}`, label };
}

export async function readSteps(visit: Visit, { connected, blockers }: Account): Promise<Steps> {
  const [keys, { totals: sandbox }] = await Promise.all([
    visit.read("listAccountKeys", { limit: MAX_PAGE_SIZE }),
    visit.read("getAccountActivity", { environment: "test", days: 1 }),
  ]);
  const hasKey = (environment: Environment): boolean =>
    keys.items.some((key) => key.environment === environment && !key.revoked_at);
  const testKey = {
    title: "Have a test key",
    isDone: hasKey("test"),
    how: "Your software calls the sandbox with it.",
    link: page("keys", "Issue a test key"),
  };
  const liveKey = {
    title: "Issue a live key",
    isDone: hasKey("live"),
    how: "Put it in place of the test key. Your software's calls stay the same.",
    link: page("keys", "Go to keys"),
  };

  if ("intents" in sandbox) {
    const toConnect = [
      testKey,
      {
        title: "Submit what a shopper wants",
        isDone: sandbox.intents.last_accepted_at !== null,
        how: "Send a message after each turn of a chat. KEY is your test key.",
        command: curl(visit.config, "intents", SAMPLE_INTENT),
      },
      {
        title: "Report a link to a store",
        isDone: connected,
        how: "Your first sandbox handoff makes the app Connected. Reload this page to see it.",
        command: curl(visit.config, "handoffs", SAMPLE_HANDOFF),
      },
    ];
    return { toConnect, toGoLive: [liveKey] };
  }
  return {
    toConnect: [
      testKey,
      {
        title: "Take a test delivery",
        isDone: sandbox.deliveries.last_received_at !== null,
        how: "It is free, and holds a made-up shopper's request.",
        link: page("webhooks?environment=test", "Set a webhook and send one"),
      },
      {
        title: "Acknowledge it",
        isDone: connected,
        how: "Sign the delivery's reference with your receiver secret. A webhook answers the push with that payload and signature, as JSON. A server that pulls posts them, as this command does. Set KEY to your test key, run it, and reload this page.",
        command: acknowledgeScript(visit.config),
      },
    ],
    toGoLive: [
      liveKey,
      {
        title: "Verify your domain",
        isDone: !blockers.includes("domain"),
        how: "Souk delivers only the shoppers who are linked to a domain of yours.",
        link: page("domains", "Go to domains"),
      },
      {
        title: "Have a live campaign with budget left",
        isDone: !blockers.includes("campaign") && !blockers.includes("budget"),
        how: blockers.includes("budget")
          ? "No live campaign has room for another delivery this month. Raise a budget, or lower a price."
          : "Say what you will pay for a delivery, and at most in a month.",
        link: page("campaigns", "Go to campaigns"),
      },
      {
        title: "Have billing turned on",
        isDone: !blockers.includes("billing"),
        how: "Ask the operator who gave you your console key.",
      },
    ],
  };
}
