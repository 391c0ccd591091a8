// <puzzlewright-puzzle>: plays any template, from its scenes alone.

import { Board } from "./board.js";
import { caption } from "./choices.js";
import { button, fill, html, keepingFocus, reason, svg } from "./dom.js";
import { tint } from "./picture.js";
import { playEffect, playJingle } from "./sound.js";

/** @import { Notice, PricedHint, PuzzleView, Reply as Answer, Request, Scene } from "#protocol" */
/** @typedef {{ picture?: string, description?: string }} Illustration */
/** @typedef {Answer & Illustration} Reply */
/** @typedef {PuzzleView & Illustration} View */
/** @typedef {{ ask(request: Request): Reply | Promise<Reply> }} Asked an engine that sends pictures */

const HEADINGS = { solved: "Solved", failed: "Failed", skipped: "Skipped", playing: "" };

/**
 * Opens the puzzle that its attributes name: a `code`, or a `template` with `tier` and `seed`. It
 * fires `reply` with each reply as the `detail`, and `solved` with the one that wins.
 */
export class PuzzleElement extends HTMLElement {
  static observedAttributes = ["template", "tier", "seed", "code", "theme"];

  /**
   * Makes the engine of an element that was given none.
   * @type {(element: PuzzleElement) => Promise<Asked>}
   */
  static connect = () => Promise.reject(new Error("this puzzle has no engine"));

  /** @type {Asked | undefined} */
  engine;
  /**
   * The puzzle as it stands.
   * @type {View | undefined}
   */
  view;

  #root = this.attachShadow({ mode: "open" });
  #board = new Board((action) => this.send({ do: "act", action }));
  #title = html("div", { class: "title" });
  #goal = html("p", { class: "goal" });
  #moves = html("span");
  #clock = html("span", { class: "clock", role: "timer" });
  #controls = html("div", { class: "controls" });
  #notes = html("ul", { class: "notes" });
  #messages = html("div", { class: "messages", role: "status" });
  #verdict = html("div", { tabindex: -1 });
  #result = html("div", { class: "result" }, this.#verdict, html("slot", { name: "next" }));
  #description = html("pre", { tabindex: 0, role: "region", "aria-label": "The scene in words" });
  #card = html("section", { class: "card", "aria-label": "Puzzle", "data-status": "none" });

  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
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
    const anyMove = entryForm("Any move, typed", "Play", {}, (action) =>
      this.send({ do: "act", action }),
    );
    this.#card.append(
      html("header", {}, this.#title, facts),
      this.#toolbar(),
      this.#goal,
      this.#board.node,
      this.#controls,
      this.#result,
      this.#messages,
      this.#notes,
      html("details", {}, html("summary", {}, "In words"), this.#description, anyMove),
    );
    this.#card.addEventListener("keydown", (event) => this.#shortcut(event));
    const href = new URL("./puzzle.css", import.meta.url).href;
    const onload = () => this.#card.removeAttribute("hidden");
    this.#card.hidden = true;
    this.#root.append(html("link", { rel: "stylesheet", href, onload }), this.#card);
  }

  connectedCallback() {
    this.#timer = window.setInterval(() => this.#tick(), 1000);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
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
    this.#queue = reply.then(() => this.#countUnanswered(-weight));
    return reply;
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
    try {
      this.engine ??= await PuzzleElement.connect(this);
      reply = await this.engine.ask(request);
      this.#receive(request, reply);
    } catch (cause) {
      reply = { error: reason(cause), events: [] };
      this.#receive(request, reply);
    }
    this.dispatchEvent(new CustomEvent("reply", { detail: reply }));
    return reply;
  }

