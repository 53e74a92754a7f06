/** @type {(options: object) => void} */
const drawReference = Reflect.get(window, "SwaggerUIBundle");

const darkness = matchMedia("(prefers-color-scheme: dark)");
const followScheme = () => document.documentElement.classList.toggle("dark-mode", darkness.matches);
darkness.addEventListener("change", followScheme);
followScheme();

drawReference({
  url: "/openapi.json",
  dom_id: "#reference",
  // Deep links would put a link inside each operation's button, which screen readers cannot use.
  deepLinking: false,
  docExpansion: "none",
  defaultModelsExpandDepth: -1,
  // Otherwise it may show a badge from another host.
  validatorUrl: null,
  syntaxHighlight: false,
});
