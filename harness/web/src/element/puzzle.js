// <puzzlewright-puzzle>: plays any template, from its scenes alone.

import { Card } from "./card.js";
import { html, reason } from "./dom.js";
import { Keeper } from "./keeper.js";
import { agrees } from "./question.js";
import { ENGLISH, minutes } from "./words.js";

/** @import { PuzzleView, Reply as Answer, Request } from "#protocol" */
/** @typedef {{ picture?: string, description?: string }} Illustration */
/** @typedef {Answer & Illustration} Reply */
/** @typedef {PuzzleView & Illustration} View */
/** @typedef {{ ask(request: Request): Reply | Promise<Reply> }} Asked an engine that sends pictures */

/** These go to the puzzle on show, which need not be the engine's latest. */
const ABOUT_A_PUZZLE = new Set("act undo redo restart skip simplify look hint rate".split(" "));

const STYLES = [
  new URL("./base.css", import.meta.url),
  new URL("./card.css", import.meta.url),
  new URL("./board.css", import.meta.url),
];

/**
 * Opens the puzzle that its attributes name: a `code`, or a `template` with `tier` and `seed`.
 * `daily` makes it the puzzle of a date, or of today. `definition` is a grid puzzle's TOML, which
 * stands in for `template`. It fires `reply` with each reply as the `detail`, and `solved` with the
 * one that wins. With a `storage-key`, the whole session is kept in the browser.
 */
export class PuzzleElement extends HTMLElement {
  static observedAttributes = ["template", "tier", "seed", "code", "theme", "daily", "definition"];

  /**
   * Makes the engine of an element that was given none.
   * @type {(element: PuzzleElement) => Promise<Asked>}
   */
  static connect = () => Promise.reject(new Error("this puzzle has no engine"));

  /**
   * What elements say for themselves. Set it straight after the import. What it lacks is in English.
   * @type {Partial<import("./words.js").Words>}
   */
  static words = ENGLISH;

  /** @type {Asked | undefined} */
  engine;
  /**
   * The puzzle as it stands.
   * @type {View | undefined}
   */
  view;

  #root = this.attachShadow({ mode: "open" });
  /** @type {Card | undefined} */
  #built;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Promise<unknown>} */
  #remembering = Promise.resolve();
  /** @type {Promise<Asked> | undefined} */
  #ready;
  /** @type {Keeper | undefined} */
  #keeper;
  #unanswered = 0;
  #isOpening = false;
  #secondsSinceView = 0;
  #timer = 0;

