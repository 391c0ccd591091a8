//! Builds backward from the rubble. Each new cannon fires before all the others, and puts back what
//! it smashes. It is kept only if there is still one plan, and the most cunning few go on.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;
use tinyvec::ArrayVec;

use super::search::Search;
use super::siege::{Cannon, Course, MAX_CANNONS, MAX_HEIGHT, Order, PITCH, Ruin, Siege, TOWERS};
use super::{BAITS, FALLS, HEAVY, LURES, SETUPS, SHOTS, THOUGHT, TWISTS, Trajectory};

/// For each cannon: the drafts that are tried, searched and kept.
const TRIES: usize = 900;
const SEARCHES: usize = 30;
const KEPT: usize = 6;
/// How often a shot is let in although it could wait.
const LOOSE_PERCENT: i32 = 6;
/// What a row of headroom is worth, beside a step of thought.
const HEADROOM: f64 = 0.25;
/// The most that one more shot is likely to make up.
const MOST_GAIN: f64 = 3.4;
/// Arcs that are this near at two places are hard to tell apart.
const ARC_GAP: i32 = 10;
/// How far an arc keeps from a corner that decides what it hits.
const MARGIN: i32 = 13;
/// Arcs peak over the middle tower, which would seldom be hit if it were as low as the others.
const LEAST_RUBBLE: [u8; TOWERS] = [2, 3, 2];
const MOST_TARGETS_IN_A_TOWER: u32 = 3;

#[derive(Clone, Copy, Default)]
struct Draft {
    start: Ruin,
    /// From the last to fire.
    cannons: ArrayVec<[Cannon; MAX_CANNONS]>,
    courses: ArrayVec<[Course; MAX_CANNONS]>,
    /// By tower: a bit for each target that falls before it is hit.
    falling: [u16; TOWERS],
    /// The turns at which a target is in line, and it is wrong to take it.
    baits: usize,
    /// The cannons for which that is so at the start.
    lures: usize,
    /// The shots that smash only crates.
    setups: usize,
    surprise: f64,
    /// How many it has of these: a shot that must wait to fly over a tower, and a loss for a player
    /// who works from the top down.
    twists: usize,
}

impl Proposer for Trajectory {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let [shots, heavy, falls, baits, lures, setups, twists, thought] =
            [SHOTS, HEAVY, FALLS, BAITS, LURES, SETUPS, TWISTS, THOUGHT]
                .map(|it| params.count(&it));
        let arcs = Vec::from_iter(
            ARCS.iter().filter_map(|alike| rng.pick(alike)).map(|&it| (it, it.course())),
        );
        let mut drafts = vec![Draft::default(); 4 * KEPT];
        drafts
            .iter_mut()
            .for_each(|it| it.start.heights = LEAST_RUBBLE.map(|least| least + rng.below(4) as u8));
        let heavy_turns = &rng.shuffled(1..shots)[..heavy];
        let shortfall = |it: &Draft| {
            (thought as f64 - it.surprise).max(0.0)
                + (baits.saturating_sub(it.baits)
                    + lures.saturating_sub(it.lures)
                    + twists.saturating_sub(it.twists)
                    + 2 * falls.saturating_sub(it.falls())) as f64
        };
        for turn in 0..shots {
            let is_heavy = heavy_turns.contains(&turn);
            // Set-up shots are spread through the plan, so that they are never all owed at the end.
            let owed = setups * (turn + 1) / shots;
            let tries = (0..TRIES).filter_map(|_| {
                let (draft, (arc, course)) =
                    (&drafts[rng.below(drafts.len())], *arcs.get(rng.below(arcs.len()))?);
                let mut next = draft.before(
                    Course { power: 1 + u8::from(is_heavy), ..course },
                    draft.setups >= owed,
                    rng,
                )?;
                // A lure is at least aimed at a target, and that takes no search to see.
                let aimed =
                    (0..turn as u8).filter(|&it| next.start.aim(&next.courses, it).has_target());
                (aimed.count() + shots - turn > lures).then_some(())?;
                let fort = draft.cannons.iter().filter(|it| it.is_right == arc.is_right).count();
                next.cannons.push(Cannon { is_heavy, ..arc });
                let is_knot = |at: usize| {
                    draft.courses.iter().filter(|it| it.rows[at] == course.rows[at]).count() > 1
                };
                let has_room = 2 * fort <= shots
                    && !(0..TOWERS).any(is_knot)
                    && !draft.cannons.iter().any(|&it| are_confused(it, arc));
                has_room.then(|| next.studied(fuel))
            });
            let mut found = Vec::new();
            for next in tries.take(SEARCHES.min(12 + 8 * turn)).flatten() {
                if next.surprise >= thought as f64 + 2.0 {
                    continue;
                } else if turn + 1 == shots
                    && shortfall(&next) == 0.0
                    && let Some(siege) = next.finish()
                {
                    return Some(Self::Siege(siege));
                }
                found.push(next);
            }
            let weight = if turn + 2 < shots { HEADROOM } else { 0.0 };
            let cost = |it: &Draft| {
                shortfall(it)
                    + weight
                        * f64::from(
                            it.start.heights.into_iter().max().unwrap_or(0)
                                + it.start.heights.iter().sum::<u8>(),
                        )
            };
            found.sort_by(|one, other| cost(one).total_cmp(&cost(other)));
            found.dedup_by_key(|it| it.start);
            found.truncate(if turn < 2 { 2 * KEPT } else { KEPT });
            found.retain(|it| shortfall(it) <= MOST_GAIN * (shots - turn - 1) as f64 || turn < 3);
            drafts = Some(found).filter(|it| !it.is_empty())?;
        }
        None
    }
}

