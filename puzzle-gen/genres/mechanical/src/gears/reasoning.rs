//! Follows every chain of gears that the tray allows, for one drum at a time.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{
    Account, FillIn, Lesson, Sheet, Study, Tutor, alternatives,
};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::{Explanation, Fork, follow_forks};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel};

use super::machine::{Fitted, Motion, with};
use super::{BARE, CHAINS, Gears, Kind, SIZES, Speed};

/// What it costs a person to try one gear, to see that a chain turns its drum wrongly, and to see
/// that one which turns it rightly is in the way of another.
const GEAR_EFFORT: f64 = 0.25;
const WRONG_EFFORT: f64 = 1.25;
const RIVAL_EFFORT: f64 = 4.0;

/// The chains that lead on from a machine to one of its drums. Each is given as the whole machine.
#[derive(Clone, Default)]
pub struct Chains {
    pub drum: usize,
    pub before: Fitted,
    /// Those that turn it as ordered.
    pub right: Vec<Fitted>,
    /// Those that turn it otherwise.
    pub wrong: Vec<Fitted>,
    gears_tried: u32,
}

impl Chains {
    /// How many gears fewer than `choice` the shortest other route has, if there is one.
    pub fn saving(&self, choice: &Fitted) -> Option<isize> {
        let others = self
            .right
            .iter()
            .chain(&self.wrong)
            .filter(|it| !self.added(it).eq(self.added(choice)));
        others.map(|it| self.added(choice).count() as isize - self.added(it).count() as isize).max()
    }

    /// The parts that a chain adds.
    pub fn added(&self, chain: &Fitted) -> impl Iterator<Item = usize> + Clone {
        (0..chain.len()).filter(|&part| chain[part] != self.before[part])
    }
}

impl Gears {
    pub(super) fn chains(&self, before: Fitted, drum: usize, fuel: &mut Fuel) -> Chains {
        let mut chains = Chains { drum, before, ..Chains::default() };
        let motion = self.motion(&before);
        let bare_cranks = self.all().filter(|&it| self.is_crank(it) && before[it] == BARE);
        let starts =
            bare_cranks.flat_map(|crank| self.options(crank).map(move |size| (crank, size)));
        let starts = starts.filter(|&(_, size)| self.suits_the_drums(size));
        for (part, value) in starts.chain(self.ways_out(&before, &motion, &Motion::default())) {
            self.follow(with(before, part, value), part, &motion, &mut chains, fuel);
        }
        chains
    }

    /// In plain chains, the crank's size and a drum's speed give the drum's size, which must be whole.
    fn suits_the_drums(&self, crank: u8) -> bool {
        let suits = |Speed { turns, per }| {
            SIZES.map(i32::from).any(|size| size * turns.abs() == i32::from(crank) * per)
        };
        !self.is_plain()
            || self.parts.iter().filter(|part| part.kind == Kind::Crank).count() > 1
            || self.parts.iter().filter_map(|part| part.order).all(suits)
    }

    /// What could be fitted next to the parts that have only just begun to turn.
    fn ways_out(&self, fitted: &Fitted, now: &Motion, earlier: &Motion) -> Vec<(usize, u8)> {
        let mut ways = Vec::new();
        for part in
            self.all().filter(|&it| now.speeds[it].is_some() && earlier.speeds[it].is_none())
        {
            let meshing = self
                .gaps
                .iter()
                .filter_map(|gap| Some((gap.beyond(part)?, gap.length.checked_sub(fitted[part])?)));
            let following = self
                .follower(part)
                .into_iter()
                .flat_map(|next| self.options(next).map(move |it| (next, it)));
            ways.extend(meshing.chain(following).filter(|&(next, _)| fitted[next] == BARE));
        }
        ways
    }

