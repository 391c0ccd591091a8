//! Says what the next shot is for, and what is wrong with one that tempts or has been fired.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::notation::Letter;
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::{Advice, AdviceKind};

use super::Action;
use super::search::Search;
use super::siege::{Course, Hits, Order, Ruin, Siege, TOWERS};
use super::view::{cannon_id, tower_id};

impl Siege {
    pub(super) fn advise(&self, fired: &[u8]) -> Option<Advice<Explanation>> {
        let courses = &self.courses();
        let mut search = Search::new(courses);
        let sound = (0..=fired.len()).rfind(|&it| search.can_win(self.ruin(&fired[..it])))?;
        let ruin = self.ruin(&fired[..sound]);
        let plan = Plan { siege: self, courses, ruin, order: search.plan(ruin) };
        if let Some(&wrong) = fired.get(sound) {
            let [nudge, guidance, ending] = [
                Phrase::new("trajectory.wrong.nudge", "One of your shots has spoilt it."),
                Phrase::new("trajectory.wrong.guidance", "Think again about the shot from {name}."),
                Phrase::new("trajectory.wrong", "Press {name} to go back to before its shot."),
            ]
            .map(|it| it.with("name", letter(wrong)));
            let step = Phrase::sentences([plan.fault(wrong), ending]);
            let advice = Explanation { nudge, guidance, step }.advise(AdviceKind::Mistake);
            return Some(advice.look_at([cannon_id(wrong)]).play([Action::Reload(Letter(wrong))]));
        }
        let &next = plan.order.first()?;
        let hits = ruin.aim(courses, next);
        let tower = (0..TOWERS).max_by_key(|&it| hits.at(it))?;
        // A trap is told of only if it bears on this one.
        let bait = ruin.loaded(courses.len()).find(|&it| {
            let next_ruin = ruin.after(courses, &[it]);
            ruin.aim(courses, it).has_target()
                && !search.can_win(next_ruin)
                && plan.astray(next_ruin, it).is_some_and(|spoilt| spoilt.0 == next)
        });
        let nudge = Phrase::new("trajectory.look", "Look at the arcs that cross {tower}.");
        let (guidance, purpose) = plan.purpose(next, tower);
        let ending = Phrase::new("trajectory.so", "So fire {name} now.").with("name", letter(next));
        let step = [purpose].into_iter().chain(bait.map(|it| plan.fault(it))).chain([ending]);
        let (nudge, step) = (nudge.with("tower", self.tower_name(tower)), Phrase::sentences(step));
        let advice = Explanation { nudge, guidance, step }.advise(AdviceKind::Next);
        let named = [next].into_iter().chain(bait).map(cannon_id).chain([tower_id(tower)]);
        Some(advice.look_at([tower_id(tower)]).rests_on(named).play([Action::Shoot(Letter(next))]))
    }

