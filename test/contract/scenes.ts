import { newWorld, REAL_IDS, SCENES } from "./world.ts";

const EXAMPLE_ID = /^(\w+)_0123456789abcdef/;

function usualCaller({ access }) {
  if (access === "public") return undefined;
  if (access.remedy) return "trader";
  if (access.scope === "contact_requests:write") return "buyer";
  if (access.actors[0] === "app") return access.scope === "supply" ? "publisherKey" : "storeKey";
  return { app_owner: "storeConsole", operator: "admin", participant: "seller", invitee: "agent" }[
    access.actors[0]
  ];
}

export function namesResource(operation) {
  return Object.values(operation.example).some((value) => EXAMPLE_ID.test(value));
}

/**
 * A call that will succeed, in a world of its own. `role` names the caller in that world, and `isShared` marks a
 * resource that any such caller may name.
 */
export async function sceneFor(operation) {
  const world = newWorld();
  const special = await SCENES[operation.id]?.(world);
  const input = { ...operation.example, ...special?.input };
  for (const [name, value] of Object.entries(input)) {
    const prefix = !special?.input?.[name] && EXAMPLE_ID.exec(value)?.[1];
    if (prefix) input[name] = await REAL_IDS[prefix](world);
  }
  const role = special?.role ?? usualCaller(operation);
  return { ...special, world, role, as: role && (await world[role]), input };
}
