//! Says why the most pressing shot comes next, and what is wrong with one that tempts or has been fired.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::notation::Letter;
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::{Advice, AdviceKind};

use super::Action;
use super::search::Search;
use super::siege::{Course, Hits, Order, Ruin, Siege, TOWERS};
use super::view::{cannon_id, tower_id};

const A_CRATE: Phrase = Phrase::new("trajectory.a-crate", "a crate in {tower}");

impl Siege {
    pub(super) fn advise(&self, fired: &[u8]) -> Option<Advice<Explanation>> {
        let courses = &self.courses();
        let mut search = Search::new(courses);
        let sound = (0..=fired.len()).rfind(|&it| search.can_win(self.ruin(&fired[..it])))?;
        let ruin = self.ruin(&fired[..sound]);
        let (safe, early): (Vec<_>, Vec<_>) =
            ruin.loaded(courses.len()).partition(|&it| search.can_win(ruin.after(courses, &[it])));
        // The shot that most others wait for is the crux. One that can go at any time teaches nothing.
        let (next, free) = (safe.into_iter().map(|it| (it, search.before(ruin, it))))
            .min_by_key(|&(it, free)| (free.count_ones(), !ruin.aim(courses, it).has_target()))?;
        let mut order = search.plan(ruin.after(courses, &[next]));
        order.insert(0, next);
        let waiting = early.into_iter().filter(|it| free >> it & 1 == 0).collect();
        let plan = Plan { siege: self, courses, ruin, order, waiting };
        if let Some(&wrong) = fired.get(sound) {
            let words = Explanation {
                nudge: Phrase::new("trajectory.wrong.nudge", "One of your shots has spoilt it."),
                guidance: Phrase::new(
                    "trajectory.wrong.guidance",
                    "Think again about the shot from {name}.",
                ),
                step: Phrase::new(
                    "trajectory.wrong",
                    "Press {name} to go back to before its shot. From there it must wait: {fault}.",
                )
                .with("fault", plan.fault(wrong)),
            };
            let advice = words.with("name", letter(wrong)).advise(AdviceKind::Mistake);
            return Some(advice.look_at([cannon_id(wrong)]).play([Action::Reload(Letter(wrong))]));
        }
        let Reason { words, other, tower } = plan.reason(next)?;
        // A trap is told of only if it bears on this tower.
        let mut baits = plan.waiting.iter().copied();
        let bait = baits.find(|&it| ruin.aim(courses, it).at(tower) == Some(true));
        let nudge = match bait.or(other) {
            None => Phrase::new("trajectory.look", "Look at the arcs that meet {tower}."),
            Some(it) => match bait {
                Some(_) => Phrase::new(
                    "trajectory.look.bait",
                    "{name} is aimed at a target, but it must wait.",
                ),
                None => {
                    Phrase::new("trajectory.look.arc", "Look at where {name}'s arc meets {tower}.")
                }
            }
            .with("name", letter(it)),
        };
        let warning = bait.filter(|_| bait != other).map(|it| {
            let words = Phrase::new("trajectory.wait", "{name} must wait: {fault}.");
            words.with("name", letter(it)).with("fault", plan.fault(it))
        });
        let [guidance, purpose] = words.map(|it| {
            (it.with("name", letter(next)).with("tower", self.tower_name(tower)))
                .with_list("other", other.map(letter))
                .with_list("duty", other.into_iter().flat_map(|it| plan.boxes_for(it)))
        });
        let ending = Phrase::new("trajectory.so", "So fire {name} now.").with("name", letter(next));
        let step = Phrase::sentences(warning.into_iter().chain([purpose, ending]));
        let nudge = nudge.with("tower", self.tower_name(tower));
        let advice = Explanation { nudge, guidance, step }.advise(AdviceKind::Next);
        let area =
            Vec::from_iter(bait.or(other).map(cannon_id).into_iter().chain([tower_id(tower)]));
        let named = [next].into_iter().chain(other).map(cannon_id).chain(area.clone());
        Some(advice.look_at(area).rests_on(named).play([Action::Shoot(Letter(next))]))
    }

