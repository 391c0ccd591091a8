//! Plays every order of searches, reading the notes by its own arithmetic.

use std::collections::BTreeSet;

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount};
use puzzlewright_solver::Direction;

use super::pointer::{Mention, Pointer};
use super::{Action, ClueChain, Note};

impl CrossCheck for ClueChain {
    fn recount(&self) -> Recount {
        let mut pending = vec![vec![None; self.leads.into()]];
        let mut seen = BTreeSet::new();
        while let Some(finds) = pending.pop() {
            for (lead, place) in
                (0..self.leads).flat_map(|lead| self.places().map(move |place| (lead, place)))
            {
                let notes = self.notes.iter().filter(|note| note.lead == lead && !note.is_forged);
                let said: Option<Vec<bool>> =
                    notes.map(|it| self.says(it, &finds, place.into())).collect();
                let lies = said.map(|said| said.iter().filter(|is_true| !**is_true).count() as u16);
                if finds[usize::from(lead)].is_none() && lies == Some(self.doubtful >> lead & 1) {
                    let mut further = finds.clone();
                    further[usize::from(lead)] = Some(place);
                    pending.extend(seen.insert(further.clone()).then_some(further));
                }
            }
        }
        Recount::of(seen.iter().filter(|finds| !finds.contains(&None)).take(2).count())
    }

    /// Without the last note; and with a note hidden where it leads.
    fn loosened(&self) -> Vec<Self> {
        let (mut torn, mut circular) = (self.clone(), self.clone());
        torn.notes.pop();
        circular.notes[0].found_at = Some(self.notes[0].lead);
        vec![torn, circular]
    }

    /// Which props stand where is mere renaming, and the order of the notes means nothing.
    fn essence(&self) -> String {
        let last_column = self.width - 1;
        let folded = |place: u8| {
            (place % self.width).min(last_column - place % self.width)
                + place / self.width * self.width
        };
        let mut notes: Vec<_> = (self.notes.iter())
            .map(|note| {
                let places: Vec<_> =
                    note.pointer.mentions().map(|it| it.place(None).map(folded)).collect();
                let kind = format!("{:?}", std::mem::discriminant(&note.pointer));
                (note.lead, note.found_at, note.is_forged, places, kind)
            })
            .collect();
        notes.sort_unstable();
        format!("{notes:?}")
    }
}

impl ClueChain {
    /// Whether a note is true of `place`; nothing, if it is not held.
    fn says(&self, note: &Note, finds: &[Option<u8>], place: i32) -> Option<bool> {
        let origin = note.found_at.map_or(Some(None), |lead| finds[usize::from(lead)].map(Some))?;
        let width = i32::from(self.width);
        let at = |mention| match mention {
            Mention::Here => origin.map(i32::from),
            Mention::Name(place) | Mention::Riddle(place) => Some(i32::from(place)),
        };
        let apart =
            |it: i32| [(it / width).abs_diff(place / width), (it % width).abs_diff(place % width)];
        Some(match note.pointer {
            Pointer::At(it) => at(it)? == place,
            Pointer::Beyond(it, Direction::Up, far) => at(it)? - width * i32::from(far) == place,
            Pointer::Beyond(it, Direction::Down, far) => at(it)? + width * i32::from(far) == place,
            Pointer::Beyond(it, way, far) => {
                let moved = if way == Direction::Left { -i32::from(far) } else { far.into() };
                at(it)? + moved == place && at(it)? / width == place / width
            }
            Pointer::Midway(a, b) => {
                at(a)? + at(b)? == 2 * place
                    && at(a)? / width + at(b)? / width == 2 * (place / width)
            }
            Pointer::ShelfOf(it) => at(it)? / width == place / width,
            Pointer::ColumnOf(it) => at(it)? % width == place % width,
            Pointer::Toward(it, Direction::Up) => place / width < at(it)? / width,
            Pointer::Toward(it, Direction::Down) => place / width > at(it)? / width,
            Pointer::Toward(it, Direction::Left) => place % width < at(it)? % width,
            Pointer::Toward(it, Direction::Right) => place % width > at(it)? % width,
            Pointer::Touching(it) => matches!(apart(at(it)?), [0, 1] | [1, 0]),
            Pointer::Clear(it) => !apart(at(it)?).contains(&0),
            Pointer::Diagonal(it) => apart(at(it)?)[0] == apart(at(it)?)[1],
        })
    }
}

impl DepthCheck for ClueChain {
    const LAZY_WAY: &str = "search the first place that fits the first two notes";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let room = Self::clone(game.puzzle());
        for lead in 0..room.leads {
            let truths = room.truths(lead, game.state());
            let place = room.places().find(|place| (truths[0] & truths[1]) >> place & 1 == 1);
            drop(game.act(Action::Search(room.prop(place.unwrap_or(0)))));
        }
    }

    /// The kinds of note in each bundle.
    fn shape(&self, _: &[String]) -> Option<String> {
        let kind = |note: &Note| (note.lead, std::mem::discriminant(&note.pointer));
        Some(puzzlewright_kit::conformance::sorted(self.notes.iter().map(kind)))
    }
}
