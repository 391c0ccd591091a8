// The CPU time of the same requests natively, through C and in WebAssembly, JSON included.
// The arguments are two programs that print the microseconds of each request that they are given.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Engine } from "puzzlewright";
import { exchange, templates } from "./native.js";

/** @import { Request } from "#protocol" */

const ROUNDS = 9;
const [native = "", relay = ""] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "puzzlewright-"));

/** Plays each template at tier 5, saves, and plans some dungeons. */
async function script() {
  const engine = await Engine.start();
  /** @type {Request[]} */
  const requests = [];
  const ask = (/** @type {Request} */ request) => {
    requests.push(request);
    const reply = engine.ask(request);
    if ("error" in reply) throw new Error(reply.error);
    return reply;
  };
  for (const { id } of templates()) {
    ask({ do: "start", template: id, tier: 5, seed: 1 });
    const reply = ask({ do: "hint", rung: 4 });
    for (const action of "hint" in reply ? reply.hint.actions : []) ask({ do: "act", action });
  }
  for (let seed = 0; seed < 10; seed++) {
    ask({ do: "dungeon", rooms: 20, seed });
    ask({ do: "save", path: join(folder, "times.pwsave") });
  }
  return requests;
}

const requests = await script();

async function inWebAssembly() {
  const engine = await Engine.start();
  return requests.map((request) => {
    const before = process.cpuUsage();
    engine.ask(request);
    const { user, system } = process.cpuUsage(before);
    return user + system;
  });
}

/** @type {(() => number[] | Promise<number[]>)[]} */
const routes = [
  () => exchange([native], requests),
  () => exchange([relay, "--time"], requests),
  inWebAssembly,
];
const best = routes.map(() => requests.map(() => Infinity));
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, route] of routes.entries()) {
    best[index] = (await route()).map((time, at) => Math.min(time, best[index]?.[at] ?? time));
  }
}
rmSync(folder, { recursive: true });

console.log(
  "| Request | Count | Native, µs | C, µs | WebAssembly, µs | Ratio |\n|---|---|---|---|---|---|",
);
for (const verb of ["start", "act", "hint", "dungeon", "save"]) {
  const samples = best.map((times) => times.filter((_, at) => requests[at]?.do === verb));
  const means = samples.map((times) => times.reduce((sum, time) => sum + time) / times.length);
  const ratio = ((means[2] ?? 0) / (means[0] ?? 1)).toFixed(1);
  console.log(
    `| \`${verb}\` | ${samples[0]?.length} | ${means.map(Math.round).join(" | ")} | ${ratio}× |`,
  );
}