    pub(super) fn boxes(&self, hits: Hits) -> impl Iterator<Item = Phrase> {
        (0..TOWERS).filter_map(move |tower| {
            let words = match hits.at(tower)? {
                true => Phrase::new("trajectory.a-target", "a target in {tower}"),
                false => A_CRATE,
            };
            Some(words.with("tower", self.tower_name(tower)))
        })
    }
}

/// A way to win from a position.
struct Plan<'a> {
    siege: &'a Siege,
    courses: &'a [Course],
    ruin: Ruin,
    order: Order,
    /// The cannons that no win fires before its first.
    waiting: Vec<u8>,
}

/// Why a shot comes next.
struct Reason {
    /// A question that leads to it, and the answer.
    words: [Phrase; 2],
    /// The cannon that waits for it.
    other: Option<u8>,
    tower: usize,
}

impl Plan<'_> {
    /// What a cannon hits, when its turn in the plan comes.
    fn duty(&self, cannon: u8) -> Hits {
        let before = self.order.split(|&it| it == cannon).next().unwrap_or_default();
        self.ruin.after(self.courses, before).aim(self.courses, cannon)
    }

    /// The box that a cannon is to smash in a tower. A target is named by where it stands now.
    fn box_for(&self, cannon: u8, tower: usize) -> Option<Phrase> {
        let count = self.ruin.targets[tower].count_ones();
        let (mut ruin, mut standing, mut rank) = (self.ruin, Vec::from_iter(1..=count), None);
        for &it in self.order.split_inclusive(|&it| it == cannon).next()? {
            let below = (1 << self.courses[usize::from(it)].rows[tower]) - 1;
            let nth = (ruin.targets[tower] & below).count_ones() as usize;
            rank =
                ruin.shoot(self.courses, it).at(tower).map(|hit| hit.then(|| standing.remove(nth)));
        }
        let words = match (rank?, count) {
            (None, _) => A_CRATE,
            (_, 1) => Phrase::new("trajectory.target.only", "the target in {tower}"),
            (Some(1), _) => Phrase::new("trajectory.target.low", "the lowest target in {tower}"),
            (Some(nth), _) if nth == count => {
                Phrase::new("trajectory.target.high", "the highest target in {tower}")
            }
            _ => Phrase::new("trajectory.target.between", "the middle target in {tower}"),
        };
        Some(words.with("tower", self.siege.tower_name(tower)))
    }

    fn boxes_for(&self, cannon: u8) -> impl Iterator<Item = Phrase> {
        (0..TOWERS).filter_map(move |tower| self.box_for(cannon, tower))
    }

    /// The first of the other shots to go astray if they are fired from `ruin`, and what it hits.
    fn astray(&self, mut ruin: Ruin, without: u8) -> Option<(u8, Hits)> {
        let others = self.order.iter().filter(|&&it| it != without);
        others.map(|&it| (it, ruin.shoot(self.courses, it))).find(|it| it.1 != self.duty(it.0))
    }

    /// The first tower at which a cannon's hits are not its duty.
    fn tower_astray(&self, cannon: u8, hits: Hits) -> Option<usize> {
        let mut towers = self.courses[usize::from(cannon)].towers.into_iter();
        towers.find(|&it| self.duty(cannon).at(it) != hits.at(it))
    }

    fn reason(&self, cannon: u8) -> Option<Reason> {
        let reason = self.last_chance(cannon, None).or_else(|| self.preparation(cannon));
        reason
            .or_else(|| self.last_chance(cannon, Some(false)))
            .or_else(|| self.plain_reason(cannon))
    }

    /// No other shot depends on this one in a simple way, so each is given its work.
    fn plain_reason(&self, cannon: u8) -> Option<Reason> {
        let tower = (0..TOWERS).max_by_key(|&it| self.duty(cannon).at(it))?;
        let answer = match self.order.get(1) {
            None => Phrase::new("trajectory.for.take", "{name} is aimed at {prey}."),
            Some(&it) => Phrase::new(
                "trajectory.for.share",
                "{name} can smash {prey}, and then {then} can smash {rest}.",
            )
            .with("then", letter(it))
            .with_list("rest", self.boxes_for(it)),
        };
        let question = Phrase::new("trajectory.ask.take", "Which cannon can smash {prey} now?");
        let words = [question, answer].map(|it| it.with_list("prey", self.boxes_for(cannon)));
        Some(Reason { words, other: None, tower })
    }

    /// Another shot would leave this one only a crate to hit `instead`, or else thin air.
    fn last_chance(&self, cannon: u8, instead: Option<bool>) -> Option<Reason> {
        let (other, tower) = self.waiting.iter().find_map(|&other| {
            let hits = self.ruin.after(self.courses, &[other]).aim(self.courses, cannon);
            Some((other, self.tower_astray(cannon, hits).filter(|&it| hits.at(it) == instead)?))
        })?;
        let words = match instead {
            None => [
                Phrase::new(
                    "trajectory.ask.top",
                    "{other} would lower {tower}. Which cannon needs it as tall as it is?",
                ),
                Phrase::new(
                    "trajectory.for.top",
                    "{name} only just meets the top of {tower}. After {other}'s shot it would fly over.",
                ),
            ],
            Some(_) => [
                Phrase::new(
                    "trajectory.ask.line",
                    "{other} would make {target} fall. Whose arc is it on now?",
                ),
                Phrase::new(
                    "trajectory.for.line",
                    "{name} is aimed at {target}. After {other}'s shot that would be too low.",
                ),
            ],
        };
        let words = words.map(|it| it.with_list("target", self.box_for(cannon, tower)));
        Some(Reason { words, other: Some(other), tower })
    }

    /// This shot sets up a later one.
    fn preparation(&self, cannon: u8) -> Option<Reason> {
        let (other, stray) = self.astray(self.ruin, cannon)?;
        let tower = self.tower_astray(other, stray)?;
        (self.waiting.contains(&other) || self.duty(other).at(tower) != Some(false))
            .then_some(())?;
        let words = match self.duty(other).at(tower) {
            Some(true) => [
                Phrase::new(
                    "trajectory.ask.drop",
                    "{Target} is too high for {other}. Which cannon can drop it?",
                ),
                Phrase::new(
                    "trajectory.for.drop",
                    "{name} smashes a box under {target}, which drops it toward {other}'s arc.",
                ),
            ],
            Some(false) => [
                Phrase::new(
                    "trajectory.ask.save",
                    "{other} is needed for a crate in {tower}. Which cannon can bring one down onto its arc?",
                ),
                Phrase::new(
                    "trajectory.for.save",
                    "{other} is needed for a crate in {tower}, and {name}'s shot brings one down onto its arc.",
                ),
            ],
            None => [
                Phrase::new(
                    "trajectory.ask.clear",
                    "{other} must fly over {tower}. Which cannon should lower it first?",
                ),
                Phrase::new(
                    "trajectory.for.clear",
                    "{other} is needed for {duty}, but {tower} is in its way. {name} lowers {tower}.",
                ),
            ],
        };
        let words = words.map(|it| it.with_list("target", self.box_for(other, tower)));
        Some(Reason { words, other: Some(other), tower })
    }

    /// Why a cannon must not fire now.
    fn fault(&self, wrong: u8) -> Phrase {
        let (courses, duty) = (self.courses, self.duty(wrong));
        let next = self.ruin.after(courses, &[wrong]);
        let stranded = next.stranded(courses);
        let spoilt = self.astray(next, wrong).filter(|_| duty == self.ruin.aim(courses, wrong));
        match (stranded, spoilt) {
            (Some(tower), _) => Phrase::new(
                "trajectory.fault.stranded",
                "its shot leaves a target in {tower} below every arc",
            )
            .with("tower", self.siege.tower_name(tower)),
            (_, Some((other, _))) => {
                Phrase::new("trajectory.fault.early", "its shot stops {other} from smashing {duty}")
                    .with("other", letter(other))
                    .with_list("duty", self.boxes_for(other))
            }
            _ => Phrase::new("trajectory.fault.spent", "it is needed later, for {duty}")
                .with_list("duty", self.boxes_for(wrong)),
        }
    }
}
