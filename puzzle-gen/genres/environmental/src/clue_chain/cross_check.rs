//! Follows every trail, reading the notes by its own arithmetic.

use std::collections::BTreeSet;

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount};
use puzzlewright_solver::Direction;

use super::pointer::{Pointer, Quality, Sort};
use super::{Action, ClueChain, Note};

impl CrossCheck for ClueChain {
    fn recount(&self) -> Recount {
        // The places found so far, and the writers who have lied.
        let (mut pending, mut ends) = (vec![(Vec::new(), BTreeSet::new())], 0);
        while let Some((finds, liars)) = pending.pop() {
            let lead = finds.len() as u8;
            if lead == self.leads {
                ends += 1;
                continue;
            }
            for place in self.places() {
                let notes = self.notes.iter().filter(|note| note.lead == lead);
                let said: Option<Vec<bool>> =
                    notes.map(|it| self.says(it, &finds, place)).collect();
                let Some(said) = said else { continue };
                let lying: BTreeSet<usize> = (0..said.len()).filter(|&it| !said[it]).collect();
                if lying.len() as u16 == self.doubtful >> lead & 1 && lying.is_disjoint(&liars) {
                    pending.push(([&finds[..], &[place]].concat(), &liars | &lying));
                }
            }
        }
        Recount::of(ends.min(2))
    }

    /// Without the last note; and with a note hidden where it leads.
    fn loosened(&self) -> Vec<Self> {
        let (mut torn, mut circular) = (self.clone(), self.clone());
        torn.notes.pop();
        circular.notes[0].found_at = Some(self.notes[0].lead);
        vec![torn, circular]
    }

    /// Which props stand where is mere renaming.
    fn essence(&self) -> String {
        format!("{:?}", self.notes)
    }
}

impl ClueChain {
    /// Whether a note is true of `place`; nothing, if it is not held.
    fn says(&self, note: &Note, finds: &[u8], place: u8) -> Option<bool> {
        if note.found_at.is_some_and(|lead| usize::from(lead) >= finds.len()) {
            return None;
        }
        let at = |place: u8| self.squares[usize::from(place)];
        let (row, column) = (|it| at(it) / self.width, |it| at(it) % self.width);
        let last = || finds[usize::from(note.found_at.unwrap())];
        let is = |sort, place| match self.prop(place).word() {
            "barrel" | "bottle" | "teapot" | "vase" => sort == Sort::Vessel,
            "bell" | "drum" | "harp" => sort == Sort::Instrument,
            word => sort == Sort::Worn && (word == "boot" || word == "crown"),
        };
        let others = |sort| self.places().filter(move |&it| it != place && is(sort, it));
        let has = |quality| match quality {
            Quality::Level(mention) => row(place) == row(mention.place(None).unwrap_or_else(last)),
            Quality::OnFloor => self.places().all(|other| row(other) <= row(place)),
            Quality::By(piece) => self.furniture[usize::from(column(place) / 2)] == piece,
            Quality::Toward(mention, way) => {
                let other = mention.place(None).unwrap_or_else(last);
                match way {
                    Direction::Up => row(place) < row(other),
                    Direction::Down => row(place) > row(other),
                    Direction::Left => column(place) < column(other),
                    Direction::Right => column(place) > column(other),
                }
            }
            Quality::Of(sort) => is(sort, place),
            Quality::Beside(sort) => {
                others(sort).any(|it| row(it) == row(place) && at(it).abs_diff(at(place)) == 1)
            }
            Quality::InLine(sort) => others(sort).any(|it| column(it) == column(place)),
        };
        Some(match note.pointer {
            Pointer::Is(it) => has(it),
            Pointer::Not(it) => !has(it),
            Pointer::Either(one, other) => has(one) != has(other),
            Pointer::If(one, other) => has(one) <= has(other),
            stored => unreachable!("only stored notes say {stored:?}"),
        })
    }
}

impl DepthCheck for ClueChain {
    const LAZY_WAY: &str = "search the first place that fits the first two notes";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let room = Self::clone(game.puzzle());
        for lead in 0..room.leads {
            let truths = room.truths(lead, &game.state().finds);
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
