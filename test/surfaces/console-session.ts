import { ORIGIN, send } from "../support/http.ts";

export const postForm = (path, fields, headers) =>
  send("POST", path, { body: String(new URLSearchParams(fields)), headers: { Origin: ORIGIN, ...headers } });

/** The first form on a page that runs `operation`: its hidden fields, as a browser would send them. */
async function hiddenFields(html, operation) {
  const forms = [];
  const rewriter = new HTMLRewriter()
    .on("form", { element: () => void forms.push([]) })
    .on("input[type=hidden]", {
      element(input) {
        forms
          .at(-1)
          .push([input.getAttribute("name"), input.getAttribute("value").replaceAll("&quot;", '"')]);
      },
    });
  await rewriter.transform(new Response(html)).text();
  return forms.find((fields) => fields.some(([, value]) => value === operation));
}

export async function signIn({ api_key }) {
  const setCookie = (await postForm("/console/sign-in", { key: api_key })).headers.get("Set-Cookie");
  const [Cookie] = setCookie.split(";");
  const get = (path) => send("GET", path, { headers: { Cookie } });
  const post = (path, fields, headers) => postForm(path, fields, { Cookie, ...headers });
  const fill = async (path, operation, typed) => [
    ...(await hiddenFields((await get(path)).text, operation)),
    ...Object.entries(typed),
  ];
  const submit = async (path, operation, typed) => post(path, await fill(path, operation, typed));
  return { setCookie, Cookie, secret: Cookie.split("=")[1], get, post, fill, submit };
}
