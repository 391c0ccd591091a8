// Every template can be read and played on a phone and on a small laptop.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { templates } from "../tools/native.js";
import { DESK, launchChromium, PHONE, startStudio, watchedPage } from "./browser.js";
import { Player } from "./player.js";

/** @import { PuzzleElement } from "../src/element.js" */

const TIERS = [2, 5, 9];
/** Their pictures are too wide for their pieces, so like a large grid they must be zoomed. */
const CRAMPED = [
  "anagram",
  "echo",
  "gears",
  "pendulums",
  "rhythm",
  "runes",
  "sequence",
  "trajectory",
];

const [studio, browser] = await Promise.all([startStudio(), launchChromium()]);

after(async () => {
  await browser.close();
  studio.stop();
});

for (const screen of [PHONE, DESK]) {
  const { width, height } = screen.viewport;
  test(`at ${width}×${height}`, async (context) => {
    const { page, faults } = await watchedPage(browser, studio.url, screen);
    const player = new Player(page);
    await page.goto(`${studio.url}#play?template=sudoku&tier=1&theme=ruins`);
    await player.view();
    // Saving a hundred open puzzles after each request would take most of this test's time.
    await player.on("", ({ engine }) => {
      const { ask } = engine;
      engine.ask = (/** @type {{ do: string }} */ it) => (it.do === "save" ? {} : ask(it));
    });
    for (const { id } of templates()) {
      await context.test(id, async () => {
        const subject = { template: id, tiers: TIERS, isCramped: CRAMPED.includes(id) };
        const found = await player.on("", inspect, subject);
        assert.deepEqual([...found, ...faults.splice(0)], []);
      });
    }
    await page.close();
  });
}

/**
 * In the page: what is amiss as a puzzle opens, after a hint, and after the hint is played.
 * @param {PuzzleElement} puzzle
 * @param {{ template: string, tiers: number[], isCramped: boolean }} subject
 */
