//! What a player has been shown of each puzzle, however often it is opened.

use alloc::collections::{BTreeMap, VecDeque};

/// How many puzzles are remembered. The oldest is forgotten first.
const MAX_REMEMBERED: usize = 4_096;

/// Any number that is the same for one puzzle and differs between puzzles, such as a hash of its
/// share code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fingerprint(pub u64);

/// What has passed between a player and one puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Encounter {
    /// The hints taken.
    pub hints: u32,
    /// How many of its steps those gave away.
    pub steps_shown: u32,
    /// Whether it has been solved, or its whole answer shown.
    pub knows_answer: bool,
    /// Whether it has been solved, failed or skipped.
    pub has_ended: bool,
}

/// How much a hint gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    /// No step that the player had not been told.
    Pointer,
    /// One more step.
    Step {
        /// How many steps the whole puzzle has.
        of: u32,
    },
    /// The whole answer.
    Answer,
}

/// The last 4,096 puzzles that a player has ended or had help with.
///
/// ```
/// use puzzlewright_difficulty::career::{Encounters, Fingerprint, Help};
///
/// let (mut encounters, puzzle) = (Encounters::default(), Fingerprint(7));
/// encounters.help(puzzle, Help::Step { of: 2 });
/// assert!(!encounters.get(puzzle).knows_answer);
/// encounters.help(puzzle, Help::Step { of: 2 });
/// assert!(encounters.get(puzzle).knows_answer);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Encounters {
    by_puzzle: BTreeMap<Fingerprint, Encounter>,
    oldest_first: VecDeque<Fingerprint>,
}

impl Encounters {
    /// What has passed with one puzzle.
    pub fn get(&self, puzzle: Fingerprint) -> Encounter {
        self.by_puzzle.get(&puzzle).copied().unwrap_or_default()
    }

    /// Each puzzle, oldest first, for a save. [`extend`](Self::extend) takes them back.
    pub fn iter(&self) -> impl Iterator<Item = (Fingerprint, Encounter)> {
        self.oldest_first.iter().map(|&puzzle| (puzzle, self.get(puzzle)))
    }

    /// Notes a hint.
    pub fn help(&mut self, puzzle: Fingerprint, help: Help) {
        let encounter = self.entry(puzzle);
        encounter.hints = encounter.hints.saturating_add(1);
        encounter.knows_answer |= match help {
            Help::Pointer => false,
            Help::Step { of } => {
                encounter.steps_shown = encounter.steps_shown.saturating_add(1);
                encounter.steps_shown >= of
            }
            Help::Answer => true,
        };
    }

    /// Notes an ending, and returns what had passed before it.
    pub(super) fn end(&mut self, puzzle: Fingerprint, is_solved: bool) -> Encounter {
        let encounter = self.entry(puzzle);
        let before = *encounter;
        encounter.has_ended = true;
        encounter.knows_answer |= is_solved;
        before
    }

    fn entry(&mut self, puzzle: Fingerprint) -> &mut Encounter {
        if !self.by_puzzle.contains_key(&puzzle) {
            let is_full = self.oldest_first.len() >= MAX_REMEMBERED;
            if let Some(oldest) = self.oldest_first.pop_front_if(|_| is_full) {
                self.by_puzzle.remove(&oldest);
            }
            self.oldest_first.push_back(puzzle);
        }
        self.by_puzzle.entry(puzzle).or_default()
    }
}

/// Nothing is unlearnt: of two accounts of a puzzle, the fuller holds. So loading an earlier save
/// refunds no hint.
impl Extend<(Fingerprint, Encounter)> for Encounters {
    fn extend<I: IntoIterator<Item = (Fingerprint, Encounter)>>(&mut self, others: I) {
        for (puzzle, other) in others {
            let own = self.entry(puzzle);
            *own = Encounter {
                hints: own.hints.max(other.hints),
                steps_shown: own.steps_shown.max(other.steps_shown),
                knows_answer: own.knows_answer || other.knows_answer,
                has_ended: own.has_ended || other.has_ended,
            };
        }
    }
}
