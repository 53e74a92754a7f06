import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { HOST } from "../data-folder.ts";
import { errorCode, Failure } from "../failure.ts";

/** The Worker is told its origin before it listens, so a free port for 0 has to be found first. */
export async function findPort(wanted: number): Promise<number> {
  const probe = createServer((socket) => socket.destroy()).listen(wanted, HOST);
  await once(probe, "listening").catch((error) => {
    const fault = errorCode(error) === "EADDRINUSE" ? "is in use" : `cannot be used (${errorCode(error)})`;
    throw new Failure(`Port ${wanted} ${fault}. Choose another with --port, or any free one with --port 0.`);
  });
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