    /// Goes on with a chain whose `last` part has just been fitted.
    fn follow(
        &self,
        fitted: Fitted,
        last: usize,
        earlier: &Motion,
        chains: &mut Chains,
        fuel: &mut Fuel,
    ) {
        let used = self.open_slots().filter(|&part| fitted[part] == fitted[last]).count();
        let stock = self.tray.get(usize::from(fitted[last])).copied().unwrap_or(0);
        if !self.is_belt(last) && used > stock.into() || fuel.burn(1).is_err() {
            return;
        }
        let motion = self.motion(&fitted);
        chains.gears_tried += 1;
        match motion.speeds[chains.drum] {
            _ if motion.snag.is_some() => {}
            None => {
                for (part, value) in self.ways_out(&fitted, &motion, earlier) {
                    self.follow(with(fitted, part, value), part, &motion, chains, fuel);
                }
            }
            speed if speed != self.parts[chains.drum].order => chains.wrong.push(fitted),
            _ if chains.right.contains(&fitted) => {}
            _ => chains.right.push(fitted),
        }
    }

    /// The chains to the drum that has the fewest right ones, of those that still stand.
    fn tightest(&self, fitted: Fitted, fuel: &mut Fuel) -> Option<Chains> {
        let speeds = self.motion(&fitted).speeds;
        let still = self.drums().filter(|&drum| speeds[drum].is_none());
        still.map(|drum| self.chains(fitted, drum, fuel)).min_by_key(|it| it.right.len())
    }
}

impl Tutor for Gears {
    /// The chains that were open, and the one that is right.
    type Why = (Chains, Fitted);

    const TECHNIQUES: &[&str] = &[CHAINS];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Self::Why>, OutOfFuel> {
        let start = self.fitted(|part| self.given(part));
        let mut seen: Vec<Chains> = Vec::new();
        let ways_on = |taken: &[Fitted]| {
            let fitted = taken.last().copied().unwrap_or(start);
            let Some(chains) = self.tightest(fitted, fuel) else {
                let is_answer = self.is_running(&fitted) && self.needless(&fitted).is_none();
                return (!is_answer).then(Vec::new);
            };
            seen.push(chains.clone());
            Some(chains.right)
        };
        // Following the chains is what burns the fuel.
        let verdict = follow_forks(ways_on, &mut Fuel::new(u64::MAX));
        fuel.burn(1)?;
        let forks = verdict.clone().unique().unwrap_or_default();
        let verdict =
            verdict.map(|forks| forks.last().map_or(start, |it| it.choice)[self.all()].to_vec());
        let mut before = start;
        let lesson = |&Fork { choice, .. }: &Fork<Fitted>| {
            let chains = seen.iter().find(|it| it.before == before)?;
            before = choice;
            let effort = GEAR_EFFORT * f64::from(chains.gears_tried)
                + WRONG_EFFORT * chains.wrong.len() as f64
                + RIVAL_EFFORT * (chains.right.len() - 1) as f64;
            let slots = chains.added(&choice).map(|part| (part, choice[part]));
            Some(Lesson::of(slots, 1.0 + effort, (chains.clone(), choice)))
        };
        Ok(Study::new(verdict, |_| forks.iter().map(lesson).collect()))
    }