    pub(super) fn boxes(&self, hits: Hits) -> impl Iterator<Item = Phrase> {
        (0..TOWERS).filter_map(move |tower| {
            let words = match hits.at(tower)? {
                true => Phrase::new("trajectory.a-target", "a target in {tower}"),
                false => Phrase::new("trajectory.a-crate", "a crate in {tower}"),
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
}

impl Plan<'_> {
    fn duty(&self, cannon: u8) -> Hits {
        let before = self.order.split(|&it| it == cannon).next().unwrap_or_default();
        self.ruin.after(self.courses, before).aim(self.courses, cannon)
    }

    /// The first of the other shots to go astray if they are fired from `ruin`, and what it hits.
    fn astray(&self, mut ruin: Ruin, without: u8) -> Option<(u8, Hits)> {
        let others = self.order.iter().filter(|&&it| it != without);
        others.map(|&it| (it, ruin.shoot(self.courses, it))).find(|it| it.1 != self.duty(it.0))
    }

    /// A question that leads to the next shot, and what that shot is for.
    fn purpose(&self, cannon: u8, tower: usize) -> (Phrase, Phrase) {
        let hits = self.ruin.aim(self.courses, cannon);
        let served = self.astray(self.ruin, cannon).filter(|_| !hits.has_target());
        let (other, stray) = served.unwrap_or((cannon, hits));
        let duty = self.duty(other);
        let mut towers = self.courses[usize::from(other)].towers.into_iter();
        let tower = towers.find(|&it| duty.at(it) != stray.at(it)).unwrap_or(tower);
        let is_only = Ruin { fired: self.ruin.fired | 1 << cannon, ..self.ruin }
            .stranded(self.courses)
            == Some(tower)
            && self.ruin.targets[tower].trailing_zeros()
                == u32::from(self.courses[usize::from(cannon)].rows[tower]);
        let [question, answer] = match (served, duty.at(tower)) {
            (None, _) if is_only => [
                Phrase::new(
                    "trajectory.ask.only",
                    "Boxes only ever fall. Which arcs can still reach the lowest target in {tower}?",
                ),
                Phrase::new(
                    "trajectory.for.only",
                    "Only {name}'s arc is low enough for the lowest target in {tower}, which is in line now.",
                ),
            ],
            (None, _) => [
                Phrase::new("trajectory.ask.take", "Which cannon can take a target there now?"),
                Phrase::new(
                    "trajectory.for.take",
                    "{name} can take a target in {tower} without spoiling a later shot.",
                ),
            ],
            (_, Some(true)) => [
                Phrase::new(
                    "trajectory.ask.drop",
                    "A target in {tower} must fall onto an arc. Which cannon can drop it?",
                ),
                Phrase::new(
                    "trajectory.for.drop",
                    "A target in {tower} must fall onto {other}'s arc, and {name} smashes a crate under it.",
                ),
            ],
            (_, Some(false)) => [
                Phrase::new(
                    "trajectory.ask.save",
                    "A target is in the way of a shot. Which cannon can move it?",
                ),
                Phrase::new(
                    "trajectory.for.save",
                    "{other} must smash a crate in {tower}, not a target. {name}'s shot brings a crate down onto its arc.",
                ),
            ],
            (_, None) => [
                Phrase::new(
                    "trajectory.ask.clear",
                    "A tower blocks a longer shot. Which cannon can lower it?",
                ),
                Phrase::new(
                    "trajectory.for.clear",
                    "{other} must fly over {tower} to smash {duty}, and {name} makes that tower shorter.",
                ),
            ],
        };
        let answer = answer.with("name", letter(cannon)).with("other", letter(other));
        let question = question.with("tower", self.siege.tower_name(tower));
        (
            question,
            answer
                .with("tower", self.siege.tower_name(tower))
                .with_list("duty", self.siege.boxes(duty)),
        )
    }

    /// Why a cannon must not fire now.
    fn fault(&self, wrong: u8) -> Phrase {
        let (courses, duty) = (self.courses, self.duty(wrong));
        let next = self.ruin.after(courses, &[wrong]);
        let stranded = next.stranded(courses);
        let spoilt = self.astray(next, wrong).filter(|_| duty == self.ruin.aim(courses, wrong));
        let words = match (stranded, spoilt) {
            (Some(tower), _) => Phrase::new(
                "trajectory.fault.stranded",
                "Firing {name} this soon leaves a target in {tower} below every arc.",
            )
            .with("tower", self.siege.tower_name(tower)),
            (_, Some((other, _))) => Phrase::new(
                "trajectory.fault.early",
                "Firing {name} this soon stops {other} from smashing {duty}.",
            )
            .with("other", letter(other))
            .with_list("duty", self.siege.boxes(self.duty(other))),
            _ => Phrase::new(
                "trajectory.fault.spent",
                "Firing {name} this soon wastes it: it is needed later, for {duty}.",
            )
            .with_list("duty", self.siege.boxes(duty)),
        };
        words.with("name", letter(wrong))
    }
}
