//! Picks things, linked where that is asked for, and chooses which of their facts to tell.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_kit::word::OwnWords;
use puzzlewright_solver::Fuel;

use super::things::{Kind, Part, THINGS, Thing};
use super::{FACTS_GIVEN, Line, NEGATION, OBLIQUE, RIDDLES, Riddle, Riddles, START};

const GIVEN: i32 = 0;
const LINKED: i32 = 1;
/// How many things are looked at for one that links. So many words end in E that to look at all
/// would bring the few that begin with it into nearly every puzzle.
const LINK_CHOICES: usize = 12;

impl Proposer for Riddles {
    const CAN_USE: fn(&dyn OwnWords) -> bool = |_| false;

    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let (mut unused, mut riddles) = (rng.shuffled(THINGS.iter()), Vec::<Riddle>::new());
        for _ in 0..params.count(&RIDDLES) {
            let before = riddles.last().filter(|_| params.get(&START) == LINKED);
            let follows =
                |thing: &&Thing| before.is_some_and(|it| it.subject.ends_with(&thing.name[..1]));
            rng.shuffle(&mut unused);
            let linked = unused.iter().take(LINK_CHOICES).position(follows);
            let thing = unused.swap_remove(linked.unwrap_or(0));
            let start = linked
                .map(|_| Line::Link)
                .or((params.get(&START) == GIVEN).then_some(Line::Initial));
            let deed = if rng.chance(params.get(&OBLIQUE)) { Line::Oblique } else { Line::Plain };
            let mut lines = facts(thing, params, rng);
            // The puzzling lines come first, and those that narrow the search after.
            lines.insert(usize::from(matches!(lines[0], Line::Part(_))), deed);
            let lines = lines.into_iter().chain(start);
            riddles.push(Riddle { subject: thing.name.into(), lines: lines.collect() });
        }
        Some(Riddles { riddles })
    }
}

/// The general lines, the most riddling first.
fn facts(thing: &Thing, params: &Params, rng: &mut Rng) -> Vec<Line> {
    let part = rng.pick(&thing.parts).and_then(|name| Part::named(name)).map(Line::Part);
    // Only a lifeless thing with a creature's parts is worth denying.
    let misleads = params.is_on(&NEGATION) && part.is_some() && thing.kind != Kind::Animal;
    let kind = if misleads { Line::Not(Kind::Animal) } else { Line::Kind };
    let rest = if misleads { [kind, Line::Place] } else { [Line::Place, kind] };
    // That a creature has legs is no help.
    let part = part.filter(|_| thing.kind != Kind::Animal || params.count(&FACTS_GIVEN) > 1);
    let rest = rest.into_iter().filter(|&line| line != Line::Kind || thing.kind.is_telling());
    part.into_iter().chain(rest).take(params.count(&FACTS_GIVEN)).collect()
}
