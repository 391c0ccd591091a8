//! One open puzzle, with its clock and its hint ladder, in the terms that each library asks for.

use puzzlewright_difficulty::career::{Ending, Fingerprint, Help, Results};
use puzzlewright_difficulty::{PuzzleClock, Tier};
use puzzlewright_gen::template::Facts;
use puzzlewright_gen::{AdviceKind, Game, Origin, Seed, Status};
use puzzlewright_hints::{Ladder, Prompter, Rung};
use puzzlewright_telemetry::{Subject, Tally};

use crate::protocol::{ErrorKind, Handle, Refusal};

pub struct Open {
    pub handle: Handle,
    pub game: Game,
    pub code: String,
    pub origin: Option<Origin>,
    pub clock: PuzzleClock,
    pub ladder: Ladder,
    pub prompter: Prompter,
    /// Set once it has been solved, so that undoing and redoing the last move counts once.
    pub was_solved: bool,
    /// Set once it has ended in any way, so that failing a room costs once.
    pub has_ended: bool,
    /// Set when its room was left unsolved, which nothing can now change.
    pub is_forfeited: bool,
    /// Those of its first solving.
    pub results: Option<Results>,
}

impl Open {
    pub fn new(handle: Handle, game: Game) -> Self {
        let (puzzle, status) = (game.puzzle(), game.status());
        let limit = puzzle.tier().and_then(|tier| puzzle.facts().ladder.time_limit_seconds(tier));
        Self {
            handle,
            code: puzzle.code(),
            origin: puzzle.origin(),
            clock: PuzzleClock::new(limit.map(f64::from)),
            ladder: Ladder::default(),
            prompter: Prompter::default(),
            was_solved: status == Status::Solved,
            has_ended: status != Status::Playing,
            is_forfeited: false,
            results: None,
            game,
        }
    }

    pub fn facts(&self) -> &'static Facts {
        self.game.puzzle().facts()
    }

    pub fn tier(&self) -> Option<Tier> {
        self.game.puzzle().tier()
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.game.status(), Status::Solved | Status::Skipped)
    }

    pub fn unless_forfeited(&mut self) -> Result<&mut Self, Refusal> {
        match self.is_forfeited {
            true => Err(ErrorKind::NotNow.because("this puzzle's room was left unsolved")),
            false => Ok(self),
        }
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint(Seed::default().child(&self.code).0)
    }

    /// How much the hint gave away that took its ladder on from `before`.
    pub fn help_since(&self, before: &Ladder, kind: AdviceKind) -> Help {
        let is_new_step = kind == AdviceKind::Next && self.ladder.has_told_more_than(before);
        match self.game.puzzle().grade() {
            _ if self.ladder.reached == Some(Rung::Solution) => Help::Answer,
            Some(grade) if is_new_step => Help::Step { of: grade.steps },
            _ => Help::Pointer,
        }
    }

    /// How it has ended, if it is graded.
    pub fn ending(&self) -> Option<Ending<'static>> {
        Some(Ending {
            puzzle: self.fingerprint(),
            template: self.facts().id,
            genre: self.facts().genre,
            tier: self.tier()?,
            expected_seconds: self.game.puzzle().expected_seconds()?.into(),
            is_solved: self.game.status() == Status::Solved,
            seconds: self.clock.elapsed_seconds,
        })
    }

    pub fn subject(&self) -> Subject {
        let Facts { id, genre, .. } = self.facts();
        Subject { puzzle: self.handle, template: (*id).into(), genre: *genre, tier: self.tier() }
    }

    pub fn tally(&self, pressure_tier: Option<u8>) -> Tally {
        let counters = self.game.counters();
        Tally {
            subject: self.subject(),
            seconds: self.clock.elapsed_seconds,
            moves: counters.moves,
            wrong: counters.wrong,
            hints: self.ladder.taken,
            pressure_tier,
        }
    }
}
