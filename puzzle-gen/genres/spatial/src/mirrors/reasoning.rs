//! Follows the light to each mount in turn, and sees which choices there come to nothing.

use std::ops::ControlFlow;

use puzzlewright_kit::frames::fill_in::{Account, FillIn, Lesson, Sheet, Study, Tutor};
use puzzlewright_kit::template::{Explanation, Grade};
use puzzlewright_kit::{Phrase, naming};
use puzzlewright_solver::{Advice, Direction, Fuel, OutOfFuel, Witnesses, ones};

use super::{
    BARE, BEAMS_TOGETHER, Cell, FIRST_SPLITTER, LAST_PIECE, Mirrors, RISING, TURNING, kind, optics,
};

/// The most ways of going on that a player is asked to rule out at one mount.
const MOST_ENDINGS: u32 = 150;
const PIECE_EFFORT: f64 = 3.0;
const SHINE_FUEL: u64 = 40;

/// All that comes of one choice.
#[derive(Clone, Copy)]
struct Prospect {
    endings: u32,
    /// The squares that are lit in any of them.
    lit: u128,
}

#[derive(Clone)]
pub struct Fork {
    heading: Direction,
    /// The other things that the mount could hold, and a crystal that each can never light.
    failures: Vec<(u8, Option<usize>)>,
}

struct Search<'a> {
    board: &'a Mirrors,
    lamps: Vec<optics::Beam>,
    crystals: u128,
    pieces: Vec<Option<u8>>,
    left: [u8; 2],
    witnesses: Witnesses<Vec<u8>>,
    /// The forks on the way to the first answer, from the last back.
    lessons: Vec<Lesson<Fork>>,
    answers: u32,
    hardest: u32,
}

impl Search<'_> {
    /// Breaks on a second answer, or when the fuel runs out.
    fn explore(&mut self, fuel: &mut Fuel) -> ControlFlow<Result<(), OutOfFuel>, Prospect> {
        if let Err(empty) = fuel.burn(SHINE_FUEL) {
            return ControlFlow::Break(Err(empty));
        }
        let hopes = self.board.shine(
            &self.lamps,
            |cell| {
                self.pieces[cell].or(Some(if self.left == [0; 2] {
                    BARE
                } else {
                    optics::ANYTHING
                }))
            },
            |_, _| (),
        );
        if self.crystals & !hopes.lit != 0 {
            return ControlFlow::Continue(Prospect { endings: 1, lit: hopes.lit });
        }
        let light = self.board.shine(&self.lamps, |cell| self.pieces[cell], |_, _| ());
        let Some((mount, heading)) = light.waiting else {
            self.answers += 1;
            self.witnesses
                .add(self.pieces.iter().map(|it| it.unwrap_or(BARE)).collect())
                .map_break(Ok)?;
            return ControlFlow::Continue(Prospect { endings: 1, lit: light.lit });
        };
        let (mut all, mut winner, mut failures) =
            (Prospect { endings: 0, lit: 0 }, None, Vec::new());
        for piece in BARE..=LAST_PIECE {
            let (stock, answers) = (self.left, self.answers);
            let Some(left) = stock[usize::from(kind(piece))].checked_sub((piece != BARE).into())
            else {
                continue;
            };
            (self.left[usize::from(kind(piece))], self.pieces[mount]) = (left, Some(piece));
            let prospect = self.explore(fuel)?;
            (self.left, self.pieces[mount]) = (stock, None);
            all = Prospect {
                endings: all.endings.saturating_add(prospect.endings),
                lit: all.lit | prospect.lit,
            };
            match self.answers > answers {
                true => winner = Some(piece),
                false => failures.push((piece, prospect)),
            }
        }
        if let Some(piece) = winner {
            self.note(mount, heading, piece, &failures);
        }
        ControlFlow::Continue(all)
    }

    fn note(&mut self, mount: usize, heading: Direction, piece: u8, failures: &[(u8, Prospect)]) {
        let endings = failures.iter().fold(0_u32, |sum, (_, it)| sum.saturating_add(it.endings));
        self.hardest = self.hardest.max(endings);
        let failures =
            failures.iter().map(|&(piece, it)| (piece, ones(self.crystals & !it.lit).next()));
        let effort = libm::log2(1.0 + f64::from(endings));
        self.lessons.push(Lesson::new(
            mount,
            piece,
            effort,
            Fork { heading, failures: failures.collect() },
        ));
    }
}

