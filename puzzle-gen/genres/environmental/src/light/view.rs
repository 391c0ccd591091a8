//! The room, bright wherever a lamp shines.

use super::*;

const BULB: Icon = Icon {
    name: "lamp",
    path: "M9.5 18c0-3-3-4-3-7.5a5.5 5.5 0 0 1 11 0c0 3.5-3 4.5-3 7.5zM10 21h4M12 0v2M3 3l2 2M21 3l-2 2M1 11h2.5M23 11h-2.5",
};

impl Draw for Light {
    fn scene(&self, state: &State) -> Scene {
        let goal = Phrase::new(
            "light.goal",
            "Place lamps so that every square is lit, and no lamp shines on another.",
        );
        let mut scene = self.blank_scene(Phrase::new("light.title", "Light up"), goal);
        let (room, lamps) = (&self.0, self.values(state).unwrap_or_default());
        scene.add_rulers(Lattice::RULED, room.width, room.height);
        for (cell, &kind) in room.cells.iter().enumerate() {
            let area = Lattice::RULED.area(Square::at(cell, room.width));
            let square = |role, shape, what| {
                self.slot_element(state, cell, role, area, shape, grid_cell(what))
            };
            let is_lit = kind == Cell::Open && self.sees_lamp(cell, &lamps);
            scene.add(match (kind, state.entry(cell)) {
                (Cell::Wall, _) => {
                    square("wall", Shape::Block, Phrase::new("light.wall", "a wall"))
                        .tone(Tone::Ink)
                }
                (Cell::Numbered(number), _) => {
                    let wall = square(
                        "wall",
                        Shape::Block,
                        Phrase::new("light.numbered", "a wall numbered {number}")
                            .with("number", number),
                    );
                    let beside = self.lamps_beside(cell, &lamps);
                    wall.tone(Tone::Ink)
                        .glyph(number)
                        .flag(Flag::Wrong, beside > number)
                        .flag(Flag::Done, beside == number)
                }
                (Cell::Open, Some(LAMP)) => {
                    square("floor", Shape::Cell, Phrase::new("light.lamp", "a lamp"))
                        .icon(BULB)
                        .glyph('☼')
                        .tone(Tone::Gold)
                        .flag(Flag::Wrong, is_lit)
                }
                (Cell::Open, dot) => {
                    let (what, tone, glyph) = match is_lit {
                        true => (Phrase::new("light.lit", "lit"), Tone::Gold, "+"),
                        false => (Phrase::new("light.dark", "dark"), Tone::Paper, ""),
                    };
                    let what = match dot {
                        Some(_) => {
                            Phrase::new("light.dotted", "{what}, with a dot").with("what", what)
                        }
                        None => what,
                    };
                    let mut floor = square("floor", Shape::Cell, what)
                        .tone(tone)
                        .glyph(if dot.is_some() { "•" } else { "" });
                    floor.marks = glyph.into();
                    floor
                }
            });
        }
        scene.notes.push(Phrase::new("light.rule", "A lamp lights its row and column as far as the first wall. A number says how many lamps stand directly beside that wall. Dots only help you to remember where no lamp can be."));
        scene
    }
}
