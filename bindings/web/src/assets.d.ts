/** scripts/build-web writes it: the address of each file that is read at run time, by its path in the package. */
export const ASSETS: Record<string, URL>;
