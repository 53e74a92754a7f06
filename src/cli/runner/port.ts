import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { HOST } from "../data-folder.ts";
import { errorCode, Failure } from "../failure.ts";

export interface Reservation {
  readonly port: number;
  release(): Promise<void>;
}

/**
 * The Worker is told its origin before it listens, so a free port for 0 has to be found first. It is held meanwhile,
 * or the system could give it to another program. A chosen port is not, since a script may be waiting for it to open.
 */
export async function reservePort(wanted: number): Promise<Reservation> {
  const probe = createServer((socket) => socket.destroy()).listen(wanted, HOST);

  await once(probe, "listening").catch((error) => {
    const fault = errorCode(error) === "EADDRINUSE" ? "is in use" : `cannot be used (${errorCode(error)})`;
    throw new Failure(`Port ${wanted} ${fault}. Choose another with --port, or any free one with --port 0.`);
  });
  const { port } = probe.unref().address() as AddressInfo;
  async function release(): Promise<void> {
    if (probe.listening) await once(probe.close(), "close");
  }
  if (wanted !== 0) await release();
  return { port, release };
}
