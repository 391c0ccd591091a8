//! Plays every order of searches, reading the notes by its own arithmetic.

use std::collections::BTreeSet;

use puzzlewright_kit::conformance::{CrossCheck, Recount};
use puzzlewright_solver::Direction;

use super::pointer::{Mention, Pointer};
use super::{ClueChain, Note};

impl CrossCheck for ClueChain {
    fn recount(&self) -> Recount {
        let mut pending = vec![vec![None; self.leads.into()]];
        let mut seen = BTreeSet::new();
        while let Some(finds) = pending.pop() {
            for (lead, place) in
                (0..self.leads).flat_map(|lead| self.places().map(move |place| (lead, place)))
            {
                let mut notes =
                    self.notes.iter().filter(|note| note.lead == lead && !note.is_forged);
                if finds[usize::from(lead)].is_none()
                    && notes.all(|note| self.says(note, &finds, place.into()) == Some(true))
                {
                    let mut further = finds.clone();
                    further[usize::from(lead)] = Some(place);
                    pending.extend(seen.insert(further.clone()).then_some(further));
                }
            }
        }
        Recount::of(seen.iter().filter(|finds| !finds.contains(&None)).take(2).count())
    }

    /// Without the column that half a note gives; and with a note hidden where it leads.
    fn loosened(&self) -> Vec<Self> {
        let (mut torn, mut circular) = (self.clone(), self.clone());
        torn.notes.retain(|note| {
            !matches!(note.pointer, Pointer::ColumnOf(_)) || note.lead + 1 < self.leads
        });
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
                let far = if let Pointer::Beyond(_, _, far) = note.pointer { far } else { 0 };
                (note.lead, note.found_at, note.is_forged, places, far)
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
        })
    }
}
