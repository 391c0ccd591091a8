// All that the element says for itself. A page translates it by setting `PuzzleElement.words`.

/** @import { Notice, PricedHint, PuzzleView } from "#protocol" */

export const ENGLISH = {
  hint: "hint",
  undo: "undo",
  redo: "redo",
  restart: "restart",
  simplify: "simplify",
  skip: "skip",
  zoom: "zoom",
  sound: "sound",
  puzzle: "Puzzle",
  board: "The board",
  brushes: "What a press does",
  pencil: "Pencil",
  erase: "Erase",
  lastClue: "Previous clue",
  nextClue: "Next clue",
  up: "Up",
  down: "Down",
  left: "Left",
  right: "Right",
  clockwise: "Turn clockwise",
  anticlockwise: "Turn anticlockwise",
  cards: "Clues",
  messages: "Messages and rules",
  howToSelect: "Press a place, and then a key.",
  howToPlace: "Drag a piece to its place, or press one and then the other.",
  howToCycle: "Press to change, and again for the next choice.",
  howToPaint: "Press or drag to mark. Do it again to rub out.",
  howToMove: "Swipe, or use the arrows.",
  howToWalk: "Swipe, use the arrows, or press a square in line with you.",
  howToWrite: "Press a square, and type.",
  howToAdjust: "Drag to adjust, or use the arrows.",
  howToZoom: "Pinch, or press Zoom, to see it larger.",
  startHere: "You could begin at the place that glows.",
  blocked: "You cannot go that way.",
  noPlace: "That piece has nowhere to go just now.",
  notUnderstood: "That cannot be the answer. Check what you typed.",
  inWords: "In words",
  sceneInWords: "The scene in words",
  anyMove: "Any move, typed",
  play: "Play",
  playIt: "Play it",
  yourAnswer: "Your answer",
  answer: "Answer",
  solved: "Solved",
  failed: "Failed",
  skipped: "Skipped",
  notRight: "That is not right.",
  timeUp: "Time ran out. Restart to try again.",
  escaped: "You have escaped.",
  answerKnown: "with the answer in hand",
  newBest: "a new best",
  badge: "Speed Demon",
  askSimplify: "Swap this puzzle for an easier one? What you have done on it will be lost.",
  askSkip: "Leave this puzzle unsolved?",
  keepPlaying: "Keep playing",
  /** @param {number} count */
  moves: (count) => `${count} ${count === 1 ? "move" : "moves"}`,
  /** @param {number} moves */
  par: (moves) => `par ${moves}`,
  /** @param {string} thing */
  given: (thing) => `${thing}. That is given, and stays as it is.`,
  /** @param {string} thing */
  inert: (thing) => `${thing}. There is nothing to do there just now.`,
  /** @param {number} count */
  beat: (count) => `Beat ${count}`,
  /** @param {number} seconds */
  cost: (seconds) => `+${seconds} s`,
  /** @param {number} rung */
  hintRung: (rung) => `Hint ${rung}`,
  /** @param {number} count */
  hintsLeft: (count) => `${count} ${count === 1 ? "hint" : "hints"} left`,
  /** @param {string} time */
  timeLeft: (time) => `${time} left`,
  /** @param {string} time */
  best: (time) => `best ${time}`,
  /** @type {(percent: number, isMeasured: boolean) => string} */
  fasterThan: (percent, isMeasured) =>
    `faster than ${isMeasured ? "" : "an estimated "}${percent}%`,
  /** @param {number} points */
  damage: (points) => `You take ${points} damage.`,
  /** @param {number} points */
  severity: (points) => `It costs you ${points}.`,
  /** @param {string} item */
  found: (item) => `You find: ${item}.`,
  /** @param {string} cause */
  notKept: (cause) => `Your progress is not being kept: ${cause}`,
  /** @param {string} cause */
  notRestored: (cause) => `Your last game could not be opened: ${cause}`,
};

/** @typedef {typeof ENGLISH} Words */

/** @param {number} seconds */
export function minutes(seconds) {
  const whole = Math.max(0, Math.round(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {unknown[]} parts of which those that are there are listed */
export function dotted(...parts) {
  return parts.filter(Boolean).join(" · ");
}

/**
 * @param {PricedHint} hint
 * @param {Words} words
 */
export function hintHeading({ rung, cost, left }, words) {
  return dotted(
    words.hintRung(rung),
    cost > 0 && words.cost(cost),
    typeof left === "number" && words.hintsLeft(left),
  );
}

/**
 * How a solve compares. One whose answer was shown compares with nothing.
 * @param {NonNullable<PuzzleView["result"]>} result
 * @param {Words} words
 */
export function standing(
  { seconds, faster_than, basis, best_seconds, new_best, answer_known },
  words,
) {
  if (answer_known) return dotted(minutes(seconds), words.answerKnown);
  return dotted(
    minutes(seconds),
    faster_than >= 1 &&
      words.fasterThan(Math.min(99, Math.floor(faster_than)), basis === "players"),
    new_best
      ? words.newBest
      : typeof best_seconds === "number" && words.best(minutes(best_seconds)),
  );
}

/**
 * @param {Notice} notice
 * @param {Words} words
 */
export function tell(notice, words) {
  if ("severity" in notice) return `${notice.text} ${words.severity(notice.severity)}`;
  if ("text" in notice) return notice.text;
  if ("taken" in notice) return words.damage(notice.taken);
  if ("item" in notice) return words.found(notice.item);
  if ("cause" in notice) return notice.cause;
  if (notice.event === "time-up") return words.timeUp;
  return notice.event === "escaped" ? words.escaped : "";
}
