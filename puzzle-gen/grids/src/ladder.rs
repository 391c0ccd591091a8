//! Finds what each tier of a definition means, by making puzzles and grading them.

use std::fmt;

use puzzlewright_kit::template::{Grade, Ladder};
use puzzlewright_kit::{Rng, Seed, Tier};
use puzzlewright_solver::Fuel;

use crate::definition::{ByTier, Definition};
use crate::making::{self, Failure, Spec};
use crate::reasoning::Level;
use crate::study;

/// The level that each tier asks for, where the rules give such puzzles readily.
const PREFERRED_LEVELS: ByTier<Level> = {
    use Level::*;
    [
        Singles,
        Singles,
        Combinations,
        Combinations,
        Confinement,
        Confinement,
        Subsets,
        Subsets,
        Supposing,
        Chains,
    ]
};
/// The fuel for one candidate: some tens of milliseconds.
pub const ATTEMPT_FUEL: u64 = 1_000_000;
/// The fuel for sampling one level at one tier, and for all the sampling: under a second.
const SAMPLE_FUEL: u64 = 1_200_000;
const TOTAL_FUEL: u64 = 24_000_000;
const SAMPLES: usize = 24;
const MOST_TRIES: u64 = 200;
/// A level that fewer than one in this many candidates need is too rare to deal.
const RARITY: usize = 12;

/// How much of its ladder a definition states. The rest is measured.
#[derive(Clone, Debug, Default)]
pub enum StatedLadder {
    #[default]
    Nothing,
    Hardest(ByTier<Level>),
    Whole(Measures),
}

/// What each tier of a definition means. It prints as the definition's `[ladder]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Measures {
    pub(crate) hardest: ByTier<Level>,
    /// The least score of each tier.
    pub(crate) scores: ByTier<u32>,
    /// The fewest steps of each tier.
    pub(crate) steps: ByTier<u32>,
}

impl fmt::Display for Measures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { scores, steps, .. }, hardest) = (self, self.hardest.map(Level::name));
        writeln!(f, "[ladder]\nhardest = {hardest:?}\nscores = {scores:?}\nsteps = {steps:?}")
    }
}

impl Measures {
    /// A score is about the seconds that a puzzle takes, so a tier's are those of its middle.
    pub(crate) fn ladder(&self) -> Ladder {
        let ceiling =
            |tier: usize| self.scores.get(tier + 1).copied().unwrap_or(self.scores[9] * 3 / 2 + 2);
        Ladder {
            score_floors: self.scores.map(f64::from),
            steps: self.steps.map(|fewest| (fewest, None)),
            techniques: Some(self.hardest.map(Level::name)),
            seconds: std::array::from_fn(|tier| (self.scores[tier] + ceiling(tier)).div_ceil(2)),
        }
    }
}

/// The ladder, or why some tier has no puzzles. More `thoroughness` takes more puzzles, and more time.
pub fn measure(definition: &Definition, thoroughness: u32) -> Result<Measures, String> {
    let mut sampler = Sampler {
        definition,
        thoroughness,
        fuel: Fuel::new(TOTAL_FUEL * u64::from(thoroughness)),
        done: Vec::new(),
    };
    if let StatedLadder::Whole(stated) = &definition.ladder {
        return Tier::all()
            .try_for_each(|tier| sampler.confirm(tier, stated))
            .map(|()| stated.clone());
    }
    // From the top down, since an easier level can always be had and a harder one cannot.
    let mut tiers: Vec<(Level, Vec<Grade>)> = Vec::new();
    for tier in Tier::all().rev() {
        tiers.insert(0, sampler.tier(tier, tiers.first().map(|above| median(&above.1)))?);
    }
    let mut measures = Measures {
        hardest: std::array::from_fn(|at| tiers[at].0),
        scores: [0; 10],
        steps: [0; 10],
    };
    for at in 1..10 {
        let sharers = tiers[at..].iter().take_while(|&it| *it == tiers[at]).count();
        measures.scores[at] =
            divide(measures.scores[at - 1], &tiers[at - 1].1, &tiers[at].1, sharers);
    }
    let mut fewest = u32::MAX;
    for at in (0..10).rev() {
        fewest = tiers[at].1.iter().map(|grade| grade.steps * 3 / 4).fold(fewest, u32::min);
        measures.steps[at] = fewest.max(1);
    }
    let ladder = measures.ladder();
    let is_empty =
        |&tier: &Tier| !tiers[tier.index()].1.iter().any(|grade| belongs(&ladder, tier, grade));
    match Tier::all().find(is_empty) {
        Some(tier) => Err(format!(
            "the puzzles of tier {tier} cannot be told from those of the tiers beside it; spread the `sizes` further"
        )),
        None => Ok(measures),
    }
}

fn belongs(ladder: &Ladder, tier: Tier, grade: &Grade) -> bool {
    ladder.tier(grade.score) == tier && ladder.allows(tier, grade.steps)
}

fn median(grades: &[Grade]) -> f64 {
    let mut scores: Vec<f64> = grades.iter().map(|grade| grade.score).collect();
    scores.sort_by(f64::total_cmp);
    scores[scores.len() / 2]
}

