export { WordcoverError } from "./bridge.js";
export { load } from "./library.js";
