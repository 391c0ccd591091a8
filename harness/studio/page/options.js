// The choices that a player makes: pickers, and the panels for the setting and the assists.

import { button, fill, html } from "./element/dom.js";

/** @import { PuzzleElement } from "./element/puzzle.js" */
/** @import { Catalogue } from "./server.js" */

const SWITCHES = /** @type {const} */ ([
  ["free_hints", "Free hints"],
  ["no_timer", "No timer"],
  ["colorblind", "Colour-blind patterns"],
  ["audio_cues", "Audio cues"],
]);

/**
 * A row of radio buttons, of which `set` checks one without calling `pick`.
 * @param {string} legend
 * @param {(string | number)[]} values where "" shows as `blank`
 * @param {(value: string) => unknown} pick
 */
export function picker(legend, values, pick, blank = "none") {
  const name = crypto.randomUUID();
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
 * The level with its lock, and the preset's chip.
 * @param {Catalogue} catalogue
 * @param {PuzzleElement} puzzle
 */
export function settingPanel({ levels, start_level, presets, start_preset }, puzzle) {
  const change = async (/** @type {import("#protocol").Request} */ request) => {
    const reply = await puzzle.send(request);
    if (!("locked" in reply)) return;
    level.set(reply.level);
    level.node.disabled = lock.disabled = reply.locked;
    lock.textContent = reply.locked ? "Locked" : "Lock";
  };
  const names = levels.map(({ name }) => name);
  const level = picker("Level", names, (name) => change({ do: "choose", level: name }));
  const lock = button("Lock", () => change({ do: "lock" }), { title: "Keep this level for good" });
  level.set(start_level);

  const tag = html("b", { slot: "tag", class: "tag" });
  puzzle.append(tag);
  let at = presets.findIndex(({ name }) => name === start_preset);
  // A run's preset is fixed, so each flip begins another run.
  const flip = async (/** @type {number} */ step) => {
    at = (at + step + presets.length) % presets.length;
    const { name, title, subtitle } = presets[at] ?? {};
    fill(chip, html("b", {}, title), html("small", {}, subtitle));
    if (step !== 0) puzzle.send({ do: "run-end" });
    const reply = await puzzle.send({ do: "run-start", preset: name });
    if ("tag" in reply) tag.textContent = reply.tag;
  };
  const chip = button("", () => flip(1), { class: "chip", "aria-live": "polite" });
  flip(0);
  return panel(
    "Difficulty",
    html("div", { class: "row" }, level.node, lock),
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
    return html("label", { class: "switch" }, label, box);
  });
  const scale = picker("Time allowed", ["1×", "1.5×", "2×", "4×"], (factor) =>
    assist({ time_scale: Number.parseFloat(factor) }),
  );
  scale.set("1×");
  return panel("Assists", html("div", {}, ...switches), scale.node);
}
