/** The Text rule in wrangler.toml bundles these. */
declare module "*.md" {
  const text: string;
  export default text;
}