/// The score above `floor` that leaves the most of both tiers on their own sides of it. Several
/// tiers may be `sharers` of the upper one's puzzles.
fn divide(floor: u32, lower: &[Grade], upper: &[Grade], sharers: usize) -> u32 {
    let share = |grades: &[Grade], scores: std::ops::Range<u32>| {
        let within = grades.iter().filter(|it| scores.contains(&(it.score as u32)));
        1_000 * within.count() / grades.len()
    };
    let fairness = |&cut: &u32| {
        let (below, above) = (share(lower, floor..cut), share(upper, cut..u32::MAX));
        (below.min(above / sharers), below + above)
    };
    let cuts = lower.iter().chain(upper).flat_map(|it| [it.score as u32, it.score as u32 + 1]);
    let cuts = cuts.filter(|&cut| cut > floor);
    let best = cuts.clone().map(|cut| fairness(&cut)).max();
    let equally_good = cuts.filter(|cut| Some(fairness(cut)) == best);
    let ends = equally_good.clone().min().zip(equally_good.max());
    ends.map_or(floor + 1, |(least, most)| least.midpoint(most))
}

struct Sampler<'a> {
    definition: &'a Definition,
    thoroughness: u32,
    fuel: Fuel,
    done: Vec<(Spec, Result<Vec<Grade>, Failure>)>,
}

impl Sampler<'_> {
    /// The hardest level up to the preferred one whose puzzles mostly score no more than `ceiling`, or
    /// else the easiest that has any, with the grades of some.
    fn tier(&mut self, tier: Tier, ceiling: Option<f64>) -> Result<(Level, Vec<Grade>), String> {
        let (definition, at) = (self.definition, tier.index());
        let (easier, harder) = match &definition.ladder {
            StatedLadder::Hardest(hardest) => (&hardest[at..=at], &[][..]),
            _ => Level::ALL.split_at(PREFERRED_LEVELS[at] as usize + 1),
        };
        let (mut found, mut nearest) = (None, Failure::TooManyRules);
        for &level in easier.iter().rev().chain(harder) {
            match self.sample(Spec::new(definition, tier, definition.sizes[at], level)) {
                Ok(grades) if ceiling.is_none_or(|it| median(&grades) <= it) => {
                    return Ok((level, grades));
                }
                Ok(grades) => found = Some((level, grades)),
                Err(failure) => nearest = nearest.max(failure),
            }
            let is_last = match found {
                Some(_) => level == easier[0] || level > PREFERRED_LEVELS[at],
                // With no answer at all, no other level can do better.
                None => nearest <= Failure::NoAnswer,
            };
            if is_last {
                break;
            }
        }
        found.ok_or_else(|| self.why_no_puzzles(tier, nearest))
    }

    /// Makes one puzzle of a tier whose ladder is stated.
    fn confirm(&mut self, tier: Tier, stated: &Measures) -> Result<(), String> {
        let (definition, at, mut nearest) = (self.definition, tier.index(), Failure::TooManyRules);
        let spec = Spec::new(definition, tier, definition.sizes[at], stated.hardest[at]);
        for seed in 0..MOST_TRIES {
            match self.fuel.ration(ATTEMPT_FUEL, |fuel| {
                graded(definition, &spec, &mut Rng::new(Seed(seed)), fuel)
            }) {
                Ok(grade) if belongs(&stated.ladder(), tier, &grade) => return Ok(()),
                Ok(_) => nearest = Failure::TooEasy,
                Err(failure) => nearest = nearest.max(failure),
            }
        }
        Err(self.why_no_puzzles(tier, nearest))
    }

    fn why_no_puzzles(&self, tier: Tier, nearest: Failure) -> String {
        let size = self.definition.sizes[tier.index()];
        let cause = match nearest {
            Failure::TooManyRules => format!("the rules bind too many groups at size {size}"),
            Failure::NoAnswer => {
                format!("no {size}×{size} grid that keeps all the rules was found")
            }
            _ if self.fuel.left() == 0 => format!("they take too long to make at size {size}"),
            Failure::TooEasy if !matches!(self.definition.ladder, StatedLadder::Nothing) => {
                format!(
                    "at size {size} too few fit its `ladder`; take that out to have it measured"
                )
            }
            Failure::Unsettled | Failure::TooEasy => format!(
                "at size {size} its clues do not lead to one answer; add `givens = \"few\"`, or another kind of clue"
            ),
        };
        format!("tier {tier} has no puzzles: {cause}")
    }

    fn sample(&mut self, spec: Spec) -> Result<Vec<Grade>, Failure> {
        if let Some((_, earlier)) = self.done.iter().find(|(earlier, _)| *earlier == spec) {
            return earlier.clone();
        }
        let (definition, thoroughness) = (self.definition, self.thoroughness as usize);
        let (mut grades, mut nearest) = (Vec::new(), Failure::TooManyRules);
        self.fuel.ration(SAMPLE_FUEL * thoroughness as u64, |fuel| {
            let mut tries = 0;
            while fuel.left() > 0
                && grades.len() < SAMPLES * thoroughness
                && tries < RARITY * (grades.len() + thoroughness)
            {
                let rng = &mut Rng::new(Seed(tries as u64));
                match fuel.ration(ATTEMPT_FUEL, |fuel| graded(definition, &spec, rng, fuel)) {
                    Ok(grade) => grades.push(grade),
                    Err(failure) => nearest = nearest.max(failure),
                }
                tries += 1;
            }
        });
        let result = if grades.len() >= 2 * thoroughness { Ok(grades) } else { Err(nearest) };
        self.done.push((spec, result.clone()));
        result
    }
}

fn graded(
    definition: &Definition,
    spec: &Spec,
    rng: &mut Rng,
    fuel: &mut Fuel,
) -> Result<Grade, Failure> {
    let clues = making::make(definition, spec, rng, fuel)?;
    let solution = study::prove(definition, &clues, fuel).unique();
    let solution = solution.filter(|it| !it.grade.needs_guessing).ok_or(Failure::Unsettled)?;
    let is_hard_enough = solution.hardest == spec.hardest && solution.grade.steps > 0;
    is_hard_enough.then_some(solution.grade).ok_or(Failure::TooEasy)
}
