import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { apiOf, newSellerKey, type Server, scratch, souk, startServer } from "./support.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer(["--empty", "--no-rate-limits"]);
  const define = (definition) => apiOf(server, server.operatorKey).call("setCategory", definition);
  await define({
    slug: "bicycles",
    name: "Bicycles",
    aliases: ["bikes"],
    attributes: {
      frame_size: { type: "number", unit: "cm", decimals: 1 },
      frame_material: { type: "choice", aliases: { alu: "aluminum" } },
      electric: { type: "boolean" },
    },
  });
  const inInches = { type: "number", unit: "in" };
  await define({ slug: "wheels", name: "Wheels", attributes: { diameter: inInches, frame_size: inInches } });
});
afterAll(() => server.stop());

/** For each row, the attributes that it was stored with and the fields that its problems name. */
async function imported(lines, ...flags) {
  const [path, key] = [join(scratch(), "offers.csv"), await newSellerKey(server)];
  writeFileSync(path, lines.join("\n"));
  const env = { SOUK_URL: server.origin, SOUK_KEY: key };
  const { stdout } = await souk(["offers", "import", path, "--currency", "EUR", "--json", ...flags], { env });
  const { items } = await apiOf(server, key).call("listMyOffers");
  return JSON.parse(stdout).rows.map(({ sku, problems }) => [
    items.find((offer) => offer.sku === sku).attributes,
    problems.map(({ path: field }) => field),
  ]);
}

it("finds a definition's attributes among the headers, and reads each by its type", async () => {
  const lines = [
    "SKU,Title,Price,Frame size (cm),Frame Material,Electric",
    "A,Tourer,100,54,ALU,yes",
    "B,Racer,100,22 in,Carbon Fibre,no",
    "C,Odd,100,large,,perhaps",
  ];
  expect(await imported(lines, "--category", "bikes")).toEqual([
    [{ frame_size: 54, frame_material: "aluminum", electric: true }, []],
    [{ frame_size: 55.9, frame_material: "carbon_fibre", electric: false }, []],
    [{}, ["attributes.frame_size", "attributes.electric"]],
  ]);
});

it("reads each row by its own category, and guesses nothing for a row that has none", async () => {
  const lines = [
    "SKU,Title,Price,Category,Frame size",
    "A,Bike,1,Sport > Bikes,20 in",
    "B,Wheel,1,Wheels,20 in",
    "C,Toy,1,Toys,20 in",
    "D,What,1,,20 in",
  ];
  expect(await imported(lines)).toEqual([
    [{ frame_size: 50.8 }, []],
    [{ frame_size: 20 }, []],
    [{ frame_size: "20 in" }, []],
    [{}, ["attributes.frame_size"]],
  ]);
});

it("gives a header to the file's own category before that of watches", async () => {
  const lines = ["SKU,Title,Price,Diameter", "A,Round,1,29"];
  expect(await imported(lines, "--category", "wheels")).toEqual([[{ diameter: 29 }, []]]);
  expect(await imported(lines, "--category", "watches")).toEqual([[{ diameter_mm: 29 }, []]]);
});
