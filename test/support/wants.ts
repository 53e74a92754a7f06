import { newBuyer } from "./actors.ts";
import { ok, runCron } from "./http.ts";

/** A new buyer's want. `fired` runs cron, and gives the offers that the buyer has since been told of. */
export async function newWant(admin, search) {
  const buyer = await newBuyer(admin);
  const want = await ok(buyer, "createWant", { name: "Wanted", search });
  let after = "0";
  async function fired(settings) {
    await runCron(settings);
    const page = await ok(buyer, "listEvents", { after });
    after = page.next_cursor;
    return page.items.map(({ data }) => data.public_id).sort();
  }
  return { want, fired, read: () => ok(buyer, "getWant", { id: want.id }) };
}
