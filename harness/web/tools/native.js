// The native command, which `check` names in PUZZLEWRIGHT. Otherwise cargo builds it.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const manifest = fileURLToPath(new URL("../../../Cargo.toml", import.meta.url));

/** @type {[string, ...string[]]} */
export const COMMAND = process.env.PUZZLEWRIGHT
  ? [process.env.PUZZLEWRIGHT]
  : ["cargo", "run", "--quiet", "--manifest-path", manifest, "--"];

/**
 * Gives a program a line of JSON for each value, and reads a value from each line that it prints.
 * @template Line
 * @param {string[]} command
 * @param {object[]} values
 * @returns {Line[]}
 */
export function exchange([program = "", ...args], values = []) {
  const input = values.map((value) => `${JSON.stringify(value)}\n`).join("");
  const output = execFileSync(program, args, { input, encoding: "utf8", maxBuffer: 2 ** 29 });
  return output
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export function templates() {
  /** @type {{ id: string, genre: string }[]} */
  const all = exchange([...COMMAND, "templates", "--format", "json"]);
  return all;
}
