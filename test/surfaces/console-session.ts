import { ORIGIN, send } from "../support/http.ts";

export const postForm = (path, fields, headers, settings) =>
  send("POST", path, {
    body: String(new URLSearchParams(fields)),
    headers: { Origin: ORIGIN, ...headers },
    settings,
  });

/** The hidden fields of a page's form that runs `operation`: the first that asks for each of `asked`. */
async function hiddenFields(html, operation, asked) {
  const forms = [];
  const rewriter = new HTMLRewriter()
    .on("form", { element: () => void forms.push([]) })
    .on("input[type=hidden]", {
      element(input) {
        forms
          .at(-1)
          .push([
            input.getAttribute("name"),
            input.getAttribute("value").replaceAll("&quot;", '"').replaceAll("&amp;", "&"),
          ]);
      },
    });
  await rewriter.transform(new Response(html)).text();
  const holds = (fields, wanted) => fields.some(([, value]) => value === wanted);
  const running = forms.filter((fields) => holds(fields, operation));
  return running.find((fields) => asked.every((name) => holds(fields, name))) ?? running[0];
}

export async function signIn({ api_key }) {
  return signedInBy(await postForm("/console/sign-in", { key: api_key }));
}

/** A browser that has the cookie of this answer. `settings` overrides bindings. */
export function signedInBy({ headers: given }, settings) {
  const setCookie = given.get("Set-Cookie");
  const [Cookie] = setCookie.split(";");
  const get = (path) => send("GET", path, { headers: { Cookie }, settings });
  const post = (path, fields, headers) => postForm(path, fields, { Cookie, ...headers }, settings);
  const fill = async (path, operation, typed = {}) => [
    ...(await hiddenFields((await get(path)).text, operation, Object.keys(typed))),
    ...Object.entries(typed),
  ];
  const submit = async (path, operation, typed) => post(path, await fill(path, operation, typed));
  /** The notice on the page to which an accepted form leads. */
  async function noticeAfter({ headers }) {
    const cookies = `${Cookie}; ${headers.get("Set-Cookie").split(";")[0]}`;
    const { text } = await send("GET", headers.get("Location"), { headers: { Cookie: cookies } });
    const [, tone, words] = /<p class="notice (\w+)" role="\w+">(.*?)<\/p>/.exec(text);
    return `${tone}: ${words.replaceAll("&#39;", "'")}`;
  }
  return { noticeAfter, setCookie, Cookie, secret: Cookie.split("=")[1], get, post, fill, submit };
}
