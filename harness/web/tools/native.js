// The native command, which `check` names in PUZZLEWRIGHT. Otherwise cargo builds it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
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

export async function startStudio(port = "0") {
  const [program, ...args] = [...COMMAND, "studio", "--port", port, "--format", "json"];
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => child.kill());
  const [line] = await once(createInterface(child.stdout), "line");
  return { url: String(JSON.parse(line).url), stop: () => child.kill() && once(child, "exit") };
}

/** @param {string} subject */
export function schemaOf(subject) {
  /** @type {{ $defs?: object, $schema?: string }[]} */
  const [{ $defs = {}, $schema: _, ...schema } = {}] = exchange([
    ...COMMAND,
    "schema",
    subject,
    "--format",
    "json",
  ]);
  return { definitions: $defs, schema };
}
