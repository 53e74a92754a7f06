import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import {
  type Delivery,
  type ReceiverConfig,
  signAcknowledgment,
  verifyDelivery,
} from "../../client/index.ts";
import { Failure } from "../failure.ts";

const MAX_WAIT_MS = 15_000;

export interface StoreServer {
  readonly url: string;
  /** Waits for a delivery that has been verified. */
  firstDelivery(): Promise<Delivery>;
  close(): void;
}

/** All that a store's webhook has to do, on a free port of this machine. */
export async function startStore(config: ReceiverConfig): Promise<StoreServer> {
  let first: Delivery | undefined;
  let fault = "No webhook arrived.";
  const server = createServer(async (request, response) => {
    try {
      const delivery = await verifyDelivery(
        { body: await buffer(request), headers: request.headers },
        config,
      );
      first ??= delivery;
      response.setHeader("Content-Type", "application/json");
      response.end(JSON.stringify(signAcknowledgment(delivery.reference, config)));
      server.emit("delivery");
    } catch (error) {
      fault = String(error);
      response.writeHead(400).end();
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/aix`,
    async firstDelivery() {
      if (!first)
        await once(server, "delivery", { signal: AbortSignal.timeout(MAX_WAIT_MS) }).catch(() => undefined);
      if (!first) throw new Failure(`The store verified no delivery in ${MAX_WAIT_MS / 1000} s. ${fault}`);
      return first;
    },
    close: () => server.close().closeAllConnections(),
  };
}
