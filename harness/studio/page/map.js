// A dungeon's map, on which a press on a room walks into it.

import { fill, html, singleButton, svg } from "./element/dom.js";
import { spanning } from "./element/geometry.js";

/** @import { DoorView, KnownMap, Point, Scene } from "#protocol" */

/** A room is this many pixels, whatever the size of the dungeon, and the map scrolls. */
const ROOM = { width: 78, height: 46 };
const MARGIN = 5;
const SIGNS = { here: "● ", solved: "✓ ", left: "✗ ", "not-entered": "" };

/** @param {(door: number) => unknown} enter */
export function mapView(enter) {
  const sheet = html("div");
  const map = html("div", { class: "map", role: "group", "aria-label": "Map" }, sheet);
  const note = html("p", { class: "about", role: "status" });

  /**
   * @param {Scene} scene which says where the rooms lie
   * @param {KnownMap} known the same rooms, in the same order
   * @param {DoorView[]} doors those that can be opened
   */
  function show({ elements }, known, doors) {
    const cards = elements.filter(({ role }) => role === "room");
    const [whole, first] = [spanning(cards.map(({ area }) => area)), cards[0]?.area];
    if (!first) return;
    const place = (/** @type {Point} */ { x, y }) => ({
      x: MARGIN + ((x - whole.x) * ROOM.width) / first.width,
      y: MARGIN + ((y - whole.y) * ROOM.height) / first.height,
    });
    const passages = elements.flatMap(({ shape }) => {
      if (shape.kind !== "line") return [];
      const points = shape.points.map(place).map(({ x, y }) => `${x},${y}`);
      return svg("polyline", { points: points.join(" "), "stroke-width": shape.thickness });
    });
    const rooms = known.rooms.map(({ id, name, boss, visit }, at) => {
      const { area = first, label } = cards[at] ?? {};
      const [{ x, y }, way] = [place(area), doors.find(({ to }) => to === id)];
      const press = () => {
        if (way) enter(way.door);
        else note.textContent = `${label}. ${refusal(visit, doors)}`;
      };
      return singleButton(SIGNS[visit] + name, press, {
        class: [visit, way && "open", boss && "boss"].filter(Boolean).join(" "),
        style: `left: ${x}px; top: ${y}px; width: ${ROOM.width}px; height: ${ROOM.height}px`,
        "aria-label": way ? `Walk to ${name}` : label,
      });
    });
    const corner = place({ x: whole.x + whole.width, y: whole.y + whole.height });
    sheet.style.cssText = `width: ${corner.x + MARGIN}px; height: ${corner.y + MARGIN}px`;
    fill(sheet, svg("svg", { "aria-hidden": "true" }, ...passages), ...rooms);
    note.textContent = doors.length > 0 ? "Press a golden room to walk there." : "";

    const here = rooms[known.rooms.findIndex(({ visit }) => visit === "here")];
    map.scrollTo(
      sheet.offsetLeft + (here?.offsetLeft ?? 0) + (ROOM.width - map.clientWidth) / 2,
      (here?.offsetTop ?? 0) + (ROOM.height - map.clientHeight) / 2,
    );
  }
  return { node: html("div", {}, map, note), show };
}

/**
 * @param {keyof typeof SIGNS} visit
 * @param {DoorView[]} doors
 */
function refusal(visit, doors) {
  if (visit !== "not-entered") return "";
  return doors.length > 0 ? "Its door will not open yet." : "Finish this room first.";
}
