//! Settles the mobile an arm at a time, by looking at as few arms together as will do.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{
    Account, FillIn, Lesson, Sheet, Study, Tutor, alternatives,
};
use puzzlewright_kit::naming::{letter, numbered};
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::deduce::Domain;
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, Verdict, ones};

use super::ways::{Arms, Loads};
use super::{Arm, Balance, ONE_ARM, SEVERAL_ARMS};

/// The most arms that a person can weigh up together.
pub const MOST_AT_ONCE: u32 = 3;
/// For each thing on the arm, each empty hook that is looked at, and each further arm.
const ITEM_EFFORT: f64 = 0.35;
const HOOK_EFFORT: f64 = 0.7;
const ARM_EFFORT: f64 = 1.5;
/// The most loads that a person will list for an arm, and try in turn.
const FEW_LOADS: u32 = 5;

#[derive(Clone)]
pub struct Grounds {
    arm: usize,
    /// The arms that are looked at, with that one.
    group: Arms,
    before: Loads,
    /// One way to level them. All agree about that arm.
    after: Loads,
}

/// Some arms are level only if the arm at the `joint` carries one of these loads.
struct Demand {
    arms: Arms,
    joint: usize,
    loads: Domain,
}

impl Demand {
    fn words(self) -> Phrase {
        let words = match self.arms == 1 << self.joint {
            true => Phrase::new("balance.carries", "To be level, arm {arm} must carry {loads}."),
            false => Phrase::new(
                "balance.demands",
                "{Arms} can be level only if arm {arm} carries {loads}.",
            ),
        };
        let loads = alternatives(self.loads, |load| load);
        words.with("arms", named(self.arms)).with("arm", self.joint + 1).with("loads", loads)
    }
}

impl Balance {
    /// The lessons that weigh up at `most` so many arms together, if they hang every weight.
    pub(super) fn lessons(
        &self,
        most: u32,
        fuel: &mut Fuel,
    ) -> Result<Option<Vec<Lesson<Grounds>>>, OutOfFuel> {
        let mut groups = Vec::from_iter(
            (1..=self.all_arms())
                .filter(|&it| it.count_ones() <= most && self.tops(it).count() == 1),
        );
        groups.sort_by_key(|group| group.count_ones());
        let (mut loads, mut lessons) = (self.loads(|hook| self.hooks[hook]), Vec::new());
        while loads[..self.slots()].contains(&0) {
            let mut best: Option<Lesson<Grounds>> = None;
            for &group in &groups {
                let effort = self.effort(group, &loads);
                if self.is_worth_a_look(group, &loads)
                    && best.as_ref().is_none_or(|it| effort < self.effort(it.why.group, &loads))
                {
                    best = self
                        .lesson(group, loads, &self.ways(group, loads, usize::MAX, fuel)?)
                        .or(best);
                }
            }
            let Some(lesson) = best else { return Ok(None) };
            lesson.slots.iter().for_each(|&(hook, weight)| loads[hook] = weight);
            loads = self.loads(|hook| Some(loads[hook]));
            lessons.push(lesson);
        }
        Ok(Some(lessons))
    }

    /// Whether all these arms are unfinished, and at most one unknown load hangs from them.
    fn is_worth_a_look(&self, group: Arms, loads: &Loads) -> bool {
        let unknown = self.unknowns(group, loads).filter(|&item| item >= self.slots());
        ones(group).all(|arm| loads[self.slots() + arm] == 0) && unknown.count() <= 1
    }

    fn effort(&self, group: Arms, loads: &Loads) -> f64 {
        HOOK_EFFORT * self.unknowns(group, loads).count() as f64
            + ARM_EFFORT * f64::from(group.count_ones() - 1)
    }

    /// The first arm with an empty hook that all the `ways` agree about, if a short list leads to it.
    fn lesson(&self, group: Arms, before: Loads, ways: &[Loads]) -> Option<Lesson<Grounds>> {
        let after = *ways.first()?;
        let is_agreed =
            |&arm: &usize| self.items(arm).all(|it| ways.iter().all(|way| way[it] == after[it]));
        ones(group).filter(is_agreed).find_map(|arm| {
            let grounds = Grounds { arm, group, before, after };
            let hooks = self.items(arm).filter(|&it| it < self.slots() && before[it] == 0);
            let is_fair = hooks.clone().next().is_some()
                && (self.own_loads(&grounds).is_some()
                    || self.demands(&grounds).all(|it| it.loads.count_ones() <= FEW_LOADS));
            let effort = self.effort(group, &before) + ITEM_EFFORT * self.arms[arm].len() as f64;
            let lesson = Lesson::of(hooks.map(|it| (it, after[it])), effort, grounds);
            is_fair.then(|| Lesson { level: (group != 1 << arm).into(), ..lesson })
        })
    }

    /// What an arm can carry while some arms are level.
    fn carried(&self, arm: usize, level: Arms, loads: Loads) -> Domain {
        let ways = self.ways(level, loads, usize::MAX, &mut Fuel::new(u64::MAX));
        ways.iter().flatten().fold(0, |set, way| set | 1 << way[self.slots() + arm])
    }

