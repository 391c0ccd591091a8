// Defines <puzzlewright-puzzle>, with an engine in WebAssembly behind each one.

import { PuzzleElement } from "./element/puzzle.js";
import { Engine, LOGIC } from "./engine.js";

PuzzleElement.connect = (element) =>
  element.getAttribute("module") === "logic"
    ? Engine.start({ module: LOGIC, pictures: true })
    : Engine.onNeed({ pictures: true });
customElements.define("puzzlewright-puzzle", PuzzleElement);

export { PuzzleElement };
