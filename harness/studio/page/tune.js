// A control for every value in the config, beside the charts that it moves.

import { drawChart } from "./chart.js";
import { button, fill, html, reason } from "./element/dom.js";
import { download, picker } from "./options.js";
import { call } from "./server.js";

/** @import { Chart } from "./chart.js" */
/** @import { PuzzleElement } from "./element/puzzle.js" */
/** @import { Notes, Value } from "./server.js" */
/** @typedef {{ min: number, max: number, step: number }} Slider */
/** @typedef {{ key: string, group: string, label: string, about: string, value: Value, slider?: Slider }} Control */
/** @typedef {{ title: string, about: string, controls: Control[] }} Section */
/** @typedef {{ toml: string, charts: Chart[][] }} Tuned */

/** A chart's padding and border, in pixels. */
const CHART_INSET = 38;
const OPEN_CONTROLS = 24;
const ABOUT_PROBE = "Bots play the config before and after your changes, on the same seeds.";

/**
 * @param {PuzzleElement} puzzle whose engine takes each change too
 * @param {Notes} notes
 */
export function tuneView(puzzle, notes) {
  /** @type {Section[]} */
  let sections = [];
  let shown = 0;
  /** @type {Tuned} */
  let tuned = { toml: "", charts: [] };
  /** @type {Chart[]} */
  let probed = [];
  notes.tuning ??= [];
  const changes = notes.tuning;
  /** @type {Promise<unknown>} */
  let pending = Promise.resolve();

  const controls = html("div", { class: "dials" });
  const charts = html("div", { class: "charts" });
  const probeCharts = html("div", { class: "probed" });
  const probeNote = html("p", { role: "status" }, ABOUT_PROBE);

  function drawCharts() {
    const draw = (/** @type {HTMLElement} */ box, /** @type {Chart[]} */ list) => {
      const column =
        // In a narrow window the box has no columns, and its charts take the whole width.
        Number.parseFloat(getComputedStyle(box).gridTemplateColumns) || node.clientWidth;
      fill(box, ...list.map((chart) => drawChart(chart, Math.max(200, column - CHART_INSET))));
    };
    draw(charts, tuned.charts[shown] ?? []);
    draw(probeCharts, probed);
  }

  /**
   * @param {Control} control
   * @param {Value} value
   */
  async function apply(control, value) {
    tuned = await call("tune", { toml: tuned.toml, change: [control.key, value] });
    [control.value, notes.toml] = [value, tuned.toml];
    [probed, probeNote.textContent] = [[], ABOUT_PROBE];
    puzzle.send({ do: "tune", key: control.key, value });
  }

  /** @param {Control} control */
  function dial(control) {
    const { key, label, value, slider } = control;
    const fault = html("p", { class: "fault", role: "alert" });
    const isSwitch = typeof value === "boolean";
    const type = slider ? "number" : isSwitch ? "checkbox" : "text";
    const field = html("input", {
      id: key,
      type,
      step: slider && "any",
      role: isSwitch && "switch",
    });
    const isFixed = slider?.min === slider?.max;
    const range =
      slider && html("input", { type: "range", ...slider, disabled: isFixed, "aria-label": key });
    const show = (/** @type {Value} */ now) => {
      field.checked = now === true;
      for (const input of [field, range]) if (input) input.value = String(now);
    };

    let wanted = value;
    // A drag outruns the server, so each turn sends only the latest value.
    const set = (/** @type {Value} */ next) => {
      wanted = next;
      show(next);
      pending = pending.then(async () => {
        const [before, after] = [control.value, wanted];
        if (after === before) return;
        try {
          await apply(control, after);
          const [, first = before] = (changes.at(-1)?.[0] === key && changes.pop()) || [];
          changes.push([key, first, after]);
          fault.textContent = "";
          drawCharts();
        } catch (cause) {
          fault.textContent = reason(cause);
          if (wanted === after) wanted = before;
          show(wanted);
        }
      });
    };
    range?.addEventListener("input", () => set(range.valueAsNumber));
    field.addEventListener("change", () => {
      if (slider && field.value === "") show(control.value);
      else set(slider ? field.valueAsNumber : isSwitch ? field.checked : field.value);
    });
    show(value);
    return html(
      "div",
      { class: "dial", title: key },
      html("label", { for: key }, label),
      range,
      field,
      fault,
    );
  }

  function drawControls() {
    const { about, controls: listed = [] } = sections[shown] ?? {};
    const isWordy = (/** @type {Control} */ { group }) =>
      Number(!listed.some((other) => other.group === group && other.slider));
    const all = listed.toSorted((a, b) => isWordy(a) - isWordy(b));
    const groups = [...new Set(all.map(({ group }) => group))].map((name) => {
      const members = all.filter(({ group }) => group === name);
      const rows = members.flatMap((control, at) => [
        control.about !== members[at - 1]?.about && html("p", { class: "about" }, control.about),
        dial(control),
      ]);
      const open = all.findIndex(({ group }) => group === name) < OPEN_CONTROLS;
      return html(
        "details",
        { class: "panel", open },
        html("summary", {}, name || "config"),
        ...rows,
      );
    });
    fill(controls, html("p", {}, about), ...groups);
    drawCharts();
  }

  /** @param {string} key */
  function controlsOf(key) {
    return sections.flatMap((section) => section.controls).filter((control) => control.key === key);
  }

  /** Takes the changes back in reverse, so that every config on the way is one that was allowed. */
  async function reset() {
    await pending;
    for (const [key, before] of changes.splice(0).reverse()) {
      for (const control of controlsOf(key)) await apply(control, before);
    }
    drawControls();
  }

  async function save() {
    await pending;
    download("difficulty.toml", tuned.toml);
  }

  async function probe() {
    probeNote.textContent = "The bots are playing…";
    probeNote.scrollIntoView({ block: "center" });
    await pending;
    const { toml } = tuned;
    const results = await call("probe", { toml });
    if (toml !== tuned.toml) return;
    probed = results;
    probeNote.textContent =
      "Simulated: bots of differing skill, on the same seeds before and after.";
    drawCharts();
    probeCharts.scrollIntoView({ block: "nearest" });
  }

  const tabs = html("div");
  const node = html(
    "div",
    { class: "tune" },
    html(
      "div",
      { class: "heading" },
      html("h1", {}, "Tune the difficulty"),
      html(
        "div",
        { class: "row" },
        button("Reset", reset),
        button("Probe with bots", probe),
        button("Download TOML", save, { class: "primary" }),
      ),
    ),
    tabs,
    html("div", { class: "bench" }, charts, controls),
    html("section", { class: "probe" }, html("h2", {}, "Bot probe"), probeNote, probeCharts),
  );
  addEventListener("resize", drawCharts);

  async function load() {
    sections = await call("sections");
    tuned = await call("tune", { toml: notes.toml });
    for (const [key, , value] of changes)
      for (const control of controlsOf(key)) control.value = value;
    const titles = sections.map(({ title }) => title);
    const section = picker("Section", titles, (title) => {
      shown = titles.indexOf(title);
      drawControls();
    });
    section.set(titles[shown] ?? null);
    section.node.classList.add("loose");
    fill(tabs, section.node);
    drawControls();
  }
  return { node, open: () => (sections.length > 0 ? drawCharts() : load()) };
}
