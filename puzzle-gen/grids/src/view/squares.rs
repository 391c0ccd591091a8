//! The cells, with what they hold and what they offer.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::{CELL, Element, Flag, Icon, Rect, Scene, Shape, Tone};

use super::Drawing;
use super::board::conflicts;
use crate::Action;
use crate::cells::{self, Cell, Cells, beside, each_value};
use crate::clues::Clue;
use crate::constraints::Group;

/// Red is kept for what is wrong.
const REGION_TONES: [Tone; 8] = [
    Tone::Sky,
    Tone::Gold,
    Tone::Green,
    Tone::Violet,
    Tone::Wood,
    Tone::Blue,
    Tone::Metal,
    Tone::Paper,
];

impl Drawing<'_> {
    pub(super) fn add_squares(&self, scene: &mut Scene) {
        let (grid, definition) = (self.grid, self.grid.definition());
        let (givens, tones) = (grid.clues.givens(definition), self.tones());
        let (clashing, ruled_out) =
            (conflicts(self.state, &self.constraints), self.state.ruled_out(&self.constraints));
        for cell in cells::all(grid.size()) {
            let (at, square) = (usize::from(cell), grid.square(cell));
            let is_given = givens[at].is_some();
            // The board crosses out whatever the entries leave no choice about.
            let is_blocked = definition.has_blank && ruled_out[at] | 1 == grid.values();
            let label = self.label(cell, is_given).with("cell", square);
            let mut element =
                Element::new(square, "cell", self.lattice.area(square), Shape::Cell, label)
                    .tone(tones[at]);
            element = match self.state.value(cell) {
                Some(value) => self.holding(element, cell, value),
                None if is_blocked => element.glyph('·'),
                None => element,
            };
            let is_entered = !is_given && self.state.value(cell).is_some();
            let element = element
                .flag(Flag::Given, is_given)
                .flag(Flag::Entered, is_entered && definition.symbols.is_empty());
            let actions = if is_given { Vec::new() } else { self.actions(cell) };
            let pin = (is_given && element.icon.is_some()).then(|| pin(&element));
            let element = element.flag(Flag::Wrong, clashing.has(cell)).offer_all(actions);
            self.add_with_marks(element, cell, scene);
            scene.extend(pin);
        }
    }

    /// Regions are coloured where no digits need a plain ground, and diagonals are shaded.
    fn tones(&self) -> Vec<Tone> {
        let (definition, size) = (self.grid.definition(), self.grid.size());
        let mut tones = vec![Tone::Paper; self.grid.clues.cell_count()];
        let diagonals =
            self.constraints.iter().filter(|it| matches!(it.group, Group::Diagonal { .. }));
        diagonals.flat_map(|it| &it.cells).for_each(|&cell| tones[usize::from(cell)] = Tone::Muted);
        if definition.has_blank {
            let mut painted = Cells::NONE;
            for (number, region) in cells::parts(&self.grid.clues.region_of).into_iter().enumerate()
            {
                let neighbours =
                    region.iter().flat_map(|cell| beside(cell, size)).filter(|&it| painted.has(it));
                let taken: Vec<Tone> = neighbours.map(|cell| tones[usize::from(cell)]).collect();
                let mut choices =
                    REGION_TONES.into_iter().cycle().skip(number).take(REGION_TONES.len());
                let tone = choices.find(|tone| !taken.contains(tone)).unwrap_or(Tone::Muted);
                region.iter().for_each(|cell| tones[usize::from(cell)] = tone);
                painted |= region;
            }
        }
        tones
    }

    fn holding(&self, element: Element, cell: Cell, value: u8) -> Element {
        let definition = self.grid.definition();
        let count = self.grid.clues.shown.iter().find_map(|clue| match *clue {
            Clue::Count { cell: at, count } if at == cell && clue.given(definition).is_some() => {
                Some(count)
            }
            _ => None,
        });
        let Some(symbol) = definition.symbols.get(usize::from(value)).filter(|_| count.is_none())
        else {
            return Element { tone: count.map_or(element.tone, |_| Tone::Muted), ..element }
                .glyph(count.unwrap_or(value));
        };
        // A roomy cell would show the sign beside the picture.
        let icon = symbol
            .picture
            .as_ref()
            .filter(|_| element.area.width == CELL)
            .map(|path| Icon { name: &symbol.name, path });
        Element { icon, tone: symbol.tone.unwrap_or(element.tone), ..element }.glyph(&symbol.sign)
    }

    fn label(&self, cell: Cell, is_given: bool) -> Phrase {
        match (self.state.value(cell), self.state.notes(cell)) {
            (None, 0) => Phrase::new("grid.open", "{cell}: open"),
            (None, notes) => Phrase::new("grid.noted", "{cell}: open, marked {values}")
                .with_list("values", each_value(notes).map(|it| self.grid.called(it))),
            (Some(value), _) if is_given => {
                Phrase::new("grid.filled", "{cell}: {value}").with("value", self.grid.called(value))
            }
            (Some(value), _) => Phrase::new("grid.entered", "{cell}: {value}, entered")
                .with("value", self.grid.called(value)),
        }
    }

    fn actions(&self, cell: Cell) -> Vec<Action> {
        let (grid, square, held) = (self.grid, self.grid.square(cell), self.state.value(cell));
        let enter = |value: Option<u8>| {
            value.map_or(Action::Clear(square), |it| Action::Set(square, grid.word(it)))
        };
        if grid.definition().is_two_valued() {
            // A press goes on round this cycle, and the other button goes back.
            let first = u8::from(grid.definition().has_blank);
            let cycle = [None, Some(first), Some(1 - first)].into_iter().cycle();
            return cycle.skip_while(|&it| it != held).skip(1).take(2).map(enter).collect();
        }
        let others = each_value(grid.values()).filter(|&value| Some(value) != held);
        let note = |value| held.is_none().then(|| Action::Note(square, grid.word(value)));
        let entering = others.flat_map(|value| [Some(enter(Some(value))), note(value)]).flatten();
        entering
            .chain((held.is_some() || self.state.notes(cell) != 0).then(|| enter(None)))
            .collect()
    }

    /// In a roomy cell the pencil marks keep clear of the edges, where its clues are.
    fn add_with_marks(&self, mut element: Element, cell: Cell, scene: &mut Scene) {
        let symbols = &self.grid.definition().symbols;
        let sign = |value: u8| {
            symbols
                .get(usize::from(value))
                .and_then(|it| it.sign.chars().next())
                .unwrap_or(char::from(b'0' + value))
        };
        let notes = if self.state.value(cell).is_none() { self.state.notes(cell) } else { 0 };
        let marks = each_value(notes).map(sign).collect();
        if element.area.width == CELL || notes == 0 {
            element.marks = marks;
            return scene.add(element);
        }
        let drop = if self.grid.clues.cage_of.is_empty() { 0 } else { 7 };
        let area = Rect { y: element.area.y + 10 + drop, ..element.area.inset(10) };
        let inner = Element::part(&element.id, "marks", "marks", area, Shape::None);
        scene.extend([element, Element { marks, ..inner }]);
    }
}

/// Tells a given picture from an entered one, as bold type does for a digit.
fn pin(cell: &Element) -> Element {
    let area = Rect::new(cell.area.x + 3, cell.area.y + 3, 4, 4);
    Element::part(&cell.id, "pin", "pin", area, Shape::Disc).tone(Tone::Ink)
}