impl Tutor for Mirrors {
    type Why = Fork;

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Fork>, OutOfFuel> {
        let mut search = Search {
            board: self,
            lamps: self.lamps(),
            crystals: self.squares_of(Cell::Crystal),
            pieces: vec![None; self.slots()],
            left: self.tray,
            witnesses: Witnesses::default(),
            lessons: Vec::new(),
            answers: 0,
            hardest: 0,
        };
        let ending = search.explore(fuel).break_value();
        let Search { witnesses, mut lessons, hardest, .. } = search;
        // A search that was cut short has not seen the first forks through.
        lessons.retain(|_| ending.is_none());
        lessons.reverse();
        let verdict = witnesses.verdict(ending.unwrap_or(Ok(())));
        Ok(Study { verdict, lessons, is_complete: ending.is_none() && hardest <= MOST_ENDINGS })
    }

    fn grade(&self, _: &[u8], of_lessons: Grade) -> Grade {
        let has_several = self.lamps().len() > 1 || self.tray[1] > 0;
        Grade {
            score: of_lessons.score + PIECE_EFFORT * f64::from(of_lessons.steps),
            technique: if has_several { BEAMS_TOGETHER } else { TURNING },
            ..of_lessons
        }
    }

    fn explain(&self, lesson: &Lesson<Fork>, _: Sheet<Self>) -> Advice<Explanation> {
        let ((mount, piece), Fork { heading, failures }) = (lesson.slots[0], &lesson.why);
        let choice = |piece| {
            let words = match piece {
                BARE => Phrase::new("mirrors.choice.bare", "passing straight on"),
                RISING..FIRST_SPLITTER => Phrase::new("mirrors.choice.mirror", "turning it {ways}"),
                _ => Phrase::new("mirrors.choice.splitter", "splitting it {ways}"),
            };
            words.with_list("ways", optics::onward(piece, *heading).map(naming::heading))
        };
        // The two plainest failures are told, and any others summed up.
        let told = Vec::from_iter(
            failures.iter().filter_map(|&(piece, crystal)| Some((piece, crystal?))).take(2),
        );
        let failed = told.iter().map(|&(piece, crystal)| {
            let words = Phrase::new("mirrors.misses", "{Choice} strands the crystal at {crystal}.");
            words.with("choice", choice(piece)).with("crystal", self.name(crystal))
        });
        let failed = failed.chain((told.len() < failures.len()).then_some(Phrase::new(
            "mirrors.falls-short",
            "No other way lights every crystal with the pieces that are left.",
        )));
        let arrives = Phrase::new("mirrors.arrives", "A beam reaches {mount} heading {way}.")
            .with("mount", self.name(mount))
            .with("way", naming::heading(*heading));
        let task = Phrase::new(
            "mirrors.method",
            "Follow each way that it could leave, and see which strands a crystal.",
        );
        let so =
            Phrase::new("mirrors.so", "So the answer is {choice}.").with("choice", choice(piece));
        Account {
            place: Phrase::new("mirrors.place", "the mount at {mount}")
                .with("mount", self.name(mount)),
            method: Phrase::sentences([arrives.clone(), task]),
            reason: Phrase::sentences([arrives].into_iter().chain(failed).chain([so])),
            premises: told
                .iter()
                .map(|it| it.1)
                .chain([mount])
                .map(|cell| self.name(cell))
                .collect(),
        }
        .advice()
    }
}
