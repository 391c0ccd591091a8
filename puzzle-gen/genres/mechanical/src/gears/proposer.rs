//! Runs trains through a web of pegs, and pulls pegs out until their gears can be fitted in only
//! one way. What is left of the web is full of chains that nearly work.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::fill_in::Tutor;
use puzzlewright_kit::frames::fill_in::tray::stock_of;
use puzzlewright_kit::template::{Params, Proposer, Template};
use puzzlewright_solver::{Fuel, Verdict, ones};

use super::layout::{SIZES, pegs, railed};
use super::machine::{Frame, Link, Machine};
use super::{
    BARE, COMPOUND, FITTED, Gears, Kind, Part, SCALE, SEATS, SHORT_CUT, SIDE_PEGS, SPARES, TRAINS,
};

/// A crank or a drum needs room on its gear.
const LEAST_END: u8 = 2;
/// A machine may fall a gear short, but not of this many: fewer can be fitted by luck.
const FEWEST_GEARS: usize = 5;
/// Machines that are tried on one web, which is given up if so many in a row do not fit, or
/// have less than this share of the effort that is wanted.
const MACHINES: usize = 160;
const PATIENCE: usize = 32;
const NEAR_MISS: f64 = 0.8;

/// Each peg, with the gear that it is meant to have.
type Draft = Vec<(Part, u8)>;

impl Proposer for Gears {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let sides = params.count(&SIDE_PEGS);
        let count = params.count(&SEATS).max(3) + 3 * (params.count(&TRAINS) - 1) + sides;
        // A belt that no train runs through could lose one of its pegs.
        let belts = params.count(&COMPOUND).min(params.count(&TRAINS));
        let web = railed(&pegs(count, belts, rng), [0, 1, 1, 1, 0, 0, 0, 0])?;
        let (frame, tier) = (Frame::of(&web), params.tier().filter(|_| !params.is_custom()));
        let floor = tier.map_or(0.0, |it| Self::FACTS.ladder.score_floors[it.index()]);
        let (mut misses, mut tried) = (0, Vec::new());
        (0..MACHINES).find_map(|_| {
            misses += 1;
            let draft = (misses < PATIENCE).then(|| frame.draft(params, rng))??;
            (!tried.contains(&draft)).then(|| tried.push(draft.clone()))?;
            let open = draft.iter().filter(|it| it.0.fixed.is_none() && it.1 != BARE);
            let spares = rng.shuffled(SIZES).into_iter().cycle().take(params.count(&SPARES));
            let tray = stock_of(open.map(|it| it.1).chain(spares));
            let (gears, effort) = carve(draft, tray, fuel)?;
            if effort > NEAR_MISS * floor {
                misses = 0;
            }
            tier.is_none_or(|it| Self::FACTS.ladder.tier(effort) == it).then_some(())?;
            let frame = Frame::of(&gears);
            let is_plain =
                params.is_on(&SHORT_CUT) && sides > 1 && frame.is_running(&frame.first_try(fuel));
            (!is_plain).then_some(gears)
        })
    }
}

