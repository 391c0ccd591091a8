//! Gives everyone a nature and a statement, then more statements: first to rule out every other
//! answer, and then about whoever reasoning leaves in doubt. Two paradoxes point to a fickle one.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::fill_in::FillIn;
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
/// A long chain of consequences feels like trial and error.
const REACH: usize = 2;
/// Pairs of statements to look through for a paradox.
const TRIES: usize = 200;
/// How often in a hundred a speaker is one of their own subjects, which gives the player a way in.
const OF_SELF_PERCENT: i32 = 20;
const MOST_SENTENCES: usize = 2;

impl Proposer for Liars {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let count = (params.count(&SPEAKERS) + params.count(&KNOWN)).clamp(3, NAMES.len());
        let order = rng.shuffled(0..count);
        let mut natures: Vec<u8> = (0..count).map(|_| rng.below(2) as u8).collect();
        let allows_fickle = params.is_on(&HAS_FICKLE);
        let fickle = allows_fickle.then_some(order[count - 1]);
        if let Some(fickle) = fickle {
            natures[fickle] = FICKLE;
        }
        let is_known = |speaker| order[..params.count(&KNOWN)].contains(&speaker);
        let known =
            (0..count).map(|speaker| is_known(speaker).then_some(natures[speaker])).collect();
        let claims = &CLAIMS[..CLAIMS_BY_WORDING[params.count(&WORDING)]];

        let mut liars = Liars { known, allows_fickle, statements: ArrayVec::new() };
        if let Some(fickle) = fickle {
            // Two small groups share only the fickle one.
            for (partner, third) in [(2, 4), (3, 5)] {
                let third = count.checked_sub(third).filter(|_| rng.chance(60));
                let others = [count - partner].into_iter().chain(third).map(|at| order[at]);
                liars.add_paradox(
                    &Vec::from_iter(others.chain([fickle])),
                    claims,
                    &natures,
                    rng,
                )?;
            }
        }
        let speaks = |speaker| !is_known(speaker) || speaker == order[0];
        let silent = (0..count).filter(|&it| speaks(it) && liars.said_by(it).next().is_none());
        for speaker in Vec::from_iter(silent) {
            let choices = things_to_say(speaker, None, count, claims, rng);
            liars.statements.push(rng.pick(choices.filter(|it| it.fits(&natures)))?);
        }
        let prove = |liars: &Liars| match liars.web(liars.natures(fickle), fuel) {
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
        let mut web = liars.web(liars.natures(fickle), fuel).ok()?;
        let mut argument = web.argue(REACH, fuel);
        while let Some(doubtful) = rng.pick(argument.open()) {
            liars.add(doubtful, claims, |it| it.fits(&natures), rng)?;
            let statement = liars.statements.last()?;
            web.tabulate(statement.people(), |natures| statement.fits(natures), fuel).ok()?;
            argument = web.reconsider(&argument, web.clues() - 1, fuel);
            web.extend(&mut argument, REACH, fuel);
        }
        liars.statements.sort_by_key(|statement| statement.speaker);
        Some(liars)
    }
}

impl Liars {
    /// Adds two statements, by and about a `group`, that could not be said if none of it were fickle.
    fn add_paradox(
        &mut self,
        group: &[usize],
        claims: &[Claim],
        natures: &[u8],
        rng: &mut Rng,
    ) -> Option<()> {
        let mut draw = || {
            let order = rng.shuffled(group.iter().map(|&it| it as u8));
            let subjects = [1, 2, 3].map(|at| order[at % order.len()]);
            let statement = Statement { speaker: order[0], claim: *rng.pick(claims)?, subjects };
            let is_plain = statement.people().count() <= order.len() + 1
                && !(statement.claim == Claim::EitherTruthful && statement.is_of_self());
            Some(statement)
                .filter(|it| is_plain && it.fits(natures) && self.suspects([it; 2]).is_none())
        };
        let pair = (0..TRIES).filter_map(|_| Some([draw()?, draw()?])).find(|[one, other]| {
            one.speaker != other.speaker && self.suspects([one, other]).is_some()
        })?;
        self.statements.extend(pair);
        Some(())
    }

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
