// The choices that a player makes: pickers, and the panels for the setting and the assists.

import { button, fill, html } from "./element/dom.js";
import { agrees } from "./element/question.js";

/** @import { PuzzleElement, Reply } from "./element/puzzle.js" */
/** @import { Catalogue, Notes } from "./server.js" */

const SWITCHES = /** @type {const} */ ([
  ["free_hints", "Free hints"],
  ["no_timer", "No timer"],
  ["colorblind", "Colour-blind patterns"],
  ["audio_cues", "Audio cues"],
]);

let pickers = 0;

/**
 * A row of radio buttons, of which `set` checks one without calling `pick`.
 * @param {string} legend
 * @param {(string | number)[]} values where "" shows as `blank`
 * @param {(value: string) => unknown} pick
 */
export function picker(legend, values, pick, blank = "none") {
  const name = `picker-${++pickers}`;
  const radios = values.map((value) =>
    html("input", { type: "radio", name, value, onchange: () => pick(String(value)) }),
  );
  const labels = radios.map((radio) =>
    html("label", {}, radio, html("span", {}, radio.value || blank)),
  );
  return {
    node: html(
      "fieldset",
      { class: "picker" },
      html("legend", {}, legend),
      html("div", {}, ...labels),
    ),
    /** @param {string | number | null} value */
    set(value) {
      for (const radio of radios) radio.checked = radio.value === String(value);
    },
  };
}

/**
 * @param {string} title
 * @param {...import("./element/dom.js").Child} children
 */
export function panel(title, ...children) {
  return html("section", { class: "panel" }, html("h2", {}, title), ...children);
}

/**
 * The level with its lock. It follows the engine, so a page can have several.
 * @param {Catalogue} catalogue
 * @param {PuzzleElement} puzzle
 */
export function levelPicker({ levels }, puzzle) {
  const names = levels.map(({ name }) => name);
  const level = picker("Level", names, (name) => puzzle.send({ do: "choose", level: name }));
  const lock = button("Lock", async () => {
    const words = { question: "Keep this level for good?", yes: "Lock it", no: "Not now" };
    if (await agrees(document.body, words)) puzzle.send({ do: "lock" });
  });
  puzzle.addEventListener("reply", (event) => {
    const reply = /** @type {CustomEvent<Reply>} */ (event).detail;
    if (!("locked" in reply)) return;
    level.set(reply.level);
    level.node.disabled = lock.disabled = reply.locked;
    lock.textContent = reply.locked ? "Locked" : "Lock";
  });
  puzzle.send({ do: "profile" });
  return html(
    "div",
    {},
    html("div", { class: "row" }, level.node, lock),
    html("p", { class: "about" }, "It takes effect at the next dungeon or dealt puzzle."),
  );
}

/**
 * The level, and the preset's chip.
 * @param {Catalogue} catalogue
 * @param {PuzzleElement} puzzle
 * @param {Notes} notes
 */
export function settingPanel(catalogue, puzzle, notes) {
  const { presets, start_preset } = catalogue;
  const tag = html("b", { slot: "tag", class: "tag" });
  puzzle.append(tag);
  let at = presets.findIndex(({ name }) => name === (notes.preset ?? start_preset));
  at = Math.max(at, 0);
  // A run's preset is fixed, so each flip begins another run.
  const flip = async (/** @type {number} */ step) => {
    at = (at + step + presets.length) % presets.length;
    const { name, title, subtitle } = presets[at] ?? {};
    fill(chip, html("b", {}, title), html("small", {}, subtitle));
    // A kept game has its run in progress.
    if (notes.preset) puzzle.send({ do: "run-end" });
    notes.preset = name;
    const reply = await puzzle.send({ do: "run-start", preset: name });
    if ("tag" in reply) tag.textContent = reply.tag;
  };
  const chip = button("", () => flip(1), { class: "chip", "aria-live": "polite" });
  flip(0);
  return panel(
    "Difficulty",
    levelPicker(catalogue, puzzle),
    html(
      "div",
      { class: "row presets", role: "group", "aria-label": "Preset" },
      button("‹", () => flip(-1), { "aria-label": "Previous preset" }),
      chip,
      button("›", () => flip(1), { "aria-label": "Next preset" }),
    ),
  );
}

/** @param {PuzzleElement} puzzle */
export function assistsPanel(puzzle) {
  const assist = (/** @type {object} */ change) => {
    puzzle.send({ do: "assist", ...change });
    if (puzzle.view) puzzle.send({ do: "look" });
  };
  const switches = SWITCHES.map(([key, label]) => {
    const box = html("input", { type: "checkbox", role: "switch" });
    box.addEventListener("change", () => assist({ [key]: box.checked }));
    return { key, box, node: html("label", { class: "switch" }, label, box) };
  });
  const scale = picker("Time allowed", ["1×", "1.5×", "2×", "4×"], (factor) =>
    assist({ time_scale: Number.parseFloat(factor) }),
  );
  puzzle.send({ do: "assist" }).then((kept) => {
    if (!("time_scale" in kept)) return;
    for (const { key, box } of switches) box.checked = Boolean(kept[key]);
    scale.set(`${kept.time_scale}×`);
  });
  return panel("Assists", html("div", {}, ...switches.map(({ node }) => node)), scale.node);
}

/** A seed that is short enough to type again. */
export function newSeed() {
  return String(Math.floor(Math.random() * 1e6));
}

/**
 * @param {string} name
 * @param {string} toml
 */
export function download(name, toml) {
  const href = URL.createObjectURL(new Blob([toml], { type: "application/toml" }));
  html("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
