// The studio's own server, and the shapes of what it sends.

/** @import { Genre } from "#protocol" */
/** @import { Asked } from "./element/puzzle.js" */

/**
 * @typedef {object} Catalogue
 * @property {{ id: string, genre: Genre, about: string }[]} templates
 * @property {number[]} tiers
 * @property {string[]} themes
 * @property {{ name: string, band: number[] }[]} levels
 * @property {string} start_level
 * @property {{ name: string, title: string, subtitle: string }[]} presets
 * @property {string} start_preset
 * @property {number} max_upload_bytes
 */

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
    throw new Error("The studio has stopped. Start it again, and reload this page.");
  });
  const result = await response.json();
  if (!response.ok) throw new Error(result.error);
  return result;
}

/**
 * An engine that nothing else shares.
 * @returns {Asked}
 */
export function newEngine() {
  const name = crypto.randomUUID();
  return { ask: (request) => call(`engine/${name}`, request) };
}

/** A seed that is short enough to type again. */
export function newSeed() {
  return String(Math.floor(Math.random() * 1e6));
}
