//! Follows the light to each mount in turn, and sees which choices there come to nothing.

use std::ops::{ControlFlow, Range};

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

#[derive(Clone)]
pub struct Fork {
    heading: Direction,
    /// The other things that the mount could hold. With each, the crystals that stay dark in each
    /// way of going on.
    failures: Vec<(u8, Vec<u128>)>,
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
    /// For each way of going on that has been tried: crystals that it leaves dark.
    endings: Vec<u128>,
    answers: u32,
    hardest: u32,
}

impl Search<'_> {
    /// Breaks on a second answer, or when the fuel runs out.
    fn explore(&mut self, fuel: &mut Fuel) -> ControlFlow<Result<(), OutOfFuel>> {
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
            self.endings.push(self.crystals & !hopes.lit);
            return ControlFlow::Continue(());
        }
        let light = self.board.shine(&self.lamps, |cell| self.pieces[cell], |_, _| ());
        let Some((mount, heading)) = light.waiting else {
            self.answers += 1;
            self.witnesses
                .add(self.pieces.iter().map(|it| it.unwrap_or(BARE)).collect())
                .map_break(Ok)?;
            return ControlFlow::Continue(());
        };
        let (mut winner, mut failures) = (None, Vec::new());
        for piece in BARE..=LAST_PIECE {
            let (stock, answers, tried) = (self.left, self.answers, self.endings.len());
            let Some(left) = stock[usize::from(kind(piece))].checked_sub((piece != BARE).into())
            else {
                continue;
            };
            (self.left[usize::from(kind(piece))], self.pieces[mount]) = (left, Some(piece));
            self.explore(fuel)?;
            (self.left, self.pieces[mount]) = (stock, None);
            match self.answers > answers {
                true => winner = Some(piece),
                false => failures.push((piece, tried..self.endings.len())),
            }
        }
        if let Some(piece) = winner {
            self.note(mount, heading, piece, &failures);
        }
        ControlFlow::Continue(())
    }

    fn note(
        &mut self,
        mount: usize,
        heading: Direction,
        piece: u8,
        failures: &[(u8, Range<usize>)],
    ) {
        let endings = failures.iter().map(|(_, it)| it.len() as u32).sum();
        self.hardest = self.hardest.max(endings);
        let failures =
            failures.iter().map(|(piece, it)| (*piece, self.endings[it.clone()].to_vec()));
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
            endings: Vec::new(),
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
        let mut premises = vec![mount];
        let mut tell = |choice: Phrase, dark: Option<Vec<usize>>| {
            let words = match dark.as_deref() {
                Some([_]) => Phrase::new("mirrors.misses", "{Choice} leaves {crystals} dark."),
                Some([_, _]) => {
                    Phrase::new("mirrors.misses.two", "{Choice} cannot light both {crystals}.")
                }
                Some(_) => {
                    Phrase::new("mirrors.misses.three", "{Choice} cannot light all of {crystals}.")
                }
                None => Phrase::new("mirrors.falls-short", "{Choice} cannot light every crystal."),
            };
            let dark = dark.unwrap_or_default();
            premises.extend(&dark);
            words.with("choice", choice).with_list("crystals", dark.iter().map(|&it| self.name(it)))
        };
        let all: Vec<u128> = failures.iter().flat_map(|it| it.1.clone()).collect();
        let for_all = never_all_lit(&all);
        let failed = match for_all.as_ref().is_some_and(|it| it.len() == 1) || failures.len() > 2 {
            true => vec![tell(Phrase::new("mirrors.choice.other", "any other way"), for_all)],
            false => failures.iter().map(|it| tell(choice(it.0), never_all_lit(&it.1))).collect(),
        };
        let crystal = premises.get(1).copied();
        let sources = crystal.map(|it| self.sources(it)).filter(|it| (1..=2).contains(&it.len()));
        let backward = crystal.zip(sources).map(|(crystal, sources)| {
            premises.extend(&sources);
            let words = match sources[..] {
                [_] => Phrase::new(
                    "mirrors.source",
                    "The crystal at {crystal} can be lit only by a beam that passes or turns at {one}.",
                ),
                _ => Phrase::new(
                    "mirrors.sources",
                    "The crystal at {crystal} can be lit only by a beam that passes or turns at {one} or {other}.",
                )
                .with("other", self.name(sources[1])),
            };
            words.with("crystal", self.name(crystal)).with("one", self.name(sources[0]))
        });
        let arrives = Phrase::new("mirrors.arrives", "A beam reaches {mount} heading {way}.")
            .with("mount", self.name(mount))
            .with("way", naming::heading(*heading));
        let task = Phrase::new(
            "mirrors.method",
            "Work back from the dark crystals: which mounts could light each one?",
        );
        let so = Phrase::new("mirrors.so", "So place {piece}, {choice}.")
            .with("piece", Self::say(piece))
            .with("choice", choice(piece));
        Account {
            place: Phrase::new("mirrors.place", "the mount at {mount}")
                .with("mount", self.name(mount)),
            method: Phrase::sentences([arrives.clone(), task]),
            reason: Phrase::sentences(
                backward.into_iter().chain([arrives]).chain(failed).chain([so]),
            ),
            premises: premises.into_iter().map(|cell| self.name(cell)).collect(),
        }
        .advice()
    }
}

impl Mirrors {
    /// The mounts that have a clear line to a crystal.
    fn sources(&self, crystal: usize) -> Vec<usize> {
        let first_met = |way| {
            std::iter::successors(Some(crystal), |&cell| self.next(cell, way))
                .find(|&cell| !matches!(self.cells[cell], Cell::Floor | Cell::Crystal))
        };
        Direction::ALL
            .into_iter()
            .filter_map(first_met)
            .filter(|&it| self.cells[it] == Cell::Mount)
            .collect()
    }
}

/// The fewest crystals, up to three, of which each ending leaves one dark.
fn never_all_lit(endings: &[u128]) -> Option<Vec<usize>> {
    fn find(endings: &[u128], chosen: u128, more: u8) -> Option<u128> {
        let Some(dark) = endings.iter().find(|&dark| dark & chosen == 0) else {
            return Some(chosen);
        };
        let more = more.checked_sub(1)?;
        ones(*dark).find_map(|cell| find(endings, chosen | 1 << cell, more))
    }
    let chosen = (1..=3).find_map(|most| find(endings, 0, most))?;
    (chosen != 0).then(|| ones(chosen).collect())
}