  async #open() {
    const [template, tier, seed, code, theme] = PuzzleElement.observedAttributes.map(
      (name) => this.getAttribute(name) ?? undefined,
    );
    if (!code && !template) return;
    if ((theme || this.view) && "error" in (await this.send({ do: "theme", name: theme ?? null })))
      return;
    // Without a seed, each visit gets its own puzzle.
    const dealt = {
      template,
      tier: tier ? Number(tier) : undefined,
      seed: seed ?? String(Math.random()),
    };
    await this.send({ do: "start", ...(code ? { code } : dealt) });
  }

  /**
   * @param {Request} request
   * @param {Reply} reply
   */
  #receive(request, reply) {
    /** @type {HTMLElement[]} */
    const messages = [];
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

    // What happens as time passes is added to a hint that is being read, and does not replace it.
    const kept = request.do === "wait" ? this.#messages.querySelectorAll(".hint") : [];
    if (messages.length > 0 || isView(reply)) {
      const redraw = () => fill(this.#messages, ...kept, ...messages);
      keepingFocus(this.#root, redraw, () => this.focusPlay());
    }
    if ("hint" in reply) this.#messages.scrollIntoView({ block: "nearest" });
    this.#showClock();
  }

  /** @param {View} view */
  #show(view) {
    const { scene, status, counters, par } = view;
    const isNew = view.code !== this.view?.code || view.puzzle !== this.view.puzzle;
    const hasJustWon = status === "solved" && !isNew && this.view?.status !== "solved";
    [this.view, this.#secondsSinceView] = [view, 0];
    this.#card.dataset.status = status;
    this.#showHeading(scene);
    this.#moves.textContent = `${counted(counters.moves, "move")}${par ? ` · par ${par}` : ""}`;
    this.#description.textContent = view.description ?? "";
    if (isNew) this.#clock.dataset.zone = "green";
    fill(this.#notes, ...scene.notes.map((note) => html("li", {}, note)));
    fill(this.#verdict, html("strong", {}, HEADINGS[status]), ...standing(view));

    const redraw = () => {
      this.#board.show(view, isNew);
      this.#showControls(scene);
    };
    keepingFocus(this.#root, redraw, () => this.focusPlay());
    if (hasJustWon) {
      this.#result.scrollIntoView({ block: "nearest" });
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
    const limits = {
      maxlength: input?.length,
      inputmode: /^\d+$/.test(input?.alphabet ?? "") && "numeric",
    };
    fill(
      this.#controls,
      input && entryForm("Your answer", "Answer", limits, (text) => act(`answer ${text}`)),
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
      remark ?? (wrong && "That is not right."),
      penalty_seconds && `+${penalty_seconds} s`,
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
    const words = wordsFor(notice);
    return words ? [html("p", { class: "notice" }, words)] : [];
  }

  /** @param {PricedHint} hint */
  #hintMessage({ rung, text, actions, cost }) {
    const follow = () => {
      for (const action of actions) this.send({ do: "act", action });
    };
    const heading = html("b", {}, `Hint ${rung}${cost > 0 ? ` · +${cost} s` : ""}`);
    const offer = actions.length > 0 && button("Play it", follow);
    return html("div", { class: "hint" }, html("p", {}, heading, text), offer);
  }

  #toolbar() {
    const verbs = /** @type {const} */ (["hint", "undo", "redo", "restart", "simplify", "skip"]);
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
      ...verbs.map((verb) => button(verb, () => this.send({ do: verb }), { value: verb })),
      toggle("zoom", () => this.#card.classList.toggle("zoomed")),
      toggle("sound", () => !this.toggleAttribute("muted"), !this.hasAttribute("muted")),
    );
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    if (event.target instanceof HTMLInputElement) return;
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (isUndo) this.send({ do: event.shiftKey ? "redo" : "undo" });
    else if (event.key === "?") this.send({ do: "hint" });
    else return;
    event.preventDefault();
  }

  /** Time passes only while the puzzle is on show. */
  #tick() {
    const isOnShow = !document.hidden && this.offsetParent !== null;
    if (this.view?.status !== "playing" || !isOnShow || this.#unanswered > 0) return;
    this.#secondsSinceView += 1;
    this.send({ do: "wait", seconds: 1 });
  }

  #showClock() {
    if (!this.view) return;
    const { elapsed_seconds, seconds_left } = this.view;
    this.#clock.textContent =
      typeof seconds_left === "number" && this.view.status === "playing"
        ? `${minutes(seconds_left - this.#secondsSinceView)} left`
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

/** @param {View} view */
function standing({ result }) {
  if (!result) return [];
  const { seconds, faster_than, basis, badge, best_seconds, new_best } = result;
  const facts = [
    minutes(seconds),
    `faster than ${basis === "players" ? "" : "an estimated "}${Math.floor(faster_than)}%`,
    new_best ? "a new best" : typeof best_seconds === "number" && `best ${minutes(best_seconds)}`,
  ];
  return [
    html("span", {}, facts.filter(Boolean).join(" · ")),
    badge && html("mark", {}, "Speed Demon"),
  ];
}

/** @param {Notice} notice */
function wordsFor(notice) {
  if ("text" in notice) return notice.text;
  if ("taken" in notice) return `You take ${notice.taken} damage.`;
  if ("item" in notice) return `You find: ${notice.item}.`;
  if ("cause" in notice) return notice.cause;
  return notice.event === "escaped" ? "You have escaped." : "";
}

/** @param {number} seconds */
function minutes(seconds) {
  const whole = Math.max(0, Math.round(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