  connectedCallback() {
    this.#timer = window.setInterval(() => this.#tick(), 1000);
    document.addEventListener("keydown", this.#overhear);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
    document.removeEventListener("keydown", this.#overhear);
  }

  attributeChangedCallback() {
    // Attributes that change together open one puzzle.
    if (this.#isOpening) return;
    this.#isOpening = true;
    queueMicrotask(() => {
      this.#isOpening = false;
      this.#open().catch((cause) => this.#card.dock.warn(reason(cause)));
    });
  }

  /**
   * Sends any request after those before it, and shows what comes of it.
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  send(request) {
    // The clock's ticks would make a screen reader wait every second.
    const weight = request.do === "wait" ? 0 : 1;
    this.#countUnanswered(weight);
    const reply = this.#queue.then(() => this.#exchange(request));
    this.#queue = reply.then(async () => {
      this.#countUnanswered(-weight);
      if (this.#unanswered === 0) await this.#keeping(this.#keeper?.saveIfDue());
    });
    return reply;
  }

  /**
   * What the page keeps with the game, once any kept game has been taken up. Changes to it are saved
   * with the next request.
   * @returns {Promise<Record<string, unknown>>}
   */
  async notes() {
    await this.#connect();
    return this.#keeper?.notes ?? {};
  }

  /** Resolves once every move and request so far has its reply, and what came of it is kept. */
  async settled() {
    await this.#built?.board.settled();
    await Promise.all([this.#queue, this.#remembering]);
  }

  /**
   * Asks the player before something is done that cannot be undone.
   * @param {string} question
   * @param {string} yes
   */
  confirm(question, yes) {
    return agrees(this.#card.node, { question, yes, no: this.#card.words.keepPlaying });
  }

  /** Moves the keyboard's focus to where play goes on. */
  focusPlay() {
    this.#card.focusPlay();
  }

  /** It is built late, so that a page has time to set `words`. */
  get #card() {
    if (this.#built) return this.#built;
    const remember = () => {
      this.#remembering = this.#keeping(this.#keeper?.saveMemories());
    };
    const card = new Card(this, { ...ENGLISH, ...PuzzleElement.words }, remember);
    card.node.addEventListener("keydown", (event) => this.#shortcut(event));
    let unloaded = STYLES.length;
    const onload = () => card.node.toggleAttribute("hidden", --unloaded > 0);
    const link = (/** @type {URL} */ { href }) =>
      html("link", { rel: "stylesheet", href, onload, onerror: onload });
    this.#root.append(...STYLES.map(link), card.node);
    this.#built = card;
    return card;
  }

  /** @param {number} change */
  #countUnanswered(change) {
    this.#unanswered += change;
    this.#card.board.stage.node.ariaBusy = String(this.#unanswered > 0);
  }

  /**
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  async #exchange(request) {
    /** @type {Reply} */
    let reply;
    const picture = this.view?.picture;
    try {
      const engine = await this.#connect();
      const puzzle = ABOUT_A_PUZZLE.has(request.do) ? this.view?.puzzle : undefined;
      reply = await engine.ask(/** @type {Request} */ ({ ...(puzzle && { puzzle }), ...request }));
      this.#keeper?.note(request);
      await this.#receive(request, reply);
    } catch (cause) {
      reply = { error: reason(cause), events: [] };
      await this.#receive(request, reply);
    }
    this.dispatchEvent(new CustomEvent("reply", { detail: reply }));
    const hasStepped = ["undo", "redo"].includes(request.do) && this.view?.picture !== picture;
    return hasStepped && this.#card.board.isMidway() ? this.#exchange(request) : reply;
  }

  #connect() {
    this.#ready ??= this.#start().catch((cause) => {
      this.#ready = undefined;
      throw cause;
    });
    return this.#ready;
  }

  async #start() {
    this.engine ??= await PuzzleElement.connect(this);
    const key = this.getAttribute("storage-key");
    this.#keeper = key ? new Keeper(key, this.engine) : undefined;
    await this.#keeper
      ?.restore()
      .catch((cause) => this.#card.dock.warn(this.#card.words.notRestored(reason(cause))));
    return this.engine;
  }

  /** @param {Promise<unknown> | undefined} saving */
  async #keeping(saving) {
    await saving?.catch((cause) => this.#card.dock.warn(this.#card.words.notKept(reason(cause))));
  }

  async #open() {
    const [id, tier, seed, code, theme, day, toml] = PuzzleElement.observedAttributes.map(
      (name) => this.getAttribute(name) ?? undefined,
    );
    const defined = toml ? await this.send({ do: "define", toml }) : {};
    if ("error" in defined) return;
    const template = id ?? ("template" in defined ? String(defined.template) : undefined);
    if (!code && !template) return;
    if ((theme || this.view) && "error" in (await this.send({ do: "theme", name: theme ?? null })))
      return;
    const daily = day === "" ? dateOf(new Date()) : day;
    const named = JSON.stringify([template, tier, seed, code, daily, toml]);
    const notes = await this.notes();
    if (notes.named === named && typeof notes.puzzle === "number") {
      const kept = await this.send({ do: "look", puzzle: notes.puzzle });
      // Without a seed, a visit gets a new puzzle once the last is over.
      if (isView(kept) && (seed || code || daily || kept.status === "playing")) return;
    }
    const dealt = { template, tier: tier ? Number(tier) : undefined, seed, daily };
    const started = await this.send({ do: "start", ...(code ? { code } : dealt) });
    if (isView(started)) Object.assign(notes, { named, puzzle: started.puzzle });
  }

  /**
   * @param {Request} request
   * @param {Reply} reply
   */
  async #receive(request, reply) {
    const [card, before] = [this.#card, this.view];
    const view = isView(reply) ? reply : undefined;
    const isNew = view?.code !== before?.code || view?.puzzle !== before?.puzzle;
    if (view && !isNew) await card.board.leadUp(view);
    if (view && request.do === "restart") card.board.forget();
    if (view) [this.view, this.#secondsSinceView] = [view, 0];
    if ("hint" in reply) this.#secondsSinceView += reply.hint.cost;

    const recall = () => this.#keeper?.memoryOf(`${view?.puzzle} ${view?.code}`) ?? {};
    card.report(request, reply, view && card.show(view, isNew ? recall() : undefined), isNew);
    this.#showClock();
    if (view?.status === "solved" && !isNew && before?.status !== "solved") {
      this.dispatchEvent(new CustomEvent("solved", { detail: view, bubbles: true }));
    }
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    if (event.target instanceof HTMLInputElement && event.target.form) return;
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (isUndo) this.send({ do: event.shiftKey ? "redo" : "undo" });
    else if (event.key === "?") this.send({ do: "hint" });
    else return this.#playKey(event);
    event.preventDefault();
  }

  /** A puzzle in view takes keys that nothing else on the page has a use for. */
  #overhear = (/** @type {KeyboardEvent} */ event) => {
    const isSpare =
      event.target instanceof Element && event.target.matches("body, main, dialog, a, button");
    const { top, bottom } = this.getBoundingClientRect();
    if (isSpare && bottom > 0 && top < innerHeight) this.#playKey(event);
  };

  /** @param {KeyboardEvent} event */
  #playKey(event) {
    if (this.#isInPlay) this.#card.board.key(event);
  }

  get #isInPlay() {
    return this.view?.status === "playing" && !this.#root.querySelector("dialog");
  }

  /** Time passes only while the puzzle is on show. */
  #tick() {
    const isOnShow = !document.hidden && this.getClientRects().length > 0;
    if (!this.#isInPlay || !isOnShow || this.#unanswered > 0) return;
    this.#secondsSinceView += 1;
    this.send({ do: "wait", seconds: 1 });
  }

  #showClock() {
    if (!this.view) return;
    const [{ elapsed_seconds, seconds_left, status }, { clock, words }] = [this.view, this.#card];
    clock.textContent =
      typeof seconds_left === "number" && status === "playing"
        ? words.timeLeft(minutes(seconds_left - this.#secondsSinceView))
        : minutes(elapsed_seconds + this.#secondsSinceView);
  }
}

/**
 * Whether a reply shows a puzzle.
 * @param {Reply} reply
 * @returns {reply is Reply & View}
 */
export function isView(reply) {
  return "counters" in reply;
}

/**
 * A day of the player's own calendar, written as 2027-03-28.
 * @param {Date} time
 */
export function dateOf(time) {
  const day = Date.UTC(time.getFullYear(), time.getMonth(), time.getDate());
  return new Date(day).toISOString().slice(0, 10);
}
