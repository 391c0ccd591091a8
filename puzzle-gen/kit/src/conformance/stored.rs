//! Holds each template to what it has stored before.
//!
//! A file keeps real samples of every version: a share code, the progress after a few actions,
//! those actions, and the ones that then win. A line is only ever added. If a template comes to do
//! more for the same actions, put `earlier;` before them: that progress must then only resume and win.

use std::fs;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::catalogue::{Catalogue, Entry};
use crate::game::progress::Progress;
use crate::template::FailureMode;
use crate::{Error, Game, Puzzle, Rng, Status, Tier};

const SAMPLED_TIERS: [i32; 3] = [2, 5, 8];
const EARLIER: &str = "earlier";
const ACTIONS_BEFORE_SAVING: usize = 5;

/// Checks that every sample in `file` still means what it did, and that each template has samples
/// of its current versions. With `PIN=1` in the environment it adds any that are missing.
///
/// # Panics
///
/// If a stored form has changed with no new version, or an upgrade loses something.
pub fn check_stored(catalogue: &Catalogue, file: impl AsRef<Path>) {
    let mut text = fs::read_to_string(&file).unwrap_or_default();
    let mut sampled = Vec::new();
    for line in text.lines() {
        let sample = Sample::read(line).unwrap_or_else(|| panic!("this is no sample: {line}"));
        match sample.check(catalogue) {
            Ok(is_current) => sampled.extend(is_current.then_some(sample.id().to_owned())),
            Err(cause) => panic!(
                "{} no longer reads what it stored: {cause}. Put the form back, or else keep it \
                 in `EARLIER_PUZZLES` or `EARLIER_STATES`. The sample is {}",
                sample.id(),
                sample.code
            ),
        }
    }
    for entry in catalogue.all().iter().filter(|it| !sampled.contains(&it.facts().id.into())) {
        let (id, may_pin) = (entry.facts().id, std::env::var_os("PIN").is_some());
        assert!(may_pin, "{id} has no sample of its current versions: run this test with PIN=1");
        text.extend(SAMPLED_TIERS.map(|tier| Sample::record(entry, Tier::nearest(tier)).line()));
        fs::write(&file, &text).expect("the file of samples can be written");
    }
}

struct Sample {
    code: String,
    progress: Vec<u8>,
    before: Vec<String>,
    after: Vec<String>,
}

impl Sample {
    fn record(entry: &Entry, tier: Tier) -> Self {
        let puzzle = entry.generate(tier, 0.into()).unwrap();
        let (mut game, mut before, mut rng) = (puzzle.play(), Vec::new(), Rng::new(0.into()));
        // A hint's step reaches the progress that random actions never make.
        let mut hinted = game.clone().advise().unwrap().step.into_iter().take(1);
        for _ in 0..ACTIONS_BEFORE_SAVING {
            let (scene, mut ahead) = (game.scene(), game.clone());
            let random = || rng.pick(scene.offered()).map(String::from);
            let Some(action) = hinted.next().or_else(random) else { break };
            if !ahead.act(&action).unwrap().outcome.wrong && ahead.status() == Status::Playing {
                game = ahead;
                before.push(action);
            }
        }
        let advice = game.clone().advise_to_the_end().unwrap();
        let after = [advice.step, advice.rest].concat();
        Self { code: puzzle.code(), progress: game.progress(), before, after }
    }

    fn line(&self) -> String {
        let Self { code, progress, before, after } = self;
        let progress = URL_SAFE_NO_PAD.encode(progress);
        format!("{code}|{progress}|{}|{}\n", before.join(";"), after.join(";"))
    }

    fn read(line: &str) -> Option<Self> {
        let [code, progress, before, after] =
            line.split('|').collect::<Vec<_>>().try_into().ok()?;
        let [before, after] =
            [before, after].map(|actions| actions.split_terminator(';').map(Into::into).collect());
        Some(Self {
            code: code.into(),
            progress: URL_SAFE_NO_PAD.decode(progress).ok()?,
            before,
            after,
        })
    }

    fn id(&self) -> &str {
        self.code.split('_').next().unwrap_or_default()
    }

    /// Whether it is in the current versions, if it means what it did.
    fn check(&self, catalogue: &Catalogue) -> Result<bool, Error> {
        let puzzle = catalogue.open(&self.code)?;
        let mut resumed = Game::resume(&puzzle, &self.progress)?;
        let is_current = puzzle.code() == self.code && resumed.progress() == self.progress;
        let is_earlier = self.before.first().is_some_and(|word| word == EARLIER);
        if !is_earlier && comparable(&resumed)? != comparable(&replay(&puzzle, &self.before)?)? {
            return Err(Error::Damaged("its progress is not what its actions make".into()));
        }
        self.after.iter().try_for_each(|action| resumed.act(action).map(drop))?;
        match resumed.status() {
            Status::Solved => Ok(is_current && !is_earlier),
            _ => Err(Error::Damaged("the actions that won it no longer do".into())),
        }
    }
}

fn replay(puzzle: &Puzzle, actions: &[String]) -> Result<Game, Error> {
    let mut game = puzzle.play();
    actions.iter().try_for_each(|action| game.act(action).map(drop))?;
    Ok(game)
}

/// A game's progress without its failure mode and its count of moves: the default of the one may
/// change, and what the other counts.
fn comparable(game: &Game) -> Result<Vec<u8>, Error> {
    let mut progress = Progress::from_bytes(&game.progress(), game.puzzle().facts().id, u8::MAX)?;
    progress.standing.failure = FailureMode::TimePenalty;
    progress.standing.counters.moves = 0;
    Ok(progress.to_bytes())
}
