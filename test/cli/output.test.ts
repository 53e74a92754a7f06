import { expect, it, vi } from "vitest";
import { printJson, printTable } from "../../src/cli/output.ts";

const HOSTILE = "a\u001b[2J\u009b\u202e\nb";

function printed(action) {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  action();
  const text = write.mock.calls.flat().join("");
  write.mockRestore();
  return text;
}

it("aligns wide characters and neutralises controls in a table", () => {
  const text = printed(() =>
    printTable(
      ["TITLE", "N"],
      [
        ["時計", 1],
        [HOSTILE, null],
      ],
    ),
  );
  expect(text).toBe("TITLE      N\n時計       1\na\ufffd[2J\ufffd\ufffd b\n");
});

it("escapes controls in JSON without changing the value", () => {
  const text = printed(() => printJson({ title: HOSTILE }));
  expect(text).toMatch(/^[ -~\n]+$/);
  expect(JSON.parse(text)).toEqual({ title: HOSTILE });
});
