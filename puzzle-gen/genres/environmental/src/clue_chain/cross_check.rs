//! Follows every trail, reading the notes by its own arithmetic.

use std::collections::BTreeSet;

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount};
use puzzlewright_solver::Direction;

use super::pointer::{Mention, Pointer, Quality, Sort};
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
    /// Whether any fair reading makes a note true of `place`; nothing, if it is not held.
    fn says(&self, note: &Note, finds: &[u8], place: u8) -> Option<bool> {
        if note.found_at.is_some_and(|lead| usize::from(lead) >= finds.len()) {
            return None;
        }
        let at = |place: u8| self.squares[usize::from(place)];
        let (row, column) = (|it| at(it) / self.width, |it| at(it) % self.width);
        let spot = |mention| match mention {
            Mention::Name(it) | Mention::Riddle(it) => it,
            Mention::Here => finds[usize::from(note.found_at.unwrap())],
            Mention::FirstFind => finds[0],
        };
        let distance = |it| {
            let gaps =
                [column(spot(it)).abs_diff(column(place)), row(spot(it)).abs_diff(row(place))];
            f64::from((76 * u32::from(gaps[0])).pow(2) + (86 * u32::from(gaps[1])).pow(2)).sqrt()
        };
        let is = |sort, place| match self.prop(place).word() {
            "barrel" | "bottle" | "teapot" | "vase" => sort == Sort::Vessel,
            "bell" | "drum" | "harp" => sort == Sort::Instrument,
            "boot" | "crown" => sort == Sort::Worn,
            "clock" | "scales" => sort == Sort::Measure,
            "book" | "quill" => sort == Sort::Writing,
            word => sort == Sort::Cover && (word == "shield" || word == "umbrella"),
        };
        let others = |sort| self.places().filter(move |&it| it != place && is(sort, it));
        let reads = |quality, is_loose: bool| match quality {
            Quality::Level(mention) => {
                row(place) == row(spot(mention)) && (is_loose || place != spot(mention))
            }
            Quality::Nearer(one, other) if is_loose => distance(one) < distance(other) * 1.15,
            Quality::Nearer(one, other) => distance(one) * 1.15 < distance(other),
            Quality::Between(one, other) => {
                let [one, other] = [one, other].map(|it| column(spot(it)));
                (one.min(other) + 1..one.max(other)).contains(&column(place))
            }
            Quality::OnFloor => self.places().all(|other| row(other) <= row(place)),
            Quality::By(piece) => self.furniture[usize::from(column(place) / 2)] == piece,
            Quality::Toward(mention, way) => {
                let other = spot(mention);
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
            Quality::InLine(sort) => {
                is_loose && is(sort, place) || others(sort).any(|it| column(it) == column(place))
            }
        };
        Some(match note.pointer {
            Pointer::Is(it) => reads(it, true),
            Pointer::Not(it) => !reads(it, false),
            Pointer::Either(one, other) => reads(one, true) != reads(other, true),
            Pointer::If(one, other) => reads(one, false) <= reads(other, true),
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
