import type { Exchange } from "../../client/index.ts";

const MASK = "***";
const SECRET_MEMBERS =
  /"(api_key|console_key|test_key|redemption_token|client_secret|receiver_secret)":"[^"]*"/g;
const MAX_ANSWER_CHARACTERS = 160;
const HEADERS = ["Authorization", "Content-Type", "Idempotency-Key"];

function masked(json: string): string {
  return json.replace(SECRET_MEMBERS, `"$1":"${MASK}"`);
}

function quoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** A call as a curl command, and the start of its answer as a shell comment. */
export function transcribe({ method, url, headers, body, response, text }: Exchange): string[] {
  const sent = HEADERS.flatMap((name) => {
    const value = headers.get(name);
    if (value === null) return [];
    return `-H ${quoted(`${name}: ${name === "Authorization" ? value.replace(/\S+$/, MASK) : value}`)}`;
  });
  const parts = [
    `curl ${method === "GET" ? "" : `-X ${method} `}${quoted(url.href)}`,
    ...(sent.length > 0 ? [`  ${sent.join(" ")}`] : []),
    ...(body === undefined ? [] : [`  -d ${quoted(masked(body))}`]),
  ];
  const answer = masked(text);
  const shown = answer.length > MAX_ANSWER_CHARACTERS ? `${answer.slice(0, MAX_ANSWER_CHARACTERS)}…` : answer;
  const replayed = response.headers.has("Idempotent-Replayed") ? " (replayed)" : "";
  return [
    ...parts.map((part, index) => (index < parts.length - 1 ? `${part} \\` : part)),
    `# ${response.status}${replayed} ${shown}`,
  ];
}