impl Draft {
    /// Takes away any tower that makes no difference. Two must be under fire from the start, and no
    /// two cannons may do the same.
    fn finish(&self) -> Option<Siege> {
        let (mut start, mut search) = (self.start, Search::new(&self.courses));
        for tower in (0..TOWERS).filter(|&it| self.start.targets[it] == 0) {
            let mut bare = start;
            bare.heights[tower] = 0;
            if search.outlook(bare) == search.outlook(start) {
                start = bare;
            }
        }
        let struck =
            start.loaded(self.courses.len()).map(|it| start.aim(&self.courses, it).towers(0));
        let is_spread = struck.fold(0, |all, it| all | it).count_ones() > 1;
        let work = |it: &Course| {
            let met = it.towers.into_iter().filter(|&at| it.rows[at] < start.heights[at]);
            (it.power, ArrayVec::<[_; TOWERS]>::from_iter(met.map(|at| (at, it.rows[at]))))
        };
        let is_new = |(nth, it)| self.courses[..nth].iter().all(|other| work(other) != work(it));
        (is_spread && self.courses.iter().enumerate().all(is_new)).then_some(())?;
        let (mut cannons, Ruin { heights, targets, .. }) = (self.cannons.to_vec(), start);
        // The letters run down each fort, which gives nothing away.
        cannons.sort_by_key(|it| (it.is_right, MAX_HEIGHT - it.row));
        let towers =
            [0, 1, 2].map(|it| (0..heights[it]).map(|row| targets[it] >> row & 1 == 1).collect());
        Some(Siege { cannons, towers })
    }

    fn falls(&self) -> usize {
        self.falling.iter().map(|it| it.count_ones() as usize).sum()
    }

