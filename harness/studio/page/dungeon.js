// The panel beside a dungeon's puzzle: its quest, its map and its journal.

import { fill, html } from "./element/dom.js";
import { dotted } from "./element/words.js";
import { mapView } from "./map.js";
import { panel } from "./options.js";

/** @import { DungeonView } from "#protocol" */
/** @import { PuzzleElement } from "./element/puzzle.js" */

/**
 * @param {PuzzleElement} puzzle
 * @param {(door: number) => unknown} enter
 */
export function dungeonPanel(puzzle, enter) {
  const [progress, journal] = [html("div", { class: "story" }), html("div", { class: "story" })];
  const map = mapView(enter);

  /** @param {DungeonView} dungeon */
  async function show(dungeon) {
    const { quest, room, rooms, boss, stage, stages } = dungeon;
    const part = stages > 1 && `stage ${stage} of ${stages}`;
    fill(
      progress,
      quest && html("h3", {}, quest.title),
      quest && html("p", {}, `${quest.goal} ${quest.progress}`),
      html("b", {}, dotted(`Room ${room} of ${rooms}`, boss && "the boss", part)),
    );
    fill(
      journal,
      ...listed("Journal", dungeon.journal),
      ...listed("The story so far", dungeon.lore),
    );
    const [drawn, known] = await Promise.all([
      puzzle.send({ do: "map" }),
      puzzle.send({ do: "map", view: "board" }),
    ]);
    if ("scene" in drawn && drawn.scene && "board" in known) {
      const board = /** @type {import("#protocol").KnownMap} */ (known.board);
      map.show(drawn.scene, board, stage < stages ? [] : dungeon.doors);
    }
  }
  const node = panel("Dungeon", progress, map.node, journal);
  node.hidden = true;
  return { node, show };
}

/**
 * @param {string} title
 * @param {string[]} lines
 */
function listed(title, lines) {
  const items = lines.map((line) => html("li", {}, line));
  return lines.length > 0 ? [html("b", {}, title), html("ul", {}, ...items)] : [];
}
