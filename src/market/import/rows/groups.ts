import { UnreadableFile } from "../formats/file.ts";
import type { Table, TableRow } from "../formats/table.ts";
import type { Role, Variants } from "../shops/shop.ts";
import type { Layout } from "./layout.ts";
import { cellReader } from "./row-cells.ts";

export interface Member {
  readonly row: TableRow;
  readonly role: Role;
  readonly keys: readonly string[];
}

/** Roughly the characters of the rows that may wait at once for the rest of their products. */
const MAX_HELD = 6 * 1024 * 1024;
const CELL_OVERHEAD = 8;
const MAX_GROUP_ROWS = 5000;

async function* membersOf(table: Table, layout: Layout, variants: Variants): AsyncGenerator<Member> {
  const cellsOf = cellReader(layout.columns);
  let above = cellsOf(undefined);
  let products = 0;
  for await (const row of table.rows()) {
    const cell = cellsOf(row);
    const isWhole = row.cells.length === layout.width;
    const role = isWhole ? variants.roleOf(cell, above) : "single";
    // A misshapen row may be a product, whose variants must not pass to the one above it.
    if (role === "single" || role === "product" || role === "first variant") products++;
    const keys = isWhole ? (variants.keysOf?.(cell) ?? [String(products)]) : [];
    yield { row, role, keys: keys.filter(Boolean) };
    above = cell;
  }
}

interface Plan {
  /** For each row, the position of its group's last row. */
  readonly lastOf: readonly number[];
  /** The reading in which each scattered group is gathered, by its last row. The others are in the first. */
  readonly readingOf: ReadonlyMap<number, number>;
  readonly readings: number;
}

/** Joins the rows that share a key, as a disjoint-set forest whose roots are the groups' last rows. */
async function planGroups(members: AsyncIterable<Member>): Promise<Plan> {
  const latestWith = new Map<string, number>();
  const [lastOf, sizes, counts]: [number[], number[], number[]] = [[], [], []];
  const find = (start: number): number => {
    let at = start;
    for (let next = lastOf[at] ?? at; next !== at; next = lastOf[at] ?? at) {
      lastOf[at] = lastOf[next] ?? next;
      at = next;
    }
    return at;
  };
  for await (const { row, keys } of members) {
    const at = lastOf.push(lastOf.length) - 1;
    let size = row.cells.reduce((sum, cell) => sum + cell.length + CELL_OVERHEAD, 0);
    let count = 1;
    for (const key of keys) {
      const earlier = find(latestWith.get(key) ?? at);
      latestWith.set(key, at);
      if (earlier === at) continue;
      lastOf[earlier] = at;
      size += sizes[earlier] ?? 0;
      count += counts[earlier] ?? 0;
    }
    if (size > MAX_HELD || count > MAX_GROUP_ROWS) {
      throw new UnreadableFile(
        `Line ${row.line}: one product has over ${MAX_GROUP_ROWS} rows or ${MAX_HELD / 1024 / 1024} MiB. Nothing was imported.`,
      );
    }
    sizes.push(size);
    counts.push(count);
  }
  const readingOf = new Map<number, number>();
  let held = 0;
  for (const at of lastOf.keys()) {
    const last = find(at);
    lastOf[at] = last;
    if (last - at < (counts[last] ?? 0) || readingOf.has(last)) continue;
    held += sizes[last] ?? 0;
    readingOf.set(last, Math.floor(held / MAX_HELD));
  }
  return { lastOf, readingOf, readings: Math.floor(held / MAX_HELD) + 1 };
}

/**
 * A reader of the rows that belong together, each group as its last row is read.
 * A sorted sheet scatters them, and is read as many times as it takes to hold only a part of it at once.
 */
export async function groupRows(
  table: Table,
  layout: Layout,
  variants: Variants,
): Promise<() => AsyncGenerator<Member[]>> {
  const { lastOf, readingOf, readings } = await planGroups(membersOf(table, layout, variants));
  return async function* () {
    for (let reading = 0; reading < readings; reading++) {
      const waiting = new Map<number, Member[]>();
      let at = -1;
      for await (const member of membersOf(table, layout, variants)) {
        const last = lastOf[++at] ?? at;
        if ((readingOf.get(last) ?? 0) !== reading) continue;
        const group = waiting.get(last) ?? [];
        group.push(member);
        if (at < last) waiting.set(last, group);
        else {
          waiting.delete(last);
          yield group;
        }
      }
    }
  };
}
