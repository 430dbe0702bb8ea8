/** `fray:style/<name>` is css/<name>.css as text, bundled by the build. */
declare module "fray:style/*" {
  const css: string;
  export default css;
}
