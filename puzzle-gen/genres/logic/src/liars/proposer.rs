//! Gives everyone a nature and a statement, then more statements: first to rule out every other
//! answer, and then about whoever reasoning leaves in doubt.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::fill_in::{FillIn, Tabled};
use puzzlewright_kit::template::{Params, Proposer, carve};
use puzzlewright_solver::{Fuel, OutOfFuel, Verdict};
use tinyvec::ArrayVec;

use super::statement::{Claim, Statement};
use super::{FICKLE, HAS_FICKLE, KNOWN, Liars, NAMES, SPEAKERS, WORDING};

/// The claims, by the `wording` that brings them in.
const CLAIMS: [Claim; 9] = [
    Claim::Truthful,
    Claim::Lying,
    Claim::Alike,
    Claim::Unlike,
    Claim::BothLying,
    Claim::EitherTruthful,
    Claim::OneOfThreeLying,
    Claim::TwoOfThreeLying,
    Claim::WouldCallLying,
];
const CLAIMS_BY_WORDING: [usize; 4] = [2, 6, 8, 9];
/// A long chain of consequences feels like trial and error. With a fickle speaker each link tells less.
const REACH: usize = 2;
const FICKLE_REACH: usize = 4;
/// How often in a hundred a speaker is one of their own subjects, which gives the player a way in.
const OF_SELF_PERCENT: i32 = 20;
const MOST_SENTENCES: usize = 2;

impl Proposer for Liars {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let count = (params.count(&SPEAKERS) + params.count(&KNOWN)).clamp(3, NAMES.len());
        let order = rng.shuffled(0..count);
        let mut natures: Vec<u8> = (0..count).map(|_| rng.below(2) as u8).collect();
        let allows_fickle = params.is_on(&HAS_FICKLE);
        if allows_fickle {
            natures[order[count - 1]] = FICKLE;
        }
        let is_known = |speaker| order[..params.count(&KNOWN)].contains(&speaker);
        let known =
            (0..count).map(|speaker| is_known(speaker).then_some(natures[speaker])).collect();
        let claims = &CLAIMS[..CLAIMS_BY_WORDING[params.count(&WORDING)]];

        let mut liars = Liars { known, allows_fickle, statements: ArrayVec::new() };
        for speaker in (0..count).filter(|&speaker| !is_known(speaker) || speaker == order[0]) {
            let choices = things_to_say(speaker, None, count, claims, rng);
            liars.statements.push(rng.pick(choices.filter(|it| it.fits(&natures)))?);
        }
        let prove = |liars: &Liars| match liars.web(fuel) {
            Ok(web) => web.verdict(&web.argue(0, fuel), fuel),
            Err(OutOfFuel) => Verdict::Unknown,
        };
        carve::add_until_unique(&mut liars, prove, |liars, one, other| {
            let rival = if one == natures { other } else { one };
            let doubtful =
                rng.pick((0..count).filter(|&speaker| rival[speaker] != natures[speaker]))?;
            liars.add(doubtful, claims, |it| it.fits(&natures) && !it.fits(&rival), rng)
        })?;
        // The argument goes on from where it stalled, with each new statement.
        let mut web = liars.web(fuel).ok()?;
        let reach = if allows_fickle { FICKLE_REACH } else { REACH };
        let mut argument = web.argue(reach, fuel);
        while let Some(doubtful) = rng.pick(argument.open()) {
            liars.add(doubtful, claims, |it| it.fits(&natures), rng)?;
            let statement = liars.statements.last()?;
            web.tabulate(statement.people(), |natures| statement.fits(natures), fuel).ok()?;
            argument = web.reconsider(&argument, web.clues() - 1, fuel);
            web.extend(&mut argument, reach, fuel);
        }
        liars.statements.sort_by_key(|statement| statement.speaker);
        Some(liars)
    }
}

impl Liars {
    /// Adds a new statement that `suits`, by or about someone, from whoever has said least.
    fn add(
        &mut self,
        about: usize,
        claims: &[Claim],
        suits: impl Fn(&Statement) -> bool,
        rng: &mut Rng,
    ) -> Option<()> {
        let count = self.slots();
        let mut speakers =
            rng.shuffled((0..count).filter(|&it| self.said_by(it).count() < MOST_SENTENCES));
        speakers.sort_by_key(|&speaker| self.said_by(speaker).count());
        let is_good =
            |statement: &Statement| suits(statement) && !self.statements.contains(statement);
        let statement = speakers.into_iter().find_map(|speaker| {
            let choices = things_to_say(speaker, Some(about), count, claims, rng);
            rng.pick(choices.filter(is_good))
        })?;
        self.statements.push(statement);
        Some(())
    }
}

/// Each claim, of the same few others: if possible `about` someone.
fn things_to_say<'a>(
    speaker: usize,
    about: Option<usize>,
    count: usize,
    claims: &'a [Claim],
    rng: &mut Rng,
) -> impl Iterator<Item = Statement> + Clone + use<'a> {
    let mut others = rng.shuffled((0..count).filter(|&other| other != speaker));
    others.sort_by_key(|&other| Some(other) != about);
    let is_of_self = rng.chance(OF_SELF_PERCENT);
    others.push(speaker);
    claims.iter().map(move |&claim| {
        let mut subjects = [0, 1, 2].map(|at| others[at] as u8);
        match claim {
            Claim::Truthful | Claim::Lying | Claim::EitherTruthful => {}
            _ if !is_of_self => {}
            Claim::OneOfThreeLying | Claim::TwoOfThreeLying => subjects[2] = speaker as u8,
            _ => subjects[1] = speaker as u8,
        }
        Statement { speaker: speaker as u8, claim, subjects }
    })
}
