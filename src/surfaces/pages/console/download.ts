import type { Output } from "../visit.ts";

type Read = (cursor?: string) => Promise<Output<"exportAccount">>;

/** A section may span pages, so the text is written as they come, and none is held. */
async function* asJson(read: Read, first: Output<"exportAccount">): AsyncGenerator<string> {
  let open: string | undefined;
  for (let page: typeof first | undefined = first; page; ) {
    for (const [name, rows] of Object.entries(page.sections)) {
      const lines = rows.map((row) => `\n${JSON.stringify(row)}`).join(",");
      if (name === open) yield lines && `,${lines}`;
      else yield `${open ? "]," : "{"}\n"${name}": [${lines}`;
      open = name;
    }
    page = page.next_cursor ? await read(page.next_cursor) : undefined;
  }
  yield "]\n}\n";
}

export async function downloadExport(read: Read): Promise<Response> {
  const texts = asJson(read, await read());
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await texts.next();
      if (done) controller.close();
      else controller.enqueue(new TextEncoder().encode(value || " "));
    },
  });
  return new Response(body, {
    headers: {
      "Content-Type": "application/json",
      "Content-Disposition": 'attachment; filename="souk.json"',
    },
  });
}
