// All that the element shows, and how each reply changes it.

import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { Dock, message } from "./dock.js";
import { fill, html, keepingFocus, svg } from "./dom.js";
import { tint } from "./picture.js";
import { playEffect, playJingle, playTick } from "./sound.js";
import { toolbar } from "./toolbar.js";
import { dotted, tell } from "./words.js";

/** @import { Notice, Request, Scene } from "#protocol" */
/** @import { Memory } from "./board.js" */
/** @import { PuzzleElement, Reply, View } from "./puzzle.js" */
/** @import { Words } from "./words.js" */

export class Card {
  clock = html("span", { class: "clock", role: "timer" });

  #puzzle;
  #controls;
  #title = html("div", { class: "title" });
  #goal = html("p", { class: "goal" });
  #moves = html("span");
  #beat = html("b", { class: "beat", "aria-hidden": "true" });

  /**
   * @param {PuzzleElement} puzzle
   * @param {Words} words
   * @param {() => void} remember
   */
  constructor(puzzle, words, remember) {
    const act = (/** @type {string} */ action) => puzzle.send({ do: "act", action });
    const say = (/** @type {string} */ it) => this.dock.tell([message("aside", it)], ".hint");
    const count = (/** @type {number} */ beat) => this.#count(beat);
    const board = new Board({ words, act, say, count, remember });
    // A button waits its turn behind the board's moves, as they do behind each other.
    const actInTurn = (/** @type {string} */ action) => board.play(() => action);
    this.#puzzle = puzzle;
    this.#controls = new Controls(actInTurn, words);
    this.words = words;
    this.board = board;
    this.dock = new Dock(act, words);

    const facts = [this.#moves, html("slot", { name: "tag" }), this.clock];
    const desk = html("div", { class: "desk" }, board.panel, this.#controls.answer);
    const side = [this.#goal, board.cards, this.dock.node, this.#controls.buttons];
    this.node = html(
      "section",
      { class: "card", "aria-label": words.puzzle, "data-status": "none", hidden: true },
      html("header", {}, this.#title, html("div", { class: "facts" }, ...facts)),
      toolbar(puzzle, board, words),
      html("div", { class: "main" }, board.prompt, board.stage.node, this.#beat, desk),
      html("div", { class: "side" }, ...side),
    );
    for (const type of ["pointerdown", "keydown"]) {
      this.node.addEventListener(type, () => board.motion.skip());
    }
    new ResizeObserver(() => this.dock.explain(board.howTo)).observe(board.stage.node);
    new ResizeObserver(() => this.#settle()).observe(this.node);
  }

  /** Moves the keyboard's focus to where play goes on. */
  focusPlay() {
    const isOver = this.node.dataset.status !== "playing";
    const control = /** @type {HTMLElement | null} */ (
      this.node.querySelector(".desk input, .controls button")
    );
    if (isOver || !this.board.focus()) {
      ((!isOver && control) || this.dock.verdict).focus({ preventScroll: true });
    }
  }

  /**
   * Shows a puzzle as it now stands, and returns what there is to say of that.
   * @param {View} view
   * @param {Memory} [memory] if it is a new puzzle
   */
  show(view, memory) {
    const { scene, status, counters, par } = view;
    const { board, words } = this;
    const was = memory ? undefined : this.node.dataset.status;
    const frame = () => board.stage.picture.getAttribute("viewBox");
    const framed = frame();
    this.#keepingFocus(() => {
      this.#showHeading(scene);
      this.#moves.textContent = dotted(words.moves(counters.moves), par && words.par(par));
      if (memory) this.clock.dataset.zone = "green";
      board.show(view, memory);
      this.#controls.show(scene, Boolean(memory));
      this.dock.show(view);
      this.dock.explain(board.howTo);
      this.node.dataset.status = status;
    });
    if (memory || frame() !== framed) this.#settle();
    if (was && was !== status && this.node.matches(":focus-within")) this.focusPlay();
    if (was && was !== status && status === "solved") {
      board.celebrate(this.node);
      if (this.#isAudible) playJingle(true);
    }
    const opening = memory ? [message("unseen", `${scene.title}. ${scene.goal}`)] : [];
    return [...opening, ...this.#react(view)];
  }

  /**
   * Says what came of a request.
   * @param {Request} request
   * @param {Reply} reply
   * @param {HTMLElement[] | undefined} ofView what `show` returned, if the reply showed a puzzle
   * @param {boolean} isNewPuzzle
   */
  report(request, reply, ofView, isNewPuzzle) {
    const messages = [...(ofView ?? [])];
    if ("error" in reply) {
      messages.push(message("fault", this.#plainly(request, reply.error)));
    } else if ("hint" in reply) {
      this.board.highlight(reply.hint.focus);
      messages.push(this.dock.hintMessage(reply.hint));
    } else if ("zone" in reply) {
      this.clock.dataset.zone = reply.zone;
    }
    messages.push(...reply.events.flatMap((notice) => this.#heed(notice)));

    // What happens as time passes is added to a hint that is being read, and a second look at the
    // same puzzle leaves the news of how it ended.
    const staying = { wait: ".hint", look: isNewPuzzle ? "" : ".notice" }[String(request.do)];
    if (messages.length > 0 || ofView) this.#keepingFocus(() => this.dock.tell(messages, staying));
  }

  get #isAudible() {
    return !this.#puzzle.hasAttribute("muted");
  }

  /** Gives the picture its share of the height for good, so that it keeps still as words come and go. */
  #settle() {
    this.node.classList.remove("settled");
    const { height } = this.board.stage.node.getBoundingClientRect();
    this.node.style.setProperty("--settled-height", `${height}px`);
    this.node.classList.toggle("settled", height > 0);
  }

  /** @param {() => void} redraw */
  #keepingFocus(redraw) {
    const root = /** @type {ShadowRoot} */ (this.node.getRootNode());
    keepingFocus(root, redraw, () => this.focusPlay());
  }

  /** @param {Scene} scene */
  #showHeading(scene) {
    const { title, goal, banner } = scene;
    tint(this.node, scene);
    this.node.classList.toggle("themed", Boolean(banner));
    const sign = banner?.sign && svg("path", { d: banner.sign.path });
    fill(
      this.#title,
      sign && svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, sign),
      html("h2", {}, title),
    );
    this.#goal.textContent = goal;
  }

  /** @param {number} beat */
  #count(beat) {
    const words = this.words.beat(beat);
    if (this.#beat.textContent === words) return;
    this.#beat.textContent = words;
    this.#beat.animate({ opacity: [1, 1, 0] }, 1200);
    if (this.#isAudible) playTick();
  }

  /**
   * A refusal that quotes an action is for someone who typed one, and not for one who answered.
   * @param {Request} request
   * @param {string} error
   */
  #plainly(request, error) {
    const isAnswer = request.do === "act" && request.action.startsWith("answer");
    return isAnswer && error.includes("`answer") ? this.words.notUnderstood : error;
  }

  /**
   * Sounds what a move did, and returns the same in words.
   * @param {View} view
   */
  #react({ effects, wrong, remark, penalty_seconds }) {
    if (this.#isAudible && wrong) playJingle(false);
    if (this.#isAudible) effects.forEach(playEffect);
    const said = [
      remark ?? (wrong && this.words.notRight),
      penalty_seconds && this.words.cost(penalty_seconds),
    ].filter(Boolean);
    const captions = effects
      .flatMap((it) => ("caption" in it ? [it.caption] : []))
      .filter((caption, at, all) => caption !== all[at - 1]);
    return [
      ...(said.length > 0 ? [message(wrong ? "fault" : "remark", said.join(" "))] : []),
      ...(captions.length > 0 ? [message("caption", captions.join(" "))] : []),
    ];
  }

  /** @param {Notice} notice */
  #heed(notice) {
    if (notice.event === "zone") this.clock.dataset.zone = notice.zone;
    if (notice.event === "time-up") this.#puzzle.send({ do: "look" });
    if (notice.event === "highlight") {
      // Someone who is thinking between moves needs no help to begin.
      const isLost = !this.dock.hasHint && this.#puzzle.view?.counters.moves === 0;
      const isShown = isLost && this.board.suggest(notice.focus);
      return isShown ? [message("aside", `${this.words.startHere} ${this.board.howTo}`)] : [];
    }
    const words = tell(notice, this.words);
    return words ? [message("notice", words)] : [];
  }
}
