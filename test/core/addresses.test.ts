import { env } from "cloudflare:workers";
import { expect, it } from "vitest";
import { call, ok, race } from "../support/http.ts";
import { newDevice } from "../support/passports.ts";

const PUBLIC = { PUBLIC_ORIGIN: "https://market.example" };
const from = (address) => ({ "CF-Connecting-IP": address });

it.each([
  [from("2001:DB8:0:7:a:b:c:d"), {}, "2001:db8:0:7::/64"],
  [from("::ffff:192.0.2.7"), {}, "192.0.2.7"],
  [{ ...from("2a06:98c0:3600::103"), "CF-Worker": "agent.example" }, PUBLIC, "worker agent.example"],
  [{ ...from("192.0.2.7"), "X-Forwarded-For": "198.51.100.1" }, PUBLIC, "192.0.2.7"],
  [{ ...from("192.0.2.7"), "X-Forwarded-For": "198.51.100.1" }, {}, "unknown"],
  [from("192.0.2.7"), { ...PUBLIC, ADDRESS_HEADER: "" }, "unknown"],
  [
    { ...from("192.0.2.7"), "X-Forwarded-For": "203.0.113.9, [2001:db8::1]:443" },
    { ...PUBLIC, ADDRESS_HEADER: "X-Forwarded-For" },
    "2001:db8::/64",
  ],
])("a request with %j, under %j, counts against %s", async (headers, settings, sender) => {
  const keys = [];
  const limit = ({ key }) => keys.push(key) && env.PER_MINUTE_600.limit({ key });
  await ok(undefined, "searchOffers", {}, { headers, settings: { ...settings, PER_MINUTE_600: { limit } } });
  expect(keys).toEqual([`searchOffers ${sender}`]);
});

it("one IPv6 network makes no more Passports than one address", async () => {
  const { tally } = await race(23, async (n) =>
    call(undefined, "createPassport", await (await newDevice()).enrolment(), {
      headers: from(`2001:db8:1:2::${n}`),
    }),
  );
  expect(tally).toEqual({ 201: 20, "429 rate_limited": 3 });
});
