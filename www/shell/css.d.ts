/** A part imports its styles as text, for `adoptStyles`. */
declare module "*.css" {
  const css: string;
  export default css;
}
