// Calls into the WebAssembly module, as bindings/bridge/README.md describes.
import createModule from "./emscripten.js";

/** @import { Bytes, Diagnostic, SearchOptions } from "./index.js" */
/** @typedef {"input" | "budget" | "memory" | "internal"} FaultKind */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Stands in the module's table for each function of a part, which overwrites it. */
const UNTIL_ITS_PART_IS_LOADED = new Proxy(
  {},
  {
    get: () => () => {
      throw new Error("a part of the module is not loaded");
    },
  },
);

export class WordcoverError extends Error {
  /**
   * @param {FaultKind} kind
   * @param {Partial<Diagnostic> & { message: string }} diagnostic
   * @param {ErrorOptions} [options]
   */
  constructor(kind, { message, file = "", line = 0, column = 0, report = `error: ${message}` }, options) {
    super(message, options);
    this.name = "WordcoverError";
    this.kind = kind;
    this.file = file;
    this.line = line;
    this.column = column;
    this.report = report;
  }
}

/**
 * @param {string | Bytes} source
 * @returns {Uint8Array}
 */
export function bytesOf(source) {
  if (typeof source === "string") return encoder.encode(source);
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  throw new TypeError("expected a string, a Uint8Array or an ArrayBuffer");
}

/**
 * JSON would write NaN as null, which means "left out", and has no bigints.
 * @param {string} key
 * @param {unknown} value
 */
function plain(key, value) {
  if (typeof value === "number" && !Number.isSafeInteger(value)) {
    throw new TypeError(`${key} must be a whole number below 2^53 or a bigint, not ${value}`);
  }
  if (typeof value === "function") throw new TypeError(`${key} cannot be a function here`);
  return typeof value === "bigint" ? String(value) : value;
}

export class Bridge {
  #module;
  #addPart;
  /** @type {Map<string, Promise<unknown>>} */
  #parts = new Map();
  #onWarning;
  #progressPointer;
  /** @type {((share: number, found: number) => boolean) | null} Of the running call; true stops it. */
  #progress = null;
  /** @type {WordcoverError | null} A trap leaves the module's memory in no known state. */
  #crash = null;
  /** @type {FinalizationRegistry<number>} */
  #forgotten = new FinalizationRegistry((handle) => this.#release(handle));

  /**
   * @param {(name: string) => Promise<BufferSource>} read
   * @param {(warning: Diagnostic) => void} onWarning
   */
  static async start(read, onWarning) {
    const compiled = await WebAssembly.compile(await read("wordcover.wasm"));
    /** @type {WebAssembly.Exports} */
    let primary;
    /** @type {Awaited<ReturnType<typeof createModule>>} */
    const module = await new Promise((resolve, reject) => {
      createModule({
        locateFile: (name) => name,
        instantiateWasm(imports, receive) {
          WebAssembly.instantiate(compiled, { ...imports, placeholder: UNTIL_ITS_PART_IS_LOADED })
            .then((instance) => {
              primary = instance.exports;
              receive(instance);
            })
            .catch(reject);
          return {};
        },
      }).then(resolve, reject);
    });
    /** @param {string} part */
    const addPart = async (part) => WebAssembly.instantiate(await read(`${part}.wasm`), { primary });
    return new Bridge(module, addPart, onWarning);
  }

  /**
   * @param {Awaited<ReturnType<typeof createModule>>} module
   * @param {(part: string) => Promise<unknown>} addPart
   * @param {(warning: Diagnostic) => void} onWarning
   */
  constructor(module, addPart, onWarning) {
    this.#module = module;
    this.#addPart = addPart;
    this.#onWarning = onWarning;
    this.#progressPointer = module.addFunction(
      (share, found) => Number(this.#progress?.(share, found)),
      "idd",
    );
  }

  /**
   * Loads a part of the module, as bindings/bridge/split_module.py cut it. After a failure it tries again.
   * @param {"generate" | "draw"} part
   */
  async require(part) {
    if (!this.#parts.has(part)) {
      const adding = this.#addPart(part);
      adding.catch(() => this.#parts.delete(part));
      this.#parts.set(part, adding);
    }
    await this.#parts.get(part);
  }

  get memoryBytes() {
    return this.#module.HEAPU8.length;
  }

  /**
   * @param {string} operation
   * @param {object} request
   * @param {string | Bytes} [payload]
   * @returns {any} The operation's result, whose shape index.d.ts gives.
   */
  call(operation, request, payload = "") {
    const { result, error, warnings } = JSON.parse(this.#exchange(operation, request, bytesOf(payload)));
    for (const warning of warnings) this.#onWarning(warning);
    if (!error) return result;
    throw error.kind === "argument" ? new TypeError(error.message) : new WordcoverError(error.kind, error);
  }

  /**
   * A call that reports its progress. What `onProgress` throws must not unwind the library, so it waits.
   * @param {string} operation
   * @param {SearchOptions & { puzzle: number }} options
   */
  search(operation, { onProgress, ...request }) {
    /** @type {unknown[]} */
    const thrown = [];
    const outer = this.#progress;
    this.#progress = (share, found) => {
      try {
        return onProgress?.({ share, found }) === false;
      } catch (error) {
        thrown.push(error);
        return true;
      }
    };
    try {
      const result = this.call(operation, request);
      if (thrown.length > 0) throw thrown[0];
      return result;
    } finally {
      this.#progress = outer;
    }
  }

  /**
   * Has the handle freed when its owner is collected.
   * @param {object} owner
   * @param {number} handle
   */
  watch(owner, handle) {
    this.#forgotten.register(owner, handle, owner);
  }

  /**
   * @param {object} owner
   * @param {number} handle
   */
  free(owner, handle) {
    this.#forgotten.unregister(owner);
    this.#release(handle);
  }

  /** @param {number} handle */
  #release(handle) {
    if (!this.#crash) this.call("free", { handle });
  }

  /**
   * @param {string} operation
   * @param {object} request
   * @param {Uint8Array} payload
   */
  #exchange(operation, request, payload) {
    if (this.#crash) throw this.#crash;
    const module = this.#module;
    // One block holds the operation, the request and the payload.
    const texts = encoder.encode(`${operation}\0${JSON.stringify(request, plain)}\0`);
    const block = module._malloc(texts.length + payload.length);
    if (!block) throw new WordcoverError("memory", { message: "out of memory" });
    module.HEAPU8.set(texts, block);
    module.HEAPU8.set(payload, block + texts.length);
    let reply;
    try {
      reply = module._wordcover_bridge_call(
        block,
        block + operation.length + 1,
        block + texts.length,
        payload.length,
        0,
        this.#progress ? this.#progressPointer : 0,
      );
    } catch (cause) {
      this.#crash = new WordcoverError(
        "internal",
        { message: `the module has stopped: ${cause}` },
        { cause },
      );
      throw this.#crash;
    }
    module._free(block);
    if (!reply) throw new WordcoverError("memory", { message: "out of memory" });
    const text = decoder.decode(module.HEAPU8.subarray(reply, module.HEAPU8.indexOf(0, reply)));
    module._wordcover_bridge_free(reply);
    return text;
  }
}
