import type { Souk } from "../../client/index.ts";
import type { Identities } from "../identities.ts";
import { connectPublisher, connectStore, newKey, openStore, registerApp } from "./apps.ts";

const SAMPLE_APPS = [
  { name: "publisher", role: "publisher", connect: connectPublisher },
  { name: "store", role: "receiver", connect: connectStore },
] as const;

/** An app's live key is saved last, so one that is `existing` is complete. */
export async function addSampleApps(
  operator: Souk,
  identities: Identities,
  existing: readonly string[],
): Promise<void> {
  const { origin } = operator;
  for (const { name, role, connect } of SAMPLE_APPS) {
    if (existing.includes(name)) continue;
    const consoleName = `${name}-console`;
    let console_key = existing.includes(consoleName) && identities.read(consoleName)?.api_key;
    if (!console_key) {
      ({ console_key } = await registerApp(operator, { name: `Sample ${name}`, role }));
      identities.add(consoleName, { origin, api_key: console_key });
    }
    const owner = operator.with({ key: console_key });
    const { id, connected } = await owner.call("getAccount");
    if (!connected) await connect(owner.with({ key: await newKey(owner, "test") }));
    if (role === "receiver") await openStore(operator, { id, console_key }, "store.example");
    identities.add(name, { origin, api_key: await newKey(owner, "live") });
  }
}
