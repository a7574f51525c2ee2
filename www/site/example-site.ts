/** Where the files in `examples` say that the site is. The teach page and tests put the real one. */
export const EXAMPLE_SITE = "https://example.org/unlabeled/";
