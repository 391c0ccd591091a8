// Shows what a move did. A press skips to the end, and reduced motion skips it all.

import { html } from "./dom.js";
import { centre, distance } from "./geometry.js";

/** @import { Effect, Element as Piece, Point } from "#protocol" */
/** @import { Arrangement } from "./arrangement.js" */
/** @import { Stage } from "./stage.js" */
/** @typedef {Extract<Effect, { element: string }>} Movement */

const STEP_MS = 120;
const FLIGHT_MS_A_POINT = 30;
const LONGEST_FLIGHT_MS = 2500;
const BEAT_MS = 320;
const FLOW_MS = 700;
const CONFETTI = ["#f5a800", "#2fa566", "#2f81f7", "#d9482c", "#8a63c9"];

const isUnwanted = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Motion {
  #stage;
  #count;
  /** @type {Animation[]} those that the next scene waits for */
  #awaited = [];

  /**
   * @param {Stage} stage
   * @param {(beat: number) => void} count
   */
  constructor(stage, count) {
    this.#stage = stage;
    this.#count = count;
  }

  /**
   * Plays what leads up to a scene, such as a shot, on the scene before it.
   * @param {Effect[]} effects
   * @param {Arrangement} before
   * @param {Arrangement} after
   */
  async leadUp(effects, before, after) {
    const leading = movements(effects).filter((it) => leadsUp(it, before, after));
    this.#awaited = leading.flatMap((effect) => this.#play(effect, before, "forwards"));
    await Promise.allSettled(this.#awaited.map(({ finished }) => finished));
  }

  skip() {
    for (const animation of this.#awaited.splice(0)) animation.finish();
  }

  /**
   * Brings each piece from where it was to where it is, by its effect if it has one.
   * @param {Effect[]} effects
   * @param {Arrangement} before
   * @param {Arrangement} after
   */
  arrive(effects, before, after) {
    if (isUnwanted()) return;
    const all = movements(effects);
    for (const effect of all)
      if (!leadsUp(effect, before, after)) this.#play(effect, after, "none");
    const moved = new Set(all.map(({ element }) => element));
    const earlier = new Map(before.scene.elements.map((piece) => [piece.id, piece]));
    for (const piece of after.scene.elements) {
      const was = earlier.get(piece.id);
      if (was && !moved.has(piece.id) && !moved.has(piece.owner ?? "")) this.#follow(was, piece);
    }
  }

  /**
   * A wave through the pieces, and confetti over `node`.
   * @param {Arrangement} arrangement
   * @param {HTMLElement} node
   */
  celebrate({ scene, frame }, node) {
    if (isUnwanted()) return;
    const middle = frame && centre(frame);
    for (const { id, area, shape } of scene.elements) {
      if (!middle || "points" in shape || Math.max(area.width, area.height) > 120) continue;
      const frames = ["none", "scale(1.14)", "none"].map(about(centre(area)));
      const delay = 1.6 * distance(middle, centre(area));
      this.#stage.drawn(id)?.animate(frames, { duration: 420, delay, composite: "add" });
    }
    const scraps = Array.from({ length: 56 }, (_, at) =>
      html("i", { style: `background: ${CONFETTI[at % CONFETTI.length]}` }),
    );
    const shower = html("div", { class: "confetti" }, ...scraps);
    node.append(shower);
    Promise.allSettled(scraps.map((it) => toss(it).finished)).then(() => shower.remove());
  }

  /**
   * @param {Movement} effect
   * @param {Arrangement} on
   * @param {FillMode} fill
   */
  #play(effect, { scene, place }, fill) {
    const piece = scene.elements.find(({ id }) => id === effect.element);
    if (!piece) return [];
    const { frames, ...timing } = course(effect, centre(piece.area), place);
    const parts = scene.elements.filter((it) => it === piece || it.owner === piece.id);
    const animations = parts.flatMap(
      ({ id }) => this.#stage.drawn(id)?.animate(frames, { ...timing, fill }) ?? [],
    );
    if (effect.effect === "swing" && animations[0]) this.#keepTime(animations[0]);
    return animations;
  }

  /** @param {Animation} swing */
  async #keepTime(swing) {
    while (swing.playState === "running") {
      this.#count(Math.floor(Number(swing.currentTime) / BEAT_MS));
      await new Promise(requestAnimationFrame);
    }
    this.#count(Math.round(Number(swing.currentTime) / BEAT_MS));
  }

  /**
   * Water rises, a piece glides, and a new letter pops.
   * @param {Piece} was
   * @param {Piece} piece
   */
  #follow(was, { id, area, shape, glyph }) {
    const drawn = this.#stage.drawn(id);
    if (!drawn || "points" in shape) return;
    const [x, y] = [was.area.x - area.x, was.area.y - area.y];
    const [wider, taller] = [was.area.width - area.width, was.area.height - area.height];
    const body = shape.kind === "block" && drawn.querySelector("rect");
    if (body && (wider || taller)) {
      const size = { width: `${was.area.width}px`, height: `${was.area.height}px` };
      const from = { offset: 0, translate: `${x}px ${y}px`, ...size };
      body.animate([from], { duration: FLOW_MS, easing: "ease-in-out" });
    } else if (x || y) {
      const from = { offset: 0, translate: `${x}px ${y}px` };
      drawn.animate([from], { duration: 1.5 * STEP_MS, easing: "ease-out" });
    } else if (glyph && glyph !== was.glyph && shape.kind !== "none") {
      drawn.animate(["scale(0.88)", "none"].map(about(centre(area))), STEP_MS);
    }
  }
}

