//! Begins with a riddle that stands alone, and adds things that speak of those already there.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_kit::word::OwnWords;
use puzzlewright_solver::{Fuel, content_lines};

use super::links::Link;
use super::things::{Kind, Part, THINGS, Thing};
use super::{
    FACTS_GIVEN, HAND, Line, NEGATION, NUMBERED, OBLIQUE, RIDDLES, Riddle, Riddles, SLY, START,
};
use crate::worn::Resting;

/// A riddle in so many stands alone.
const CHAIN_LENGTH: usize = 7;
/// How often a sly puzzle insists on a line that misleads. Any more, and its chains would repeat.
const SLY_PERCENT: i32 = 70;

impl Proposer for Riddles {
    const CAN_USE: fn(&dyn OwnWords) -> bool = |_| false;

    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let (count, mut riddles) = (params.count(&RIDDLES), Vec::<Riddle>::new());
        let is_sly = params.is_on(&SLY);
        let worn = if is_sly { include_str!("worn_sly.txt") } else { include_str!("worn.txt") };
        let resting = Resting::draw(worn, rng);
        let chain_length = count.div_ceil(count.div_ceil(CHAIN_LENGTH));
        for number in 0..count {
            let must_mislead = is_sly && rng.chance(SLY_PERCENT);
            let may_use =
                |link: &Link| (link.is_sly() || !must_mislead) && !resting.has(link.speaker());
            let link = match number % chain_length {
                0 => None,
                _ => Some(follow(&riddles, may_use, rng)?),
            };
            let thing = match link {
                Some(link) => Thing::named(link.speaker()),
                None if is_sly => sly_opener(rng),
                None => rng.pick(THINGS.iter()),
            }?;
            let mut lines = facts(thing, params, link.is_some(), rng);
            let deed = if rng.chance(params.get(&OBLIQUE)) { Line::Oblique } else { Line::Plain };
            // The puzzling lines come first, and those that narrow the search after.
            lines.insert(
                usize::from(matches!(lines.first(), Some(Line::Part(_)))),
                link.map_or(deed, Line::About),
            );
            lines.extend(params.is_on(&START).then_some(Line::Initial));
            riddles.push(Riddle { subject: thing.name.into(), lines: lines.into_iter().collect() });
        }
        if count > 3 {
            riddles.chunks_mut(HAND).for_each(|hand| rng.shuffle(hand));
        }
        let puzzle = Riddles { riddles, is_numbered: params.is_on(&NUMBERED) };
        puzzle.keeps_its_answers().then_some(puzzle)
    }
}

fn sly_opener(rng: &mut Rng) -> Option<&'static Thing> {
    let names = content_lines(include_str!("openers.txt")).flat_map(|it| it.1.split(' '));
    Thing::named(rng.pick(Vec::from_iter(names))?)
}

/// A line about the latest answer that a new thing can speak of.
fn follow(riddles: &[Riddle], may_use: impl Fn(&Link) -> bool, rng: &mut Rng) -> Option<Link> {
    riddles.iter().rev().find_map(|earlier| {
        let is_new = |link: &Link| riddles.iter().all(|it| it.subject != link.speaker());
        let links = Link::all_about(&earlier.subject).filter(is_new);
        rng.pick(links.filter(&may_use).collect::<Vec<_>>())
    })
}

impl Riddles {
    /// Whether no line happens to say one of the answers, and no answer comes twice.
    fn keeps_its_answers(&self) -> bool {
        let said = self.riddles.iter().flat_map(|riddle| {
            riddle.lines.iter().filter_map(|&line| Some(riddle.thing()?.tell(line)))
        });
        let said = said.map(|line| line.to_string().to_lowercase()).collect::<Vec<_>>().join(" ");
        self.riddles.iter().enumerate().all(|(at, riddle)| {
            let mut words = said.split(|it: char| !it.is_alphabetic());
            self.position(&riddle.subject) == Some(at)
                && words.all(|word| {
                    word.strip_suffix('s').unwrap_or(word) != riddle.subject
                        && word != riddle.subject
                })
        })
    }
}

/// The general lines, the most riddling first. A riddle that leans on another gets one fewer.
fn facts(thing: &Thing, params: &Params, is_linked: bool, rng: &mut Rng) -> Vec<Line> {
    let part = rng
        .pick(&thing.parts)
        .and_then(|name| Part::named(name))
        .map(Line::Part)
        .filter(|_| !is_linked);
    // Only a lifeless thing with a creature's parts is worth denying.
    let misleads = params.is_on(&NEGATION) && part.is_some() && thing.kind != Kind::Animal;
    let kind = if misleads { Line::Not(Kind::Animal) } else { Line::Kind };
    // That a creature has legs is no help.
    let part = part.filter(|_| thing.kind != Kind::Animal);
    let rest = Some(kind).filter(|&line| line != Line::Kind || thing.kind.is_telling());
    part.into_iter()
        .chain(rest)
        .take(params.count(&FACTS_GIVEN).saturating_sub(is_linked.into()))
        .collect()
}
