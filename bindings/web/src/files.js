// Reads the package's own files: the module, and the language packs as they are needed.
import { ASSETS } from "./assets.js";
import { bytesOf } from "./bridge.js";

/** @import { Bridge } from "./bridge.js" */
/** @import { Bytes, LoadOptions } from "./index.js" */

/** @type {NonNullable<LoadOptions["read"]>} */
async function readFromPackage(_name, url) {
  if (url.protocol !== "file:") return fetch(url);
  // Named indirectly, so that bundlers leave it out of code for a browser.
  const files = "node:fs/promises";
  return (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(url);
}

/** @param {Uint8Array} bytes */
async function unzipped(bytes) {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const stream = new Blob([/** @type {BlobPart} */ (bytes)]).stream();
  return bytesOf(await new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/**
 * @param {string} name
 * @param {LoadOptions["read"]} read
 */
export async function readAsset(name, read = readFromPackage) {
  const found = await read(name, ASSETS[name]);
  if (!(found instanceof Response)) return unzipped(bytesOf(found));
  if (!found.ok) throw new Error(`wordcover could not fetch ${found.url || name}: status ${found.status}`);
  // Many servers answer for a missing file with their front page.
  if (found.headers.get("content-type")?.startsWith("text/html")) {
    throw new Error(`wordcover asked for ${found.url || name}, and got a web page`);
  }
  return unzipped(bytesOf(await found.arrayBuffer()));
}

/** @param {string} tag */
function languageOf(tag) {
  return String(tag).toLowerCase().split(/[-_]/)[0];
}

export const LANGUAGES = Object.keys(ASSETS).flatMap(
  (name) => /^languages\/(\w+)\.wclangz$/.exec(name)?.[1] ?? [],
);

export class Packs {
  #bridge;
  #lexicon;
  #read;
  /** @type {Map<string, Promise<any>>} By file. One that failed is forgotten, so it is tried again. */
  #fetched = new Map();

  /**
   * @param {Bridge} bridge
   * @param {number} lexicon
   * @param {LoadOptions["read"]} read
   */
  constructor(bridge, lexicon, read) {
    this.#bridge = bridge;
    this.#lexicon = lexicon;
    this.#read = read;
  }

  /** Gives the lexicon the language's pack, if the package has one. Version 1 of a spec may have its own. */
  async require(tag = "en", version = 2) {
    const names = [`${languageOf(tag)}-${version}`, languageOf(tag)].map(
      (name) => `languages/${name}.wclangz`,
    );
    await this.#once(names.find((name) => name in ASSETS) ?? "", (bytes) => this.#add(bytes));
  }

  /**
   * The players' sentences alone, which are a small part of a pack. None for English, which is built in.
   * @param {string} tag
   * @returns {Promise<string | undefined>}
   */
  async sentences(tag) {
    return this.#once(`languages/${languageOf(tag)}.properties`, (bytes) => new TextDecoder().decode(bytes));
  }

  /**
   * @param {string} tag
   * @param {Bytes} pack
   */
  async replace(tag, pack) {
    const name = `languages/${languageOf(tag)}`;
    // A fetch that is under way would overwrite it.
    await Promise.allSettled([this.#fetched.get(`${name}.wclangz`)]);
    this.#add(await unzipped(bytesOf(pack)));
    for (const extension of [".wclangz", ".properties"])
      this.#fetched.set(name + extension, Promise.resolve());
  }

  /** @param {Uint8Array} bytes */
  #add(bytes) {
    this.#bridge.call("addPack", { lexicon: this.#lexicon }, bytes);
  }

  /**
   * @param {string} name
   * @param {(bytes: Uint8Array) => unknown} use
   */
  #once(name, use) {
    if (name in ASSETS && !this.#fetched.has(name)) {
      const fetching = readAsset(name, this.#read).then(use);
      fetching.catch(() => this.#fetched.delete(name));
      this.#fetched.set(name, fetching);
    }
    return this.#fetched.get(name);
  }
}
