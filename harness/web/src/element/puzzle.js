// <puzzlewright-puzzle>: plays any template, from its scenes alone.

import { Board } from "./board.js";
import { caption } from "./choices.js";
import { button, fill, html, keepingFocus, reason, singleButton, svg } from "./dom.js";
import { Keeper } from "./keeper.js";
import { tint } from "./picture.js";
import { agrees } from "./question.js";
import { playEffect, playJingle } from "./sound.js";
import { dotted, ENGLISH, hintHeading, minutes, standing, tell } from "./words.js";

/** @import { Notice, PricedHint, PuzzleView, Reply as Answer, Request, Scene } from "#protocol" */
/** @typedef {{ picture?: string, description?: string }} Illustration */
/** @typedef {Answer & Illustration} Reply */
/** @typedef {PuzzleView & Illustration} View */
/** @typedef {{ ask(request: Request): Reply | Promise<Reply> }} Asked an engine that sends pictures */

/** These go to the puzzle on show, which need not be the engine's latest. */
const ABOUT_A_PUZZLE = new Set("act undo redo restart skip simplify look hint rate".split(" "));

/**
 * Opens the puzzle that its attributes name: a `code`, or a `template` with `tier` and `seed`. It
 * fires `reply` with each reply as the `detail`, and `solved` with the one that wins. With a
 * `storage-key`, the whole session is kept in the browser.
 */
export class PuzzleElement extends HTMLElement {
  static observedAttributes = ["template", "tier", "seed", "code", "theme"];

  /**
   * Makes the engine of an element that was given none.
   * @type {(element: PuzzleElement) => Promise<Asked>}
   */
  static connect = () => Promise.reject(new Error("this puzzle has no engine"));

  /** What elements say for themselves. Set it before any is made. */
  static words = ENGLISH;

  /** @type {Asked | undefined} */
  engine;
  /**
   * The puzzle as it stands.
   * @type {View | undefined}
   */
  view;