impl Frame<'_> {
    /// The first train starts at the crank, and each other branches off a gear that is not a drum.
    fn draft(&self, params: &Params, rng: &mut Rng) -> Option<Draft> {
        let web = self.gears;
        let crank = rng.pick(web.all().filter(|&it| !self.is_belted(it)))?;
        let mut machine = self.machine(&web.fitted(|_| None));
        machine.fitted[crank] = LEAST_END + rng.below(2) as u8;
        self.start(&mut machine, crank);
        let (first, mut drums) = (params.count(&SEATS).max(3) - 2, 0);
        for train in 0..params.count(&TRAINS) {
            let idlers = if train == 0 { first } else { (2 + rng.below(2)).min(first) };
            let belt = web.followers().nth(train).map_or(0, |it| 3 << (it - 1));
            let drum;
            let starts = rng.shuffled(ones(machine.turning & !drums));
            let lengths = (if train == 0 { first } else { 1 }..=idlers).rev();
            let mut ways =
                lengths.flat_map(|idlers| starts.iter().map(move |&from| (from, idlers)));
            (machine, drum) =
                ways.find_map(|(from, it)| self.train(&machine, from, it, belt, rng))?;
            drums |= 1 << drum;
        }
        let idlers = rng.shuffled(ones(machine.turning & !drums & !(1 << crank)));
        let least = first + first.min(2) * (params.count(&TRAINS) - 1);
        (idlers.len() + usize::from(least > FEWEST_GEARS) >= least).then_some(())?;
        let given = idlers.into_iter().skip(1).take(params.count(&FITTED));
        let mut draft = Vec::from_iter(web.parts.into_iter().zip(machine.fitted));
        draft[crank].0.kind = Kind::Crank;
        ones(drums).for_each(|drum| draft[drum].0.order = machine.speed(drum));
        ones(drums)
            .chain([crank])
            .chain(given)
            .for_each(|it| draft[it].0.fixed = Some(draft[it].1));
        // The order in which the pegs were made would tell the answer. A belt's ends stay together.
        let mut order = Vec::from_iter(web.all());
        order.sort_by_key(|&it| {
            let [x, y] = web.parts[it - usize::from(web.parts[it].kind == Kind::Shaft)].at;
            (y, x)
        });
        Some(order.into_iter().map(|it| draft[it]).collect())
    }

    fn is_belted(&self, part: usize) -> bool {
        self.links[part].iter().any(|it| it.1 == Link::Joined)
    }

    /// Adds so many idlers and then a drum, each turned only by the one before, by way of the pegs
    /// of a `belt`. Gives the machine and the drum.
    fn train(
        &self,
        machine: &Machine,
        from: usize,
        idlers: usize,
        belt: u32,
        rng: &mut Rng,
    ) -> Option<(Machine, usize)> {
        let (links, driver) = (&self.links[from], machine.fitted[from]);
        let (before, after) = links.split_at(rng.below(links.len().max(1)));
        after.iter().chain(before).filter(|it| machine.fitted[it.0] == BARE).find_map(
            |&(to, link)| {
                let size = match link {
                    Link::Gap(gap) => Some(gap - driver).filter(|it| SIZES.contains(it))?,
                    Link::Joined => rng.pick(SIZES.filter(|&it| it != driver))?,
                    Link::Room(_) => return None,
                };
                let can_end = size >= LEAST_END && belt & !machine.turning == 0;
                (idlers > 0 || can_end && !self.is_belted(to)).then_some(())?;
                let mut machine = *machine;
                (self.fit(&mut machine, to, size) == 1 << from && machine.snag.is_none())
                    .then_some(())?;
                match idlers.checked_sub(1) {
                    Some(idlers) => self.train(&machine, to, idlers, belt, rng),
                    None => Some((machine, to)),
                }
            },
        )
    }
}

/// Pulls out a peg of each other answer. Gives the puzzle and its effort.
fn carve(mut draft: Draft, tray: [u8; 8], fuel: &mut Fuel) -> Option<(Gears, f64)> {
    let given = Vec::from_iter(draft.iter().filter_map(|it| Some((it.0.peg(), it.0.fixed?))));
    let is_covered = |part: &Part| {
        given.iter().any(|&(peg, size)| peg.is_within(SCALE * i32::from(size + 1) - 3, part.peg()))
    };
    draft.retain(|(part, size)| *size != BARE || !is_covered(part));
    loop {
        let gears = railed(&Vec::from_iter(draft.iter().map(|it| it.0)), tray)?;
        let mut bare = gears.all().filter(|&it| draft[it].1 == BARE);
        let rails =
            |part: usize| gears.gaps.iter().filter(|it| it.ends.contains(&(part as u8))).count();
        if let Some(loose) = bare.clone().find(|&it| rails(it) < 2) {
            draft.remove(loose);
            continue;
        }
        let study = gears.study(fuel).ok()?;
        let Verdict::Several(one, other) = &study.verdict else {
            let effort = study.lessons.iter().map(|it| it.effort).sum();
            return study.is_complete.then_some((gears, effort));
        };
        draft.remove(bare.find(|&it| one[it] != BARE || other[it] != BARE)?);
    }
}

#[test]
fn more_belts_than_trains_leave_no_belt_idle() {
    let params = puzzlewright_kit::catalogue::Entry::of::<Gears>().params(None);
    let params = params.with("trains", "1").unwrap().with("compound", "3").unwrap();
    let propose =
        |seed: u64| Gears::propose(&params, &mut Rng::new(seed.into()), &mut Fuel::new(u64::MAX));
    let belts = Vec::from_iter((0..100).filter_map(propose).map(|it| it.followers().count()));
    assert_eq!(belts.iter().max(), Some(&1));
}
