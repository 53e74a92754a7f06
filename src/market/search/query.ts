import type { Notice } from "./schemas.ts";
import { type Chunk, chunksOf } from "./text.ts";

/** Any text is a valid query, so what lies past these is dropped, with a notice, and not refused. */
const MAX_QUERY_CHARACTERS = 1000;
const MAX_QUERY_WORDS = 32;

export interface TextQuery {
  readonly chunks: readonly Chunk[];
  readonly notices: readonly Notice[];
}

export function readQuery(q = ""): TextQuery {
  const whole = chunksOf(q.slice(0, MAX_QUERY_CHARACTERS));
  const chunks: Chunk[] = [];
  let room = MAX_QUERY_WORDS;
  for (const chunk of whole) {
    if (room > 0) chunks.push(chunk.slice(0, room));
    room -= chunk.length;
  }
  const notices: Notice[] = [];
  if (room < 0 || q.length > MAX_QUERY_CHARACTERS) {
    const message = `Only the first ${MAX_QUERY_WORDS} words, within ${MAX_QUERY_CHARACTERS} characters, were used.`;
    notices.push({ code: "query_shortened", message });
  }
  if (chunks.length === 0 && q.trim() !== "") {
    notices.push({
      code: "no_search_words",
      message: "The query holds no letter or digit, so it was not applied.",
    });
  }
  return { chunks, notices };
}
