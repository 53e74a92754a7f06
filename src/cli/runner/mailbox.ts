import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { type Request, Response, type WorkerOptions } from "miniflare";
import { asJson, writePrivate } from "../private-files.ts";

/** Miniflare's send_email binding only logs what it accepts, so this Worker stands before it and keeps a copy. */
const RELAY = `
import { WorkerEntrypoint } from "cloudflare:workers";

export default class extends WorkerEntrypoint {
  async send(message) {
    const result = await this.env.EMAIL.send(message);
    const { to, subject, text, html } = message;
    const body = JSON.stringify({ to, subject, text, html });
    const kept = await this.env.KEEP.fetch("http://mailbox/", { method: "POST", body });
    if (!kept.ok) throw new Error("The e-mail could not be written");
    return result;
  }
}`;

/** The Worker, first, and the relay that writes each of its e-mails to a file. Names sort by time. */
export function withMailbox(
  { email, ...worker }: WorkerOptions,
  folder: string,
  log: (line: string) => void,
): WorkerOptions[] {
  async function keep(request: Request): Promise<Response> {
    const name = `${new Date().toISOString().replaceAll(":", "-")}-${randomUUID()}.json`;
    writePrivate(join(folder, name), asJson(await request.json()));
    log(JSON.stringify({ mail: join(folder, name) }));
    return new Response();
  }
  return [
    { ...worker, serviceBindings: { ...worker.serviceBindings, EMAIL: "mailbox" } },
    {
      name: "mailbox",
      compatibilityDate: worker.compatibilityDate,
      modules: true,
      script: RELAY,
      email,
      serviceBindings: { KEEP: keep },
    },
  ];
}
