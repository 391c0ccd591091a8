// Runs an engine that starts as a small core, and fetches each other part when it is first entered.
//
// WebAssembly cannot wait for a download. So a call that meets a missing part is abandoned, the
// engine is put back as it was, and the call is made again once the part has come.

import { moduleAt } from "./modules.js";
import { CORE, FIRST_WRITABLE, PARTS } from "./parts/index.js";

/** Thrown through the engine, with the part that it needs. */
class Missing {
  /** @param {number} part */
  constructor(part) {
    this.part = part;
  }
}

export class Parts {
  #loaded;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {WebAssembly.Imports} imports what the whole module would take */
  static async start(imports) {
    /** @type {Set<number>} */
    const loaded = new Set();
    const need = (/** @type {number} */ part) => {
      if (!loaded.has(part)) throw new Missing(part);
    };
    const core = await WebAssembly.instantiate(await moduleAt(CORE), {
      ...imports,
      parts: { need },
    });
    return new Parts(core.exports, loaded);
  }

  /**
   * @param {WebAssembly.Exports} exports the core's
   * @param {Set<number>} loaded
   */
  constructor(exports, loaded) {
    this.exports = exports;
    this.#loaded = loaded;
  }

  /**
   * Does some work with the engine, after any that was asked for before it. If a part cannot be
   * fetched, the promise is rejected and the engine is unchanged.
   * @template Result
   * @param {() => Result} work
   */
  run(work) {
    const result = this.#queue.then(() => this.#persist(work));
    this.#queue = result.catch(() => {});
    return result;
  }

  /**
   * @template Result
   * @param {() => Result} work
   * @returns {Promise<Result>}
   */
  async #persist(work) {
    const memory = /** @type {WebAssembly.Memory} */ (this.exports.memory);
    const stackPointer = /** @type {WebAssembly.Global} */ (this.exports.g0);
    const [variables, top] = [memory.buffer.slice(FIRST_WRITABLE), stackPointer.value];
    try {
      return work();
    } catch (cause) {
      if (!(cause instanceof Missing)) throw cause;
      new Uint8Array(memory.buffer).set(new Uint8Array(variables), FIRST_WRITABLE);
      stackPointer.value = top;
      for (const module of await Promise.all((PARTS[cause.part] ?? []).map(moduleAt))) {
        await WebAssembly.instantiate(module, { core: this.exports });
      }
      this.#loaded.add(cause.part);
      return this.#persist(work);
    }
  }
}