/** @param {Effect[]} effects */
function movements(effects) {
  return isUnwanted() ? [] : effects.filter((effect) => "element" in effect);
}

/**
 * Whether an effect is played out before its scene is shown, since the scene tells how it ended.
 * @param {Movement} effect
 * @param {Arrangement} before
 * @param {Arrangement} after
 */
function leadsUp(effect, before, after) {
  const [was, is] = [before, after].map(({ scene }) => {
    const area = scene.elements.find(({ id }) => id === effect.element)?.area;
    return area && centre(area);
  });
  if (!was || effect.effect === "turn") return false;
  if (!is) return true;
  if (effect.effect !== "motion") return distance(was, is) === 0;
  return distance(after.place(effect.path.at(-1) ?? is), is) > 2;
}

/**
 * @param {Movement} effect
 * @param {Point} middle of the piece, as it is drawn
 * @param {Arrangement["place"]} place
 * @returns {{ frames: Keyframe[], duration: number, easing?: string }}
 */
function course(effect, middle, place) {
  const rotate = (/** @type {number} */ degrees) => `rotate(${degrees}deg)`;
  switch (effect.effect) {
    case "motion": {
      const path = effect.path.map(place);
      const steps = path.map(({ x, y }) => `translate(${x - middle.x}px, ${y - middle.y}px)`);
      const duration = Math.min(LONGEST_FLIGHT_MS, STEP_MS + FLIGHT_MS_A_POINT * steps.length);
      return { frames: steps.map(about(middle)), duration };
    }
    case "turn": {
      const frames = [-effect.degrees, 0].map(rotate).map(about(middle));
      return { frames, duration: 1.5 * STEP_MS, easing: "ease-out" };
    }
    case "swing": {
      const frames = effect.degrees.map(rotate).map(about(place(effect.pivot)));
      return { frames, duration: effect.beats * BEAT_MS };
    }
    case "snap": {
      const shudder = [0, 2, -2, 3, -3, 4, -4].map(rotate).map(about(middle));
      const fallen = { ...about(middle)("translateY(70px) rotate(24deg)"), opacity: 0 };
      return {
        frames: [...shudder, { ...shudder[0], offset: 0.6, opacity: 1 }, fallen],
        duration: 1100,
      };
    }
  }
}

/** @param {Point} origin */
function about({ x, y }) {
  return (/** @type {string} */ transform) => ({ transform, transformOrigin: `${x}px ${y}px` });
}

/** @param {HTMLElement} scrap */
function toss(scrap) {
  const [across, up, spin] = [Math.random() - 0.5, Math.random(), 1440 * Math.random()];
  const frames = [
    { translate: "0 0", rotate: "0deg", easing: "ease-out" },
    {
      translate: `${70 * across}cqw ${-12 - 34 * up}cqh`,
      opacity: 1,
      offset: 0.3,
      easing: "ease-in",
    },
    { translate: `${110 * across}cqw 55cqh`, rotate: `${spin}deg`, opacity: 0 },
  ];
  return scrap.animate(frames, { duration: 1300 + 700 * up, fill: "forwards" });
}
