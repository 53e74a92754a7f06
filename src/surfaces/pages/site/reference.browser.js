/** @type {(options: object) => void} */
const drawReference = Reflect.get(window, "SwaggerUIBundle");

const darkness = matchMedia("(prefers-color-scheme: dark)");
const followScheme = () => document.documentElement.classList.toggle("dark-mode", darkness.matches);
darkness.addEventListener("change", followScheme);
followScheme();

/** What is being searched for. The viewer has `true` there until something is typed. @param {any} system */
function phraseOf({ layoutSelectors }) {
  const typed = layoutSelectors.currentFilter();
  return typeof typed === "string" ? typed.trim().toLowerCase() : "";
}

/** @param {any} system */
const adaptViewer = ({ React }) => ({
  components: {
    // The viewer's own puts a link inside each operation's button, which screen readers cannot use.
    DeepLink: (/** @type {{text: unknown}} */ { text }) => React.createElement("span", null, text),
  },
  wrapComponents: {
    // Each box asks for the focus, so the last would get it.
    authorizationPopup: (/** @type {unknown} */ Original) => (/** @type {object} */ props) => {
      React.useEffect(() => document.querySelector(".modal-ux")?.querySelector("input")?.focus(), []);
      return React.createElement(Original, props);
    },
    Webhooks: (/** @type {unknown} */ Original, /** @type {any} */ system) => (/** @type {object} */ props) =>
      "webhooks".includes(phraseOf(system)) ? React.createElement(Original, props) : null,
    FilterContainer: (/** @type {unknown} */ Original) => (/** @type {object} */ props) =>
      React.createElement("label", null, "Search the operations", React.createElement(Original, props)),
    operations: (/** @type {unknown} */ Original) => (/** @type {any} */ props) =>
      props.specSelectors.taggedOperations().size > 0
        ? React.createElement(Original, props)
        : React.createElement("p", { className: "empty", role: "status" }, "No operation has those words."),
  },
  statePlugins: {
    layout: {
      wrapSelectors: {
        /** A search opens the groups that it leaves. @param {Function} isShown @param {any} system */
        isShown:
          (isShown, system) =>
          (/** @type {unknown} */ _state, /** @type {string[]} */ key, /** @type {boolean} */ usually) =>
            isShown(key, usually || (key[0] === "operations-tag" && phraseOf(system) !== "")),
      },
    },
  },
  fn: {
    /** The viewer's own searches only the names of tags. @param {any} tags @param {string} phrase */
    opsFilter(tags, phrase) {
      const words = phrase.toLowerCase().split(/\s+/);
      const matches = (/** @type {any} */ each) => {
        const { operationId, summary, tags: names } = each.get("operation").toObject();
        const text = [operationId, summary, names.join(), each.get("path")].join(" ").toLowerCase();
        return words.every((word) => text.includes(word));
      };
      return tags
        .map((/** @type {any} */ tag) =>
          tag.update("operations", (/** @type {any} */ all) => all.filter(matches)),
        )
        .filter((/** @type {any} */ tag) => tag.get("operations").size > 0);
    },
  },
});

fetch("/openapi.json").then(async (response) => {
  const spec = await response.json();
  // The page may be open under another name for this host, such as localhost.
  spec.servers = [{ url: location.origin }];
  spec.info.version = `protocol ${spec.info.version}`;
  // The viewer can ask only for a bearer token, so an activation's gets its own scheme on the way out.
  const { activation } = spec.components.securitySchemes;
  const { scheme } = activation;
  activation.scheme = "Bearer";
  drawReference({
    spec,
    dom_id: "#reference",
    plugins: [adaptViewer],
    /** @param {{url: string, headers: Record<string, string>}} request */
    requestInterceptor(request) {
      if (new URL(request.url).pathname.startsWith("/api/v1/activation/") && request.headers.Authorization)
        request.headers.Authorization = request.headers.Authorization.replace("Bearer", scheme);
      return request;
    },
    deepLinking: true,
    filter: true,
    docExpansion: "none",
    defaultModelsExpandDepth: -1,
    // Otherwise it may show a badge from another host.
    validatorUrl: null,
    syntaxHighlight: false,
  });
});