    /// One way that things could have stood before one more shot, if that shot is needed.
    fn before(&self, course: Course, may_score: bool, rng: &mut Rng) -> Option<Self> {
        let Course { rows, towers, mut power } = course;
        let (mut start, mut falling) = (self.start, self.falling);
        let Ruin { heights, targets, .. } = &mut start;
        for tower in towers {
            let (row, height) = (rows[tower], heights[tower]);
            if power > 0 && (row < height || row == height && rng.chance(50)) {
                let below = (1 << row) - 1;
                let above = (targets[tower] & !below) << 1;
                falling[tower] = falling[tower] & below | above;
                targets[tower] =
                    targets[tower] & below | above | u16::from(may_score && rng.chance(50)) << row;
                (heights[tower], power) = (height + 1, power - 1);
                (height < MAX_HEIGHT && targets[tower].count_ones() <= MOST_TARGETS_IN_A_TOWER)
                    .then_some(())?;
            }
        }
        (power == 0).then_some(())?;
        let (mut courses, others) =
            (self.courses, Order::from_iter((0..self.courses.len() as u8).rev()));
        courses.push(course);
        (!start.after(&courses, &others).is_won()).then_some(())?;
        let setups =
            self.setups + usize::from(!start.aim(&courses, others.len() as u8).has_target());
        // A shot that could as well wait for two others asks for little thought.
        let mut delayed = others;
        delayed.insert(others.len().min(2), others.len() as u8);
        (others.len() < 2 || rng.chance(LOOSE_PERCENT) || !start.after(&courses, &delayed).is_won())
            .then_some(Self { start, falling, courses, setups, ..*self })
    }

    /// The same with its measures, if it has one plan.
    fn studied(self, fuel: &mut Fuel) -> Option<Self> {
        let courses = &self.courses;
        let (start, mut search) = (self.start, Search::hasty(courses));
        let outlook = search.outlook(start);
        fuel.burn(search.work()).ok()?;
        outlook.is_one_plan().then_some(())?;
        let lures = start
            .loaded(courses.len())
            .filter(|&it| {
                start.aim(courses, it).has_target() && !search.can_win(start.after(courses, &[it]))
            })
            .count();
        let (baits, surprise) = (self.baits + lures.min(1), -libm::log2(outlook.chance));
        let mut ruin = start;
        let mut shots = (0..courses.len() as u8).rev();
        let flies_over =
            shots.any(|it| ruin.shoot(courses, it).towers(0) != start.aim(courses, it).towers(0));
        let twists = usize::from(flies_over) + usize::from(!wins_from_the_top(start, courses));
        Some(Self { baits, lures, surprise, twists, ..self })
    }
}

/// Whether it is enough always to smash the highest box that is in line.
fn wins_from_the_top(mut ruin: Ruin, courses: &[Course]) -> bool {
    while let Some(next) = ruin.loaded(courses.len()).max_by_key(|&it| {
        let (hits, course) = (ruin.aim(courses, it), courses[usize::from(it)]);
        (
            (0..TOWERS).filter_map(|tower| hits.at(tower).map(|_| course.rows[tower])).max(),
            hits.has_target(),
        )
    }) {
        ruin.shoot(courses, next);
    }
    ruin.is_won()
}

/// The arcs that are easy to read, in groups that start from and cross the same rows.
static ARCS: LazyLock<Vec<Vec<Cannon>>> = LazyLock::new(|| {
    let mut groups = BTreeMap::<_, Vec<Cannon>>::new();
    for (is_right, row) in (0..8).flat_map(|row| [(false, row), (true, row)]) {
        for fall in 9..=32 {
            let arcs =
                (fall..=7 * fall).map(|lift| Cannon { is_right, is_heavy: false, row, lift, fall });
            for arc in arcs.filter(|it| it.is_clean(MARGIN)) {
                groups.entry((is_right, row, arc.course().rows)).or_default().push(arc);
            }
        }
    }
    groups.into_values().collect()
});

fn are_confused(one: Cannon, other: Cannon) -> bool {
    let is_facing = one.is_right != other.is_right;
    let is_near = |&away: &i32| {
        let across = if is_facing { 4 * PITCH - away } else { away };
        (one.height(away) - other.height(across)).abs() < ARC_GAP
    };
    !is_facing && one.row == other.row
        || (1..8).map(|step| step * PITCH / 2).filter(is_near).nth(1).is_some()
}
