// The engine in WebAssembly, for browsers, workers and Node.

import { moduleAt } from "./modules.js";
import { Parts } from "./parts.js";

/** @import { Reply as Answer, Request } from "#protocol" */

/**
 * With the `pictures` option, a reply that has a scene has it in SVG and in words too.
 * @typedef {Answer & { picture?: string, description?: string }} Reply
 */

/**
 * Where saves are kept, by their `path`. A `Map` will do.
 * @typedef {object} Saves
 * @property {(name: string) => Uint8Array | undefined} get
 * @property {(name: string, bytes: Uint8Array) => unknown} set
 * @property {(name: string) => unknown} delete
 */

/**
 * @typedef {object} Options
 * @property {number | string} [seed] for puzzles that are started without one; by default a fresh one
 * @property {string} [config] a difficulty config in TOML
 * @property {boolean} [pictures] adds `picture` and `description` to each reply with a scene
 * @property {Saves} [saves] by default, a new `Map`
 * @property {URL} [module] `EVERYTHING`, `LOGIC`, or a build of your own
 */

/**
 * The module's exports. Each pointer is an offset into `memory`.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} pw_reserve
 * @property {(bytes: number, length: number) => void} pw_release
 * @property {(options: number) => number} pw_engine_new
 * @property {(engine: number, request: number) => number} pw_ask
 * @property {(engine: number, request: number) => number} pw_send
 * @property {(engine: number) => number} pw_poll
 * @property {(engine: number) => void} pw_cancel
 * @property {() => number} pw_last_error
 */

/** Every template, the themes and translation. */
export const EVERYTHING = new URL("./everything.wasm", import.meta.url);
/** The logic genre alone. */
export const LOGIC = new URL("./logic.wasm", import.meta.url);

const [MISSING, REFUSED] = [-1, -2];
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** Each engine has its own instance of the module, which is collected with it. */
export class Engine {
  #wasm;
  #handle;

  /**
   * Loads the module, once for each address, and starts an engine.
   * @param {Options} options
   */
  static async start({ module = EVERYTHING, saves = new Map(), ...setup } = {}) {
    const imports = { saves: savesImports(saves, () => wasm.memory) };
    const wasm = typed((await WebAssembly.instantiate(await moduleAt(module), imports)).exports);
    return new Engine(wasm, seeded(setup));
  }

  /**
   * Starts an engine of every template from a small download. It fetches each template, the words
   * and the like when a request first needs them, so its `ask` gives a promise.
   * @param {Omit<Options, "module">} options
   * @returns {Promise<{ ask(request: Request): Promise<Reply> }>}
   */
  static async onNeed({ saves = new Map(), ...setup } = {}) {
    const parts = await Parts.start({ saves: savesImports(saves, () => wasm.memory) });
    const wasm = typed(parts.exports);
    const engine = await parts.run(() => new Engine(wasm, seeded(setup)));
    return { ask: (request) => parts.run(() => engine.ask(request)) };
  }

  /**
   * @private
   * @param {Exports} wasm
   * @param {object} setup
   */
  constructor(wasm, setup) {
    this.#wasm = wasm;
    this.#handle = this.#passing(setup, wasm.pw_engine_new);
    if (this.#handle === 0) throw new Error(this.#text(wasm.pw_last_error()));
  }

  /**
   * Sends a request, and works until it has the reply. A bad request gets `{ error }`.
   * @param {Request} request
   * @returns {Reply}
   */
  ask(request) {
    const reply = this.#passing(request, (text) => this.#wasm.pw_ask(this.#handle, text));
    return JSON.parse(this.#text(reply));
  }

  /**
   * Queues a request. It is refused, with `false`, while 256 others await their replies.
   * @param {Request} request
   */
  send(request) {
    return this.#passing(request, (text) => this.#wasm.pw_send(this.#handle, text)) !== 0;
  }

  /**
   * Does a slice of work, and returns the next reply to `send` if it is ready. Call it each frame.
   * @returns {Reply | undefined}
   */
  poll() {
    const reply = this.#wasm.pw_poll(this.#handle);
    return reply === 0 ? undefined : JSON.parse(this.#text(reply));
  }

  /** Stops making the puzzle that is being made, if there is one. Its `start` gets an error. */
  cancel() {
    this.#wasm.pw_cancel(this.#handle);
  }

  /**
   * Lends the module a value as JSON text that ends with a zero byte.
   * @param {object} value
   * @param {(text: number) => number} use
   */
  #passing(value, use) {
    const bytes = encoder.encode(`${JSON.stringify(value)}\0`);
    const text = this.#wasm.pw_reserve(bytes.length) >>> 0;
    new Uint8Array(this.#wasm.memory.buffer).set(bytes, text);
    const result = use(text);
    this.#wasm.pw_release(text, bytes.length);
    return result;
  }

  /** @param {number} pointer */
  #text(pointer) {
    const rest = new Uint8Array(this.#wasm.memory.buffer, pointer >>> 0);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }
}

/** @param {WebAssembly.Exports} exports */
function typed(exports) {
  return /** @type {Exports} */ (/** @type {unknown} */ (exports));
}

/**
 * The module has no entropy of its own.
 * @param {Options} setup
 */
function seeded(setup) {
  return { ...setup, seed: setup.seed ?? crypto.getRandomValues(new Uint32Array(1))[0] };
}

/**
 * @param {Saves} saves
 * @param {() => WebAssembly.Memory} memory
 */
function savesImports(saves, memory) {
  /** @type {(at: number, length: number) => Uint8Array} */
  const range = (at, length) => new Uint8Array(memory().buffer, at >>> 0, length);

  /**
   * An exception must not unwind through the engine, so it becomes the request's error.
   * @param {(name: string, data: Uint8Array) => number} work
   * @returns {(name: number, length: number, data?: number, count?: number) => number}
   */
  const guarded =
    (work) =>
    (name, length, data = 0, count = 0) => {
      try {
        return work(decoder.decode(range(name, length)), range(data, count));
      } catch {
        return REFUSED;
      }
    };
  return {
    read: guarded((name, into) => {
      const bytes = saves.get(name);
      into.set(bytes?.subarray(0, into.length) ?? []);
      return bytes?.length ?? MISSING;
    }),
    write: guarded((name, bytes) => {
      saves.set(name, bytes.slice());
      return 0;
    }),
    remove: guarded((name) => {
      saves.delete(name);
      return 0;
    }),
  };
}
