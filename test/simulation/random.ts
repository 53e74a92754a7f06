import { createHash } from "node:crypto";

/** One named stream of a seed. Streams are separate, so that a draw from one never shifts another. */
export function randomStream(seed, name) {
  let blocks = 0;
  let pool = [];
  function byte() {
    if (pool.length === 0) pool = [...createHash("sha512").update(`${seed}:${name}:${blocks++}`).digest()];
    return pool.pop();
  }
  const bytes = (length) => Buffer.from(Array.from({ length }, byte));
  const fraction = () => bytes(4).readUInt32BE() / 2 ** 32;
  const below = (limit) => Math.floor(fraction() * limit);
  return {
    bytes,
    fraction,
    below,
    chance: (probability) => fraction() < probability,
    pick: (items) => items[below(items.length)],
  };
}

/** Makes the Worker's ids, secrets and backoff come from the seed. Gives the function that undoes it. */
export function seedGlobals(seed) {
  const ids = randomStream(seed, "ids");
  const { random } = Math;
  Math.random = randomStream(seed, "backoff").fraction;
  crypto.getRandomValues = (array) => {
    new Uint8Array(array.buffer, array.byteOffset).set(ids.bytes(array.byteLength));
    return array;
  };
  crypto.randomUUID = () =>
    ids
      .bytes(16)
      .toString("hex")
      .replace(/(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-8$4-");
  return () => {
    Math.random = random;
    delete crypto.getRandomValues;
    delete crypto.randomUUID;
  };
}
