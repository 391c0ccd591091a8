//! Low rungs never disclose a move, the ladder never skips a rung, and the budget holds.

#![no_main]

use libfuzzer_sys::fuzz_target;
use puzzlewright_hints::{Advice, AdviceKind, Ladder, Rung, Wording};

struct Echo;

impl Wording for Echo {
    type Text = Rung;

    fn say(&self, rung: Rung) -> Rung {
        rung
    }
}

fuzz_target!(|input: (Option<u8>, Vec<(bool, u8, bool)>)| {
    let (budget, requests) = (input.0.map(u32::from), input.1);
    let mut ladder = Ladder::default();
    for (step, asked, is_played) in requests {
        let advice = Advice::new(AdviceKind::Next, Echo)
            .look_at(["area"])
            .rests_on(["premise"])
            .play([step]);
        let (asked, before) = (Rung::try_from(asked % 8).ok(), ladder.clone());
        match ladder.give(&advice, asked, budget) {
            Ok(hint) => {
                assert_eq!(
                    (hint.text, hint.actions.is_empty()),
                    (hint.rung, hint.rung < Rung::Step)
                );
                assert_eq!(hint.focus == ["area"], hint.rung < Rung::Step);
                assert!(
                    asked == Some(hint.rung)
                        || hint.rung <= before.reached.map_or(Rung::Nudge, Rung::next)
                );
                assert!(hint.rung != Rung::Solution || before.may_need_solution(asked));
            }
            Err(_) => assert_eq!(ladder, before),
        }
        assert!(budget.is_none_or(|budget| ladder.taken <= budget));
        if is_played {
            ladder.observe(&step.to_string());
        }
    }
});