async function inspect(puzzle, { template, tiers, isCramped }) {
  const [SMALLEST_TYPE, FINGERTIP, LARGE_GRID] = [12, 24, 64];
  const root = /** @type {ShadowRoot} */ (puzzle.shadowRoot);
  const all = (/** @type {string} */ selector) =>
    [...root.querySelectorAll(selector)].filter((it) =>
      it.checkVisibility({ visibilityProperty: true }),
    );
  const box = (/** @type {Element} */ it) => it.getBoundingClientRect();
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  /** @type {(outer: DOMRect, inner: DOMRect) => boolean} */
  const holds = (outer, { left, top, right, bottom }) =>
    Math.min(left - outer.left, top - outer.top, outer.right - right, outer.bottom - bottom) > -1;
  /** @type {(a: DOMRect, b: DOMRect) => boolean} */
  const overlap = (a, b) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
  const name = (/** @type {Element} */ it) => it.ariaLabel ?? (it.textContent || it.className);

  function smallProse() {
    const picture = /** @type {SVGSVGElement} */ (root.querySelector(".stage > svg"));
    const factor = picture.getScreenCTM()?.a ?? 1;
    const size = (/** @type {Element} */ it) => Number.parseFloat(getComputedStyle(it).fontSize);
    const hasText = (/** @type {Element} */ it) =>
      [...it.childNodes].some(({ nodeType }) => nodeType === 3);
    const isSentence = (/** @type {Element} */ it) => /\p{L}{2} \p{L}+ \p{L}{2}/u.test(name(it));
    return [
      ...all(".card *:not(svg *)").filter((it) => hasText(it) && size(it) < SMALLEST_TYPE),
      ...all(".stage text").filter((it) => isSentence(it) && size(it) * factor < SMALLEST_TYPE),
    ];
  }

  /** A small piece is target enough if it has a margin that no other's middle is in. */
  function smallTargets() {
    const isSmall = ({ width = 0, height = 0 }) => Math.min(width, height) < FINGERTIP - 0.5;
    const pieces = all(".target:not(:has(polyline))").map((it) => ({ it, area: box(it) }));
    const middles = pieces.map(({ area }) => ({
      x: area.x + area.width / 2,
      y: area.y + area.height / 2,
    }));
    const isCrowded = (/** @type {number} */ at) => {
      const { x = 0, y = 0 } = middles[at] ?? {};
      return middles.filter((it) => Math.hypot(it.x - x, it.y - y) < FINGERTIP - 0.5).length > 1;
    };
    const hasMargin = (/** @type {Element} */ it) => {
      const margin = root.querySelector(`.margin[data-for="${it.getAttribute("data-piece")}"] > *`);
      const grown = margin ? Number.parseFloat(getComputedStyle(margin).strokeWidth) : 0;
      return !isSmall({ width: box(it).width + grown, height: box(it).height + grown });
    };
    return [
      ...all("button, input, summary, .prose[role]").filter((it) => isSmall(box(it))),
      ...pieces.flatMap(({ it, area }, at) =>
        isSmall(area) && (isCrowded(at) || !hasMargin(it)) ? it : [],
      ),
    ];
  }

  function outOfView() {
    const [[dock], [stage], [message]] = [
      all(".dock"),
      all(".stage"),
      all(".messages > :not(.unseen)"),
    ];
    const lines =
      message && Object.assign(box(message), { height: Math.min(box(message).height, 80) });
    return [
      ...all(".goal, .stage, .dock, .toolbar, .desk, .controls").filter(
        (it) => !holds(screen, box(it)),
      ),
      ...all(".stage > svg").filter((it) => stage && !holds(box(stage), box(it))),
      ...all(".stage, .desk, .cards").filter((it) => dock && overlap(box(dock), box(it))),
      ...(dock && message && lines && !holds(box(dock), lines) ? [message] : []),
    ];
  }

  /** Where each control is. A keypad is redrawn for each piece, so its room stands for it. */
  const places = (selector = "") =>
    new Map(all(selector).map((it) => [it, [box(it).left, box(it).top].map(Math.round).join()]));
  const CONTROLS =
    ".toolbar button, .controls button, .answer input, .tools > [value], .prompt, .keypads";
  /** @type {(before: Map<Element, string>, after: Map<Element, string>) => Element[]} */
  const moved = (before, after) =>
    [...before].flatMap(([it, place]) => ((after.get(it) ?? place) === place ? [] : it));

  /** @type {string[]} */
  const faults = [];
  for (const tier of tiers) {
    /** @type {(fault: string, nodes: Element[]) => void} */
    const note = (fault, [first]) => {
      if (first) faults.push(`tier ${tier}: ${fault}: ${String(name(first)).slice(0, 60)}`);
    };
    const opened = await puzzle.send({ do: "start", template, tier, seed: 1 });
    if (!("counters" in opened && opened.scene)) return [JSON.stringify(opened)];
    note("out of view", outOfView());
    note("small prose", smallProse());
    const cells = opened.scene.elements.filter(({ shape }) => shape.kind === "cell");
    const zoom = all(".toolbar button").find((it) => it.textContent === "zoom");
    const mayZoom = (isCramped || cells.length >= LARGE_GRID) && smallTargets().length > 0;
    if (mayZoom) zoom?.dispatchEvent(new Event("click"));
    note("small target", smallTargets());
    if (mayZoom) zoom?.dispatchEvent(new Event("click"));

    const [board, controls] = [places(".stage > svg"), places(CONTROLS)];
    const reply = await puzzle.send({ do: "hint", rung: 3 });
    note("moved by a hint", [
      ...moved(board, places(".stage > svg")),
      ...moved(controls, places(CONTROLS)),
    ]);
    note("out of view after a hint", outOfView());
    note("small prose in a hint", smallProse());
    const [action] = "hint" in reply ? reply.hint.actions : [];
    if (action) await puzzle.send({ do: "act", action });
    if (puzzle.view?.status !== "playing") {
      note("moved by a win", moved(board, places(".stage > svg")));
      continue;
    }
    note("moved by a move", moved(controls, places(CONTROLS)));
    note("out of view after a move", outOfView());
  }
  return faults;
}
