// Compares a puzzle of every template and tier: natively, in WebAssembly, and through the command
// in the arguments, if there is one, which answers messages as `serve` does.

import assert from "node:assert/strict";
import { Engine } from "puzzlewright";
import { COMMAND, exchange, templates } from "./native.js";

/** @import { Reply, Request } from "#protocol" */

/** @type {Request[]} */
const requests = templates().flatMap(({ id }) =>
  Array.from({ length: 10 }, (_, index) => ({
    do: "start",
    template: id,
    tier: index + 1,
    seed: 1,
  })),
);
/** @type {Reply[]} */
const native = exchange([...COMMAND, "serve"], requests);
const codes = new Set(native.flatMap((reply) => ("code" in reply ? [reply.code] : [])));
assert.equal(codes.size, requests.length, "each pair has its own code");

/**
 * @param {string} name
 * @param {Reply[]} replies
 */
function compare(name, replies) {
  for (const [index, request] of requests.entries()) {
    assert.deepEqual(
      replies[index],
      native[index],
      `${name} differs on ${JSON.stringify(request)}`,
    );
  }
  console.log(
    `${name}: ${requests.length} replies, with their codes and scenes, match the native ones`,
  );
}

const engine = await Engine.start();
compare(
  "WebAssembly",
  requests.map((request) => engine.ask(request)),
);
const other = process.argv.slice(2);
if (other[0]) compare(other[0], exchange(other, requests));
