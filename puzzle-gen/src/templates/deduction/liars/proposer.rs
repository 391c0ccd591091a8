//! Gives everyone a nature and a statement, then more statements about whoever is still in doubt.

use super::*;

/// The claims, by the `wording` that brings them in.
const CLAIMS: [Claim; 10] = [
    Claim::Truthful,
    Claim::Lying,
    Claim::Alike,
    Claim::Unlike,
    Claim::BothLying,
    Claim::EitherTruthful,
    Claim::OneOfThreeLying,
    Claim::TwoOfThreeLying,
    Claim::IfTruthfulThenLying,
    Claim::WouldCallLying,
];
const CLAIMS_BY_WORDING: [usize; 4] = [2, 6, 8, 10];

impl Proposer for Form<Liars> {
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
            liars.statements.push(invent(speaker, None, claims, &natures, rng)?);
        }
        while let Some(doubtful) = rng.pick(liars.undecided(fuel)?) {
            let said = |&speaker: &usize| {
                liars.statements.iter().filter(|it| usize::from(it.speaker) == speaker).count()
            };
            let others = rng.shuffled((0..count).filter(|&speaker| speaker != doubtful));
            let speaker = others.into_iter().min_by_key(said)?;
            let statement = invent(speaker, Some(doubtful), claims, &natures, rng)?;
            if liars.statements.len() >= 2 * count || liars.statements.contains(&statement) {
                return None;
            }
            liars.statements.push(statement);
        }
        liars.statements.sort_by_key(|statement| statement.speaker);
        Some(Self(liars))
    }
}

/// Something that `speaker` could say, if possible `about` someone.
fn invent(
    speaker: usize,
    about: Option<usize>,
    claims: &[Claim],
    natures: &[u8],
    rng: &mut Rng,
) -> Option<Statement> {
    let mut others = rng.shuffled((0..natures.len()).filter(|&other| other != speaker));
    others.sort_by_key(|&other| Some(other) != about);
    others.push(speaker);
    let subjects = [0, 1, 2].map(|at| others[at] as u8);
    let statements =
        claims.iter().map(|&claim| Statement { speaker: speaker as u8, claim, subjects });
    rng.pick(statements.filter(|statement| statement.fits(natures)))
}