    /// The few loads at which the arm alone is level, if the rest of its group is all above it.
    fn own_loads(&self, &Grounds { arm, group, before, .. }: &Grounds) -> Option<Domain> {
        let is_lowest =
            group != 1 << arm && self.unknowns(1 << arm, &before).all(|item| item < self.slots());
        is_lowest
            .then(|| self.carried(arm, 1 << arm, before))
            .filter(|it| it.count_ones() <= FEW_LOADS)
    }

    /// What each branch of the group, apart from its arm, asks of the load that joins the two.
    fn demands(
        &self,
        &Grounds { arm, group, before, .. }: &Grounds,
    ) -> impl Iterator<Item = Demand> {
        let others = group & !(1 << arm);
        self.tops(others).map(move |top| {
            let joint = if self.items(arm).any(|it| it == self.slots() + top) { top } else { arm };
            let arms = self.branch(top, others);
            Demand { arms, joint, loads: self.carried(joint, arms, before) }
        })
    }

    /// What a hook or an arm goes by in a sum.
    pub(super) fn symbol(&self, item: usize) -> String {
        item.checked_sub(self.slots()).map_or(letter(item).into(), |arm| format!("#{}", arm + 1))
    }
}

impl Tutor for Balance {
    type Why = Grounds;
    const TECHNIQUES: &[&str] = &[ONE_ARM, SEVERAL_ARMS];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Grounds>, OutOfFuel> {
        let start = self.loads(|hook| self.hooks[hook]);
        let ways = self.ways(self.all_arms(), start, 2, fuel)?;
        let verdict = Verdict::from_iter(ways.iter().map(|way| way[..self.slots()].to_vec()));
        let lessons = if verdict.is_unique() { self.lessons(MOST_AT_ONCE, fuel)? } else { None };
        Ok(Study::new(verdict, |_| lessons))
    }

    fn explain(&self, lesson: &Lesson<Grounds>, _: Sheet<Self>) -> Advice<Explanation> {
        let Grounds { arm, group, after, .. } = lesson.why;
        let method = match (group.count_ones(), self.arms[arm].len()) {
            (1, 2) => Phrase::new(
                "balance.method.pair",
                "Two things on an arm must be in the ratio of their distances, and the nearer is the heavier. Which weights have that ratio?",
            ),
            (1, _) => Phrase::new(
                "balance.method",
                "Find the weights that make weight × distance the same on both sides.",
            ),
            _ => Phrase::new(
                "balance.method.together",
                "One of these arms can be level in only a few ways. List them, and see which lets the others be level with the weights that are left.",
            ),
        };
        let (demands, words) = match self.own_loads(&lesson.why) {
            Some(loads) => (
                vec![Demand { arms: 1 << arm, joint: arm, loads }],
                Phrase::new(
                    "balance.choice",
                    "Only {sum} lets the other weights level {others}. So {found}.",
                )
                .with("others", named(group & !(1 << arm))),
            ),
            None if group == 1 << arm => (
                Vec::new(),
                Phrase::new(
                    "balance.alone",
                    "The weights in the tray can level arm {arm} only as {sum}. So {found}.",
                ),
            ),
            None => (
                self.demands(&lesson.why).collect(),
                Phrase::new(
                    "balance.then",
                    "Then the weights can level arm {arm} only as {sum}. So {found}.",
                ),
            ),
        };
        let found = lesson.slots.iter().map(|&(hook, weight)| {
            Phrase::new("balance.weighs", "{hook} is {weight}")
                .with("hook", letter(hook))
                .with("weight", weight)
        });
        let step = words
            .with("arm", arm + 1)
            .with("sum", equation(&self.arms[arm], |item| after[item].to_string()))
            .with_list("found", found);
        let arms = ones(group).map(|arm| Name::from(numbered("arm", arm)));
        let hooks = self.items(arm).filter(|&it| it < self.slots()).map(|it| self.name(it));
        let premises = arms.clone().chain(hooks).chain(["tray".into()]).collect();
        let reason = Phrase::sentences(demands.into_iter().map(Demand::words).chain([step]));
        Account { place: named(group), method, reason, premises }.advice().look_at(arms)
    }
}

fn named(arms: Arms) -> Phrase {
    Phrase::new("balance.arms", "{numbers:arm|arms} {numbers}")
        .with_list("numbers", ones(arms).map(|arm| arm + 1))
}

/// The pull on each side of an arm, as `2×A = 3×B`, where `weigh` writes each item.
pub fn equation(arm: &Arm, weigh: impl Fn(usize) -> String) -> String {
    let side = |sign: i8| {
        let hangers = arm.iter().filter(|it| it.offset.signum() == sign);
        Vec::from_iter(hangers.map(|it| format!("{}×{}", it.offset.abs(), weigh(it.item.into()))))
            .join(" + ")
    };
    format!("{} = {}", side(-1), side(1))
}
