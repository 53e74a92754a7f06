/** Something that the user can fix. Its message is shown as it is, with no stack. */
export class Failure extends Error {}

/** The `code` of a system error, such as ENOENT. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