  #words = PuzzleElement.words;
  #root = this.attachShadow({ mode: "open" });
  #board = new Board((action) => this.send({ do: "act", action }), this.#words);
  #title = html("div", { class: "title" });
  #goal = html("p", { class: "goal" });
  #moves = html("span");
  #clock = html("span", { class: "clock", role: "timer" });
  #controls = html("div", { class: "controls" });
  #notes = html("ul", { class: "notes" });
  #messages = html("div", { class: "messages", role: "status" });
  #warning = html("p", { class: "warning", role: "alert" });
  #verdict = html("div", { tabindex: -1 });
  #result = html("div", { class: "result" }, this.#verdict, html("slot", { name: "next" }));
  #description = html("pre", {
    tabindex: 0,
    role: "region",
    "aria-label": this.#words.sceneInWords,
  });
  #card = html("section", {
    class: "card",
    "aria-label": this.#words.puzzle,
    "data-status": "none",
  });

  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Promise<Asked> | undefined} */
  #ready;
  /** @type {Keeper | undefined} */
  #keeper;
  #unanswered = 0;
  #isOpening = false;
  #secondsSinceView = 0;
  #timer = 0;

  constructor() {
    super();
    const facts = html(
      "div",
      { class: "facts" },
      this.#moves,
      html("slot", { name: "tag" }),
      this.#clock,
    );
    const anyMove = entryForm(this.#words.anyMove, this.#words.play, {}, (action) =>
      this.send({ do: "act", action }),
    );
    this.#card.append(
      html("header", {}, this.#title, facts),
      this.#toolbar(),
      this.#goal,
      this.#board.node,
      this.#controls,
      this.#notes,
      html("details", {}, html("summary", {}, this.#words.inWords), this.#description, anyMove),
      // Last, so that nothing moves when it grows.
      html("div", { class: "dock" }, this.#warning, this.#messages, this.#result),
    );
    this.#card.addEventListener("keydown", (event) => this.#shortcut(event));
    const href = new URL("./puzzle.css", import.meta.url).href;
    const onload = () => this.#card.removeAttribute("hidden");
    this.#card.hidden = true;
    this.#root.append(
      html("link", { rel: "stylesheet", href, onload, onerror: onload }),
      this.#card,
    );
  }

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
      this.#open();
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
      if (this.#unanswered === 0) await this.#save();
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

  /** Resolves once every request so far has its reply, and what came of it is kept. */
  async settled() {
    await this.#queue;
  }

  /**
   * Asks the player before something is done that cannot be undone.
   * @param {string} question
   * @param {string} yes
   */
  confirm(question, yes) {
    return agrees(this.#card, { question, yes, no: this.#words.keepPlaying });
  }

  /** Moves the keyboard's focus to where play goes on. */
  focusPlay() {
    const control = /** @type {HTMLElement | null} */ (
      this.#controls.querySelector("input, button")
    );
    if (!this.#board.focus()) (control ?? this.#verdict).focus({ preventScroll: true });
  }

  /** @param {number} change */
  #countUnanswered(change) {
    this.#unanswered += change;
    this.#board.node.ariaBusy = String(this.#unanswered > 0);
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
      this.#receive(request, reply);
    } catch (cause) {
      reply = { error: reason(cause), events: [] };
      this.#receive(request, reply);
    }
    this.dispatchEvent(new CustomEvent("reply", { detail: reply }));
    const hasStepped = ["undo", "redo"].includes(request.do) && this.view?.picture !== picture;
    return hasStepped && this.#board.isMidway() ? this.#exchange(request) : reply;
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
      .catch((cause) => this.#warn(this.#words.notRestored(reason(cause))));
    return this.engine;
  }

  async #save() {
    await this.#keeper
      ?.saveIfDue()
      .catch((cause) => this.#warn(this.#words.notKept(reason(cause))));
  }

  /** @param {string} warning which stays until another takes its place */
  #warn(warning) {
    fill(this.#warning, warning);
  }

  async #open() {
    const [template, tier, seed, code, theme] = PuzzleElement.observedAttributes.map(
      (name) => this.getAttribute(name) ?? undefined,
    );
    if (!code && !template) return;
    if ((theme || this.view) && "error" in (await this.send({ do: "theme", name: theme ?? null })))
      return;
    const [notes, named] = [await this.notes(), JSON.stringify([template, tier, seed, code])];
    if (notes.named === named && typeof notes.puzzle === "number") {
      const kept = await this.send({ do: "look", puzzle: notes.puzzle });
      // Without a seed, a visit gets a new puzzle once the last is over.
      if (isView(kept) && (seed || code || kept.status === "playing")) return;
    }
    const dealt = { template, tier: tier ? Number(tier) : undefined, seed };
    const started = await this.send({ do: "start", ...(code ? { code } : dealt) });
    if (isView(started)) Object.assign(notes, { named, puzzle: started.puzzle });
  }

  /**
   * @param {Request} request
   * @param {Reply} reply
   */
  #receive(request, reply) {
    /** @type {HTMLElement[]} */
    const messages = [];
    const isSamePuzzle = isView(reply) && reply.puzzle === this.view?.puzzle;
    if ("error" in reply) {
      messages.push(html("p", { class: "fault" }, reply.error));
    } else if ("hint" in reply) {
      this.#board.highlight(reply.hint.focus);
      this.#secondsSinceView += reply.hint.cost;
      messages.push(this.#hintMessage(reply.hint));
    } else if ("zone" in reply) {
      this.#clock.dataset.zone = reply.zone;
    } else if (isView(reply)) {
      messages.push(...this.#show(reply), ...this.#react(reply));
    }
    messages.push(...reply.events.flatMap((notice) => this.#heed(notice)));

    // What happens as time passes is added to a hint that is being read, and a second look at the
    // same puzzle leaves the news of how it ended.
    const staying = { wait: ".hint", look: isSamePuzzle && ".notice" }[String(request.do)];
    const kept = staying ? this.#messages.querySelectorAll(staying) : [];
    if (messages.length > 0 || isView(reply)) {
      const redraw = () => fill(this.#messages, ...kept, ...messages);
      keepingFocus(this.#root, redraw, () => this.focusPlay());
    }
    this.#showClock();
  }

  /** @param {View} view */
  #show(view) {
    const { scene, status, counters, par, result } = view;
    const isNew = view.code !== this.view?.code || view.puzzle !== this.view.puzzle;
    const hasJustWon = status === "solved" && !isNew && this.view?.status !== "solved";
    [this.view, this.#secondsSinceView] = [view, 0];
    this.#card.dataset.status = status;
    this.#showHeading(scene);
    this.#moves.textContent = dotted(
      this.#words.moves(counters.moves),
      par && this.#words.par(par),
    );
    this.#description.textContent = view.description ?? "";
    if (isNew) this.#clock.dataset.zone = "green";
    fill(this.#notes, ...scene.notes.map((note) => html("li", {}, note)));
    fill(
      this.#verdict,
      status !== "playing" && html("strong", {}, this.#words[status]),
      result && html("span", {}, standing(result, this.#words)),
      result?.badge && html("mark", {}, this.#words.badge),
    );

    const redraw = () => {
      this.#board.show(view, isNew);
      this.#showControls(scene);
    };
    keepingFocus(this.#root, redraw, () => this.focusPlay());
    if (hasJustWon) {
      if (!this.hasAttribute("muted")) playJingle(true);
      this.dispatchEvent(new CustomEvent("solved", { detail: view, bubbles: true }));
    }
    return isNew ? [html("p", { class: "unseen" }, `${scene.title}. ${scene.goal}`)] : [];
  }

  /** @param {Scene} scene */
  #showHeading(scene) {
    const { title, goal, banner } = scene;
    tint(this.#card, scene);
    this.#card.classList.toggle("themed", Boolean(banner));
    const sign = banner?.sign && svg("path", { d: banner.sign.path });
    fill(
      this.#title,
      sign && svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, sign),
      html("div", {}, html("h2", {}, title), banner && html("p", {}, banner.line)),
    );
    this.#goal.textContent = goal;
  }

  /** @param {Scene} scene */
  #showControls(scene) {
    const { input, actions } = scene;
    const act = (/** @type {string} */ action) => this.send({ do: "act", action });
    const limits = { inputmode: /^\d+$/.test(input?.alphabet ?? "") && "numeric" };
    fill(
      this.#controls,
      input &&
        scene.gesture.kind !== "write" &&
        entryForm(this.#words.yourAnswer, this.#words.answer, limits, (text) =>
          act(`answer ${text}`),
        ),
      ...actions.map((it) =>
        button(caption(it, scene), () => act(it), {
          class: "primary",
          "data-key": it,
          "data-action": it,
        }),
      ),
    );
  }

  /**
   * Plays what a move did, and returns the same in words.
   * @param {View} view
   */
  #react({ effects, wrong, remark, penalty_seconds }) {
    const isAudible = !this.hasAttribute("muted");
    if (wrong && isAudible) playJingle(false);
    for (const effect of effects) {
      this.#board.animate(effect);
      if (isAudible) playEffect(effect);
    }
    const captions = new Set(effects.flatMap((it) => ("caption" in it ? [it.caption] : [])));
    const said = [
      remark ?? (wrong && this.#words.notRight),
      penalty_seconds && this.#words.cost(penalty_seconds),
    ];
    const lines = { [wrong ? "fault" : "remark"]: said.filter(Boolean), caption: [...captions] };
    return Object.entries(lines)
      .filter(([, parts]) => parts.length > 0)
      .map(([kind, parts]) => html("p", { class: kind }, parts.join(" ")));
  }

  /** @param {Notice} notice */
  #heed(notice) {
    if (notice.event === "zone") this.#clock.dataset.zone = notice.zone;
    if (notice.event === "time-up") this.send({ do: "look" });
    if (notice.event === "highlight" && !this.#messages.querySelector(".hint")) {
      this.#board.highlight(notice.focus);
    }
    const words = tell(notice, this.#words);
    return words ? [html("p", { class: "notice" }, words)] : [];
  }

  /** @param {PricedHint} hint */
  #hintMessage(hint) {
    const { text, actions } = hint;
    const follow = () => {
      for (const action of actions) this.send({ do: "act", action });
    };
    const heading = html("b", {}, hintHeading(hint, this.#words));
    const offer = actions.length > 0 && singleButton(this.#words.playIt, follow);
    return html("div", { class: "hint" }, html("p", {}, heading, text), offer);
  }

  #toolbar() {
    const words = this.#words;
    /** @type {(verb: "hint" | "restart" | "simplify" | "skip", question?: string) => HTMLElement} */
    const once = (verb, question) => {
      const act = async () => {
        const isAtStake = question && this.view && ["playing", "failed"].includes(this.view.status);
        if (!isAtStake || (await this.confirm(question, words[verb]))) this.send({ do: verb });
      };
      return singleButton(words[verb], act, { value: verb });
    };
    const repeating = (/** @type {"undo" | "redo"} */ verb) =>
      button(words[verb], () => this.send({ do: verb }), { value: verb });
    const toggle = (
      /** @type {string} */ name,
      /** @type {() => boolean} */ flip,
      isOn = false,
    ) => {
      const press = () => control.setAttribute("aria-pressed", String(flip()));
      const control = button(name, press, { "aria-pressed": String(isOn) });
      return control;
    };
    return html(
      "div",
      { class: "toolbar" },
      once("hint"),
      repeating("undo"),
      repeating("redo"),
      once("restart"),
      once("simplify", words.askSimplify),
      once("skip", words.askSkip),
      toggle(words.zoom, () => this.#card.classList.toggle("zoomed")),
      toggle(words.sound, () => !this.toggleAttribute("muted"), !this.hasAttribute("muted")),
    );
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
      event.target instanceof Element && event.target.matches("body, main, a, button");
    const { top, bottom } = this.#board.node.getBoundingClientRect();
    if (isSpare && !event.defaultPrevented && bottom > 0 && top < innerHeight) this.#playKey(event);
  };

  /** @param {KeyboardEvent} event */
  #playKey(event) {
    const isAsking = this.#card.querySelector("dialog");
    if (this.view?.status === "playing" && !isAsking) this.#board.key(event);
  }

  /** Time passes only while the puzzle is on show. */
  #tick() {
    const isOnShow =
      !document.hidden && this.getClientRects().length > 0 && !this.#card.querySelector("dialog");
    if (this.view?.status !== "playing" || !isOnShow || this.#unanswered > 0) return;
    this.#secondsSinceView += 1;
    this.send({ do: "wait", seconds: 1 });
  }

  #showClock() {
    if (!this.view) return;
    const { elapsed_seconds, seconds_left } = this.view;
    this.#clock.textContent =
      typeof seconds_left === "number" && this.view.status === "playing"
        ? this.#words.timeLeft(minutes(seconds_left - this.#secondsSinceView))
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
 * @param {string} label
 * @param {string} verb
 * @param {import("./dom.js").Attributes} limits
 * @param {(text: string) => unknown} submit
 */
function entryForm(label, verb, limits, submit) {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false", required: true };
  const field = html("input", {
    "aria-label": label,
    placeholder: label,
    "data-key": label,
    ...plain,
    ...limits,
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit(field.value.trim());
    field.value = "";
  };
  return html("form", { onsubmit }, field, html("button", { class: "primary" }, verb));
}
