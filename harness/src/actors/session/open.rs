//! The puzzles that are open, each with its clock and its hint ladder.

use std::collections::BTreeMap;

use puzzlewright_difficulty::Assists;
use puzzlewright_gen::template::Outcome;
use puzzlewright_gen::{Game, Origin, Status};
use puzzlewright_hints::{Ladder, Prompter};
use puzzlewright_telemetry::{Subject, Tally};

use crate::dealing::Ending;
use crate::protocol::{Handle, PuzzleView, Results};

const MAX_OPEN: usize = 256;

pub struct Open {
    pub handle: Handle,
    pub game: Game,
    pub code: String,
    pub origin: Option<Origin>,
    pub ladder: Ladder,
    pub prompter: Prompter,
    pub elapsed_seconds: f64,
    /// A time limit runs from here.
    pub restarted_at_seconds: f64,
    /// Set once it has been solved, so that undoing and redoing the last move counts once.
    pub was_solved: bool,
    /// Set once it has ended in any way: only a first ending says anything about skill.
    pub has_ended: bool,
    /// Those of its first solving.
    pub results: Option<Results>,
}

impl Open {
    pub fn new(handle: Handle, game: Game) -> Self {
        let (code, was_solved) = (game.puzzle().code(), game.status() == Status::Solved);
        Self {
            handle,
            has_ended: game.status() != Status::Playing,
            origin: game.puzzle().origin(),
            game,
            code,
            ladder: Ladder::default(),
            prompter: Prompter::default(),
            elapsed_seconds: 0.0,
            restarted_at_seconds: 0.0,
            was_solved,
            results: None,
        }
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.game.status(), Status::Solved | Status::Skipped)
    }

    pub fn seconds_left(&self, assists: &Assists) -> Option<f64> {
        let puzzle = self.game.puzzle();
        let limit =
            assists.time_limit(puzzle.facts().ladder.time_limit_seconds(puzzle.tier()?)?.into())?;
        Some((limit - (self.elapsed_seconds - self.restarted_at_seconds)).max(0.0))
    }

    pub fn view(
        &self,
        assists: &Assists,
        outcome: Outcome,
        penalty_seconds: Option<f64>,
    ) -> Box<PuzzleView> {
        let puzzle = self.game.puzzle();
        Box::new(PuzzleView {
            puzzle: self.handle,
            template: puzzle.facts().id,
            genre: puzzle.facts().genre,
            status: self.game.status(),
            tier: puzzle.tier(),
            code: self.code.clone(),
            par: puzzle.par(),
            counters: self.game.counters(),
            elapsed_seconds: self.elapsed_seconds,
            seconds_left: self.seconds_left(assists),
            wrong: outcome.wrong,
            penalty_seconds,
            remark: outcome.remark,
            effects: outcome.effects,
            scene: self.game.scene(),
            description: None,
            result: self.results.filter(|_| self.game.status() == Status::Solved),
            dungeon: None,
        })
    }

    /// How it has ended, if it is graded.
    pub fn ending(&self) -> Option<Ending> {
        Some(Ending {
            facts: self.game.puzzle().facts(),
            tier: self.game.puzzle().tier()?,
            won: self.game.status() == Status::Solved,
            seconds: self.elapsed_seconds,
            hints: self.ladder.taken,
        })
    }

    pub fn subject(&self) -> Subject {
        let puzzle = self.game.puzzle();
        Subject {
            puzzle: self.handle,
            template: puzzle.facts().id.into(),
            genre: puzzle.facts().genre,
            tier: puzzle.tier(),
        }
    }

    pub fn tally(&self, pressure_tier: Option<u8>) -> Tally {
        let counters = self.game.counters();
        Tally {
            subject: self.subject(),
            seconds: self.elapsed_seconds,
            moves: counters.moves,
            wrong: counters.wrong,
            hints: self.ladder.taken,
            pressure_tier,
        }
    }
}

#[derive(Default)]
pub struct Table {
    open: BTreeMap<Handle, Open>,
    /// The highest handle given out.
    pub last_handle: Handle,
    /// The puzzle that was touched last, whose clock is the one that runs.
    attended: Option<Handle>,
}

impl Table {
    /// Adds a puzzle. If that makes too many, closes and returns the oldest finished one, or else
    /// the oldest.
    pub fn insert(&mut self, open: Open) -> Option<Open> {
        let is_full = self.open.len() >= MAX_OPEN;
        let oldest = is_full
            .then(|| self.iter().find(|open| open.is_finished()).or(self.iter().next()))
            .flatten();
        let closed = oldest.map(|open| open.handle).and_then(|handle| self.open.remove(&handle));
        (self.last_handle, self.attended) = (self.last_handle.max(open.handle), Some(open.handle));
        self.open.insert(open.handle, open);
        closed
    }

    /// The puzzle with this handle, or else the latest. It becomes the attended one.
    pub fn attend(&mut self, handle: Option<Handle>) -> Result<&mut Open, String> {
        let open = match handle {
            Some(handle) => {
                self.open.get_mut(&handle).ok_or_else(|| format!("puzzle {handle} is not open"))?
            }
            None => {
                self.open.values_mut().next_back().ok_or("no puzzle is open; `start` one first")?
            }
        };
        self.attended = Some(open.handle);
        Ok(open)
    }

    /// The attended puzzle, while its clock runs.
    pub fn in_play(&mut self) -> Option<&mut Open> {
        self.open.get_mut(&self.attended?).filter(|open| open.game.status() == Status::Playing)
    }

    pub fn get(&self, handle: Handle) -> Option<&Open> {
        self.open.get(&handle)
    }

    /// The puzzle that a request was last about.
    pub fn attended(&self) -> Option<&Open> {
        self.get(self.attended?)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Open> {
        self.open.values()
    }
}