    fn explain(&self, lesson: &Lesson<Self::Why>, sheet: Sheet<Self>) -> Advice<Explanation> {
        let (chains, choice) = &lesson.why;
        let in_order = |chain: &Fitted| {
            let cranks = self.all().filter(|&part| self.is_crank(part));
            let parts = cranks.chain(self.motion(chain).driven.into_iter().map(|it| it.0));
            Vec::from_iter(parts.filter(|&part| chain[part] != chains.before[part]))
        };
        let fittings = |chain: &Fitted| {
            let fitting = |part: usize| {
                let words = Phrase::new("gears.on", "{size} on {part}");
                words.with("size", Self::say(chain[part])).with("part", letter(part))
            };
            Vec::from_iter(in_order(chain).into_iter().map(fitting))
        };
        let rivals = chains.right.iter().filter(|&it| it != choice);
        let lure = rivals.chain(&chains.wrong).min_by_key(|it| chains.added(it).count());
        let warning = lure.map(|lure| {
            let words = match self.disorder(chains.drum, &self.motion(lure)) {
                Some(fault) => {
                    Phrase::new("gears.lure", "With {fittings}, {fault}.").with("fault", fault)
                }
                None => {
                    Phrase::new("gears.greedy", "With {fittings}, another drum cannot be driven.")
                }
            };
            words.with_list("fittings", fittings(lure))
        });
        let step = Phrase::new(
            "gears.derived",
            "To reach drum {drum}, take each size from the next gap: {sums}.",
        );
        let sums = in_order(choice).into_iter().filter(|&part| !self.is_crank(part));
        let step = step
            .with("drum", letter(chains.drum))
            .with_list("sums", sums.map(|part| self.sum(choice, part)));
        let start = self.start(chains, choice);
        let between = self.motion(choice).driven;
        let meshes = std::iter::successors(Some(chains.drum), |&part| {
            Some(between.iter().find(|it| it.0 == part)?.1)
        })
        .count()
            - 1;
        let parity = match meshes % 2 {
            0 => Phrase::new(
                "gears.even",
                "Drum {drum} turns with the crank, so its chain has an even number of gaps.",
            ),
            _ => Phrase::new(
                "gears.odd",
                "Drum {drum} turns against the crank, so its chain has an odd number of gaps.",
            ),
        };
        let parity = self.is_plain().then(|| parity.with("drum", letter(chains.drum)));
        let is_bare_crank = |part| self.is_crank(part) && sheet.entry(part).is_none();
        let method = match (chains.added(choice).any(is_bare_crank), &parity) {
            (true, Some(_)) => Phrase::new(
                "gears.method.crank",
                "Settle the crank first. Each sign is the crank’s size over that drum’s size. Which crank suits all the signs, with the gears in the tray?",
            ),
            (false, Some(parity)) => Phrase::new(
                "gears.method",
                "Each mesh reverses the turning. {parity} Count along each route, and see whether the tray has its sizes.",
            )
            .with("parity", parity.clone()),
            (_, None) => Phrase::new("gears.method.back", "Work back from the drum’s sign, one part at a time."),
        };
        let tellings =
            [[parity.clone(), warning.clone()], [None, warning], [parity, None], [None, None]];
        let tellings = tellings.map(|it| {
            Phrase::sentences(
                start.clone().into_iter().chain(it.into_iter().flatten()).chain([step.clone()]),
            )
        });
        let named = lure.into_iter().chain([choice]).flat_map(in_order).chain([chains.drum]);
        let account = Account {
            place: Phrase::new("gears.place", "the lines that lead to drum {drum}")
                .with("drum", letter(chains.drum)),
            method,
            reason: tellings.into_iter().find(Phrase::is_brief).unwrap_or(step),
            premises: named.map(|part| self.name(part)).collect(),
        };
        let near = self.gaps.iter().filter_map(|gap| gap.beyond(chains.drum));
        account.advice().look_at(near.chain([chains.drum]).map(letter))
    }
}

impl Gears {
    /// Why a crank that a chain begins with has its size.
    fn start(&self, chains: &Chains, chain: &Fitted) -> Option<Phrase> {
        let crank = chains.added(chain).find(|&part| part < self.slots() && self.is_crank(part))?;
        let sizes = self.options(crank).filter(|&it| it != BARE && self.suits_the_drums(it));
        let sizes: u32 = sizes.map(|it| 1 << it).sum();
        let words = match (self.is_plain(), sizes.count_ones()) {
            (true, 1) => Phrase::new(
                "gears.ratio",
                "Only a {size} on {crank} lets every drum have a size that gives its speed.",
            ),
            (true, _) => Phrase::new(
                "gears.ratios",
                "The speeds allow {sizes} on {crank}, but only {size} lets every chain mesh.",
            ),
            (false, _) => Phrase::new("gears.start", "Start with {size} on {crank}."),
        };
        let words = words.with("sizes", alternatives(sizes, |it| it));
        Some(words.with("size", chain[crank]).with("crank", letter(crank)))
    }

    /// How a part's size comes from that of its driver.
    fn sum(&self, chain: &Fitted, part: usize) -> Phrase {
        let driver = self.motion(chain).driven.into_iter().find(|it| it.0 == part).map(|it| it.1);
        let words = match driver.zip(self.gaps.iter().find(|gap| gap.beyond(part) == driver)) {
            Some((driver, gap)) => Phrase::new("gears.sum", "{gap}−{before}={size} on {part}")
                .with("gap", gap.length)
                .with("before", chain[driver]),
            None => Phrase::new("gears.on", "{size} on {part}"),
        };
        words.with("size", Self::say(chain[part])).with("part", letter(part))
    }
}
