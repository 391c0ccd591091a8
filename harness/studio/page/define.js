// A grid puzzle's definition, beside a puzzle that it makes.

import { button, html } from "./element/dom.js";
import { PuzzleElement } from "./element/puzzle.js";
import { agrees } from "./element/question.js";
import { download, newSeed, picker } from "./options.js";
import { newEngine } from "./server.js";

/** @import { Catalogue } from "./server.js" */

/** Each sound definition costs up to a second, and a program can load only so many. */
const PAUSE_MS = 900;
const DRAFT = "puzzlewright definition";

/** @param {Catalogue} catalogue */
export function defineView({ definitions, tiers }) {
  const examples = new Map(definitions.map((toml) => [idOf(toml), withoutLadder(toml)]));
  const editor = html("textarea", { "aria-label": "Definition", spellcheck: "false", wrap: "off" });
  const gutter = html("div", { class: "gutter", "aria-hidden": "true" });
  const verdict = html("p", { role: "status" });
  const puzzle = new PuzzleElement();
  const chosen = { tier: "3", seed: "1" };
  /** The id of the definition in play. */
  let template = "";
  let inPlay = newEngine();
  puzzle.engine = { ask: (request) => inPlay.ask(request) };

  /** @param {number} [faulty] a line, from 1 */
  function numberLines(faulty) {
    const numbers = editor.value
      .split("\n")
      .map((_, at) => html("div", { class: at + 1 === faulty && "faulty" }, String(at + 1)));
    editor.rows = numbers.length;
    gutter.replaceChildren(...numbers);
    gutter.querySelector(".faulty")?.scrollIntoView({ block: "nearest" });
  }

  const deal = () =>
    template &&
    puzzle.send({ do: "start", template, tier: Number(chosen.tier), seed: chosen.seed });

  async function define() {
    const toml = editor.value;
    verdict.className = "";
    verdict.textContent = "Checking every tier…";
    // A session holds few definitions, so each has its own. The last sound one stays in play.
    const engine = newEngine();
    const reply = await engine.ask({ do: "define", toml });
    if (toml !== editor.value) return;
    if ("error" in reply) {
      verdict.className = "fault";
      verdict.textContent = reply.error;
      numberLines(Number(reply.error.match(/^line (\d+)/)?.[1]));
    } else if ("template" in reply && reply.template) {
      verdict.textContent = `${reply.template} has puzzles at every tier.`;
      await puzzle.settled();
      [template, inPlay] = [reply.template, engine];
      puzzle.view = undefined;
      await deal();
    }
  }

  let pause = 0;
  /** @param {number} delay in milliseconds */
  function edited(delay) {
    localStorage.setItem(DRAFT, editor.value);
    numberLines();
    start.set([...examples].find(([, toml]) => toml === editor.value)?.[0] ?? null);
    clearTimeout(pause);
    pause = window.setTimeout(define, delay);
  }
  editor.addEventListener("input", () => edited(PAUSE_MS));

  const start = picker("Start from", [...examples.keys()], async (id) => {
    const isOwn = editor.value.trim() !== "" && ![...examples.values()].includes(editor.value);
    const words = { question: "Replace your definition?", yes: "Replace it", no: "Keep it" };
    if (isOwn && !(await agrees(document.body, words))) return start.set(null);
    editor.value = examples.get(id) ?? "";
    edited(0);
  });
  const choose = (/** @type {Partial<typeof chosen>} */ change) => {
    Object.assign(chosen, change);
    return deal();
  };
  const tier = picker("Tier", tiers, (tier) => choose({ tier }));
  tier.set(chosen.tier);
  const another = () => choose({ seed: newSeed() });
  puzzle.append(html("div", { slot: "next", class: "onward" }, button("Another", another)));
  const save = () => download(`${idOf(editor.value)}.toml`, editor.value);

  const bench = html(
    "section",
    { class: "panel" },
    start.node,
    html("div", { class: "editor" }, gutter, editor),
    verdict,
    html("div", { class: "row" }, tier.node, button("Another", another)),
    button("Download TOML", save),
  );
  const node = html("div", { class: "define" }, html("h1", { class: "unseen" }, "Define"), bench);
  function open() {
    if (puzzle.isConnected) return;
    node.append(puzzle);
    editor.value = localStorage.getItem(DRAFT) ?? examples.values().next().value ?? "";
    edited(0);
  }
  return { node, open };
}

/** @param {string} toml */
function idOf(toml) {
  return toml.match(/^id\s*=\s*["']([\w-]+)/m)?.[1] ?? "grid";
}

/**
 * A ladder's scores were measured for the rules as they stood, so an edit must measure afresh.
 * @param {string} toml
 */
function withoutLadder(toml) {
  return toml.replace(/^(scores|steps) = .*\r?\n/gm, "");
}
