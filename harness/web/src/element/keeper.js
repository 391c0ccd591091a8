// Saves an engine's whole session in the browser, and takes it up again.

import { put, take } from "./shelf.js";

/** @import { Request } from "#protocol" */
/** @import { Asked } from "./puzzle.js" */
/** @import { Memory } from "./board.js" */
/** @typedef {{ bytes: string, notes: Record<string, unknown> }} Kept */

/** Only the clock changes while a player thinks, and that is not worth a save each second. */
const TICKS_BETWEEN_SAVES = 5;
const MOST_MEMORIES = 32;
const ONLY_ASKING = new Set(["map", "profile", "knobs", "percentile", "save"]);

export class Keeper {
  /**
   * Whatever the page wants kept with the game.
   * @type {Record<string, unknown>}
   */
  notes = {};

  #key;
  #engine;
  #unsavedTicks = 0;
  /** @type {Map<string, Memory>} by puzzle, from the least recently shown */
  #memories = new Map();

  /**
   * @param {string} key
   * @param {Asked} engine
   */
  constructor(key, engine) {
    this.#key = key;
    this.#engine = engine;
  }

  /** Loads what is kept, if anything is. A game that cannot be loaded is set aside, not replaced. */
  async restore() {
    const kept = /** @type {Kept | undefined} */ (await take(this.#key));
    if (!kept) return;
    const reply = await this.#engine.ask({ do: "load", bytes: kept.bytes, view: "board" });
    if ("error" in reply) {
      await put(`${this.#key} ${Date.now()}`, kept);
      throw new Error(reply.error);
    }
    this.notes = kept.notes;
    const memories = /** @type {[string, Memory][]} */ (await take(`${this.#key} boards`));
    this.#memories = new Map(memories);
  }

  /**
   * What the board knows of a puzzle and the engine does not.
   * @param {string} puzzle
   */
  memoryOf(puzzle) {
    const memory = this.#memories.get(puzzle) ?? {};
    const others = [...this.#memories].filter(([other]) => other !== puzzle);
    this.#memories = new Map([...others.slice(1 - MOST_MEMORIES), [puzzle, memory]]);
    return memory;
  }

  saveMemories() {
    return put(`${this.#key} boards`, [...this.#memories]);
  }

  /** @param {Request} request that has been answered */
  note(request) {
    if (ONLY_ASKING.has(request.do)) return;
    this.#unsavedTicks += request.do === "wait" ? 1 : TICKS_BETWEEN_SAVES;
  }

  async saveIfDue() {
    if (this.#unsavedTicks < TICKS_BETWEEN_SAVES) return;
    this.#unsavedTicks = 0;
    const reply = await this.#engine.ask({ do: "save", view: "board" });
    if ("error" in reply) throw new Error(reply.error);
    if ("bytes" in reply) await put(this.#key, { bytes: reply.bytes, notes: this.notes });
  }
}
