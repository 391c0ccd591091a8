//! Keeps a player from meeting the same puzzle, or the same answer, twice in a short while.

use std::collections::VecDeque;

use puzzlewright_difficulty::Genre;
use serde::{Deserialize, Serialize};

use crate::catalogue::Entry;
use crate::template::Params;
use crate::{Error, Puzzle, Seed};

const REMEMBERED: usize = 100;
/// The days before a daily puzzle can come again: more than a fortnight.
const DAILY_CYCLE: u64 = 15;
/// The seeds tried for a day. They are enough unless a tier has very few puzzles.
const DAILY_TRIES: u64 = 300;

impl Puzzle {
    /// The words that its player must find, or else the message, in lower case. Only puzzles of
    /// words and of ciphers have any.
    pub fn answers(&self) -> Vec<String> {
        if !matches!(self.facts().genre, Genre::Word | Genre::Cryptographic) {
            return Vec::new();
        }
        let mut game = self.play();
        let takes_words = game.scene().input.is_some();
        let actions =
            game.advise_to_the_end().map(|it| [it.step, it.rest].concat()).unwrap_or_default();
        let last_words = actions.iter().filter_map(|action| Some(action.rsplit_once(' ')?.1));
        let is_word =
            |word: &&str| word.chars().count() > 2 && word.chars().all(char::is_alphabetic);
        let words: Vec<String> = last_words.filter(is_word).map(str::to_lowercase).collect();
        match self.facts().genre {
            _ if takes_words && !words.is_empty() => words,
            Genre::Word => words,
            _ => Vec::from_iter(self.solution().map(|message| message.to_lowercase())),
        }
    }

    /// A number for each of its answers, and then one for the puzzle itself.
    fn traits(&self) -> Vec<u64> {
        self.answers().iter().chain([&self.code()]).map(|it| Seed::default().child(it).0).collect()
    }
}

/// The last hundred puzzles that were dealt. Its serialised form is a stored format.
///
/// ```
/// use puzzlewright_gen::kit::variety::Recent;
/// use puzzlewright_gen::{Tier, catalogue};
///
/// let (puzzle, mut recent) = (catalogue::find("riddle")?.generate(Tier::MIN, 1.into())?, Recent::default());
/// assert_eq!(recent.repeats(&puzzle), 0);
/// recent.add(&puzzle);
/// assert!(recent.repeats(&puzzle) > 1, "both the puzzle and its answer have been dealt");
/// # Ok::<(), puzzlewright_gen::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recent(VecDeque<Vec<u64>>);

impl Recent {
    /// How much of a puzzle has been dealt: itself, and each of its answers.
    pub fn repeats(&self, puzzle: &Puzzle) -> usize {
        puzzle.traits().iter().filter(|it| self.0.iter().any(|dealt| dealt.contains(it))).count()
    }

    /// Notes that a puzzle has been dealt.
    pub fn add(&mut self, puzzle: &Puzzle) {
        self.0.push_back(puzzle.traits());
        self.0.drain(..self.0.len().saturating_sub(REMEMBERED));
    }
}

/// The puzzle of a `day`, which is counted from any fixed date. Each `series` has its own.
///
/// Every puzzle belongs to one day of a cycle, by its first answer or else by its code. So it cannot
/// come again within a fortnight, and no day needs to know another's.
///
/// ```
/// use puzzlewright_gen::kit::variety::daily;
/// use puzzlewright_gen::{Seed, Tier, catalogue};
///
/// let sliding = catalogue::find("sliding")?;
/// let of_day = |day| daily(sliding, &sliding.params(Tier::MIDDLE), Seed::default(), day);
/// assert_ne!(of_day(20_000)?.code(), of_day(20_001)?.code());
/// # Ok::<(), puzzlewright_gen::Error>(())
/// ```
pub fn daily(entry: &Entry, params: &Params, series: Seed, day: i64) -> Result<Puzzle, Error> {
    let make =
        |nth| entry.job(params.clone(), series.child("daily").nth(day as u64).nth(nth)).run();
    let place = day.rem_euclid(DAILY_CYCLE as i64) as u64;
    // Knobs that are set by hand can make each try slow.
    for nth in 0..if params.is_custom() { 3 * DAILY_CYCLE } else { DAILY_TRIES } {
        let puzzle = make(nth)?;
        if puzzle.traits()[0] % DAILY_CYCLE == place {
            return Ok(puzzle);
        }
    }
    make(0)
}
