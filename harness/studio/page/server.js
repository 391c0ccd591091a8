// The studio's own server, and the shapes of what it sends.

/** @import { Genre } from "#protocol" */
/** @import { Asked, Reply } from "./element/puzzle.js" */

/**
 * @typedef {object} Catalogue
 * @property {{ id: string, genre: Genre, about: string }[]} templates
 * @property {number[]} tiers
 * @property {string[]} themes
 * @property {{ name: string, band: number[] }[]} levels
 * @property {{ name: string, title: string, subtitle: string }[]} presets
 * @property {string} start_preset
 * @property {string[]} definitions of the grid puzzles that ship
 * @property {number} max_upload_bytes
 */

/**
 * What the page keeps with the game.
 * @typedef {object} Notes
 * @property {string} [address] of the game that was last on show
 * @property {[string, number][]} [opened] what each recent address opened, and its puzzle's handle
 * @property {{ opened: string, isOver: boolean }} [dungeon] the engine's one dungeon
 * @property {Record<string, { puzzle: number, code: string | null }>} [days] each daily puzzle begun
 * @property {string} [preset]
 * @property {string} [toml] the config, if it has been tuned
 * @property {[string, Value, Value][]} [tuning] each key that was changed, from what, and to what
 */
/** @typedef {number | boolean | string} Value */

/**
 * Posts a body, or without one gets. A refusal throws, with its cause.
 * @template Result
 * @param {string} path
 * @param {object} [body] a file, or anything to send as JSON
 * @returns {Promise<Result>}
 */
export async function call(path, body) {
  const posted = body && {
    method: "POST",
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  const response = await fetch(`api/${path}`, posted).catch(() => {
    throw new Error("The studio has stopped. Start it again, and play on.");
  });
  const result = await response.json();
  if (!response.ok) throw new Error(result.error);
  return result;
}

/**
 * An engine that nothing else shares. If the server has lost it, as after a restart, another takes
 * up its last save.
 * @returns {Asked}
 */
export function newEngine() {
  const path = `engine/${crypto.randomUUID()}`;
  let isStarted = false;
  /** @type {string | null | undefined} */
  let bytes;
  return {
    async ask(request) {
      /** @type {Reply | null} */
      const known = isStarted ? await call(`${path}/known`, request) : null;
      if (!known && bytes) await call(path, { do: "load", bytes, view: "board" });
      /** @type {Reply} */
      const reply = known ?? (await call(path, request));
      isStarted = true;
      const holder = "bytes" in reply ? reply : request;
      if (!("error" in reply) && "bytes" in holder) bytes = /** @type {string} */ (holder.bytes);
      return reply;
    },
  };
}
