// The buttons that every puzzle has.

import { button, html, singleButton } from "./dom.js";

/** @import { PuzzleElement } from "./puzzle.js" */
/** @import { Board } from "./board.js" */
/** @import { Words } from "./words.js" */

/**
 * @param {PuzzleElement} puzzle
 * @param {Board} board
 * @param {Words} words
 */
export function toolbar(puzzle, board, words) {
  const { stage } = board;
  /** @type {(verb: "hint" | "restart" | "simplify" | "skip", question?: string) => HTMLElement} */
  const once = (verb, question) => {
    const act = async () => {
      const isAtStake = question && ["playing", "failed"].includes(puzzle.view?.status ?? "");
      if (!isAtStake || (await puzzle.confirm(question, words[verb]))) puzzle.send({ do: verb });
    };
    return singleButton(words[verb], act, { value: verb });
  };
  const repeating = (/** @type {"undo" | "redo"} */ verb) =>
    button(words[verb], () => puzzle.send({ do: verb }), { value: verb });

  const zoom = button(words.zoom, () => stage.toggleZoom(board.finest), {
    "aria-pressed": "false",
  });
  stage.node.addEventListener("zoom", () => {
    zoom.ariaPressed = String(stage.isZoomed);
  });
  const flipSound = () => {
    sound.ariaPressed = String(!puzzle.toggleAttribute("muted"));
  };
  const isAudible = String(!puzzle.hasAttribute("muted"));
  const sound = button(words.sound, flipSound, { "aria-pressed": isAudible });
  return html(
    "div",
    { class: "toolbar" },
    once("hint"),
    repeating("undo"),
    repeating("redo"),
    once("restart"),
    once("simplify", words.askSimplify),
    once("skip", words.askSkip),
    zoom,
    sound,
  );
}
