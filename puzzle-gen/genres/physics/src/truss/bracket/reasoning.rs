//! Works from the tip back to the cliff, and follows each pair that holds until some joint has none.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Lesson, Study};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::{Explanation, Fork, follow_forks};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, ones};

use super::view::bearing;
use super::{Bracket, Pieces, pieces};
use crate::truss::rules::Why;

/// The joint to hold, the pairs that could, and the whole answer.
pub type Holding = (usize, Fork<Pieces>, Pieces);

impl Bracket {
    pub(crate) fn study(&self, fuel: &mut Fuel) -> Study<Why> {
        let verdict = follow_forks(|beyond| self.ways_on(beyond), fuel);
        let forks = verdict.clone().unique().unwrap_or_default();
        let verdict = verdict.map(|forks| {
            let frame: Pieces = forks.iter().map(|it| it.choice).sum();
            (0..self.members.len()).map(|member| (frame >> member & 1) as u8).collect()
        });
        Study::new(verdict, |answer| {
            let lesson = |(joint, fork): (usize, Fork<Pieces>)| {
                let built = ones(fork.choice).map(|member| (member, 1));
                Lesson::of(built, fork.effort(), Why::Bracket((joint, fork, pieces(answer))))
            };
            Some(self.free_joints().rev().zip(forks).map(lesson).collect())
        })
    }

    pub(crate) fn explain(&self, holding: &Holding) -> Advice<Explanation> {
        let &(joint, Fork { choice, ref false_leads }, answer) = holding;
        let names = |pair: Pieces| ones(pair).map(|member| self.name(member));
        let stress = self.stress(answer);
        let guidance = Phrase::new(
            "truss.guidance",
            "Joint {name} is dragged {way}. A rope helps only if that drag would stretch it.",
        );
        let rival = false_leads.iter().min_by_key(|it| self.cost(it.choice));
        let stuck = rival.map(|it| joint - it.length - 1);
        let why = match rival {
            Some(rival) => Phrase::new(
                "truss.rival",
                "{Pair} would hold it too, but you would be stuck by joint {stuck}.",
            )
            .with_list("pair", names(rival.choice))
            .with_list("stuck", stuck.map(letter)),
            None => {
                Phrase::new("truss.only", "Any other pair gives way, or takes more than you have.")
            }
        };
        let parts = ones(choice).map(|member| {
            let words = match stress.forces[member] < Some(0.0) {
                true => Phrase::new("truss.pushing", "{name} to push"),
                false => Phrase::new("truss.pulling", "{name} to pull"),
            };
            words.with("name", self.name(member))
        });
        let dragged = Phrase::new("truss.dragged", "Joint {name} is dragged {way}.");
        let build = Phrase::new("truss.step", "Build {parts}.").with_list("parts", parts);
        let about = |words: Phrase| {
            words.with("name", letter(joint)).with("way", bearing(stress.drags[joint]))
        };
        let words = Explanation {
            nudge: about(Phrase::new("truss.nudge", "Look at joint {name}.")),
            guidance: about(guidance),
            step: Phrase::sentences([about(dragged), why, build]),
        };
        let dragging = ones(answer).filter(|&it| usize::from(self.members[it].ends[0]) == joint);
        let advice = words.advise(AdviceKind::Next).look_at([letter(joint)]);
        advice
            .rests_on([joint].into_iter().chain(stuck).map(letter))
            .rests_on(names(choice | rival.map_or(0, |it| it.choice)))
            .rests_on(dragging.map(|member| self.name(member)))
    }
}
