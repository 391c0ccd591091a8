// Defines <puzzlewright-puzzle>, with an engine in WebAssembly behind each one.

import { PuzzleElement } from "./element/puzzle.js";
import { Engine, EVERYTHING, LOGIC } from "./engine.js";

PuzzleElement.connect = (element) => {
  const module = element.getAttribute("module") === "logic" ? LOGIC : EVERYTHING;
  return Engine.start({ module, pictures: true });
};
customElements.define("puzzlewright-puzzle", PuzzleElement);

export { PuzzleElement };
