//! Climbing, starting again, and budgets.

use puzzlewright_hints::{Advice, AdviceKind, BudgetSpent, Ladder, Rung, Wording};

struct Silent;

impl Wording for Silent {
    type Text = ();

    fn say(&self, _: Rung) {}
}

fn advice(step: &str) -> Advice<Silent> {
    let advice =
        Advice::new(AdviceKind::Next, Silent).look_at(["room"]).rests_on(["dial"]).play([step]);
    Advice { rest: vec!["open".into()], ..advice }
}

#[test]
fn each_rung_discloses_a_little_more() {
    let mut ladder = Ladder::default();
    let given = [(); 5].map(|()| ladder.give(&advice("turn"), None, None).unwrap());
    let shown = given.map(|hint| (hint.rung as u8, hint.focus.join(" "), hint.actions.join(" ")));
    let expected = [
        (1, "room", ""),
        (2, "room", ""),
        (3, "dial", "turn"),
        (4, "dial", "turn open"),
        (4, "dial", "turn open"),
    ];
    assert_eq!(shown, expected.map(|(rung, focus, actions)| (rung, focus.into(), actions.into())));
}

#[test]
fn the_ladder_starts_again_for_a_new_step_and_for_the_same_step_twice() {
    let mut ladder = Ladder::default();
    ladder.give(&advice("turn"), Some(Rung::Step), None).unwrap();
    assert_eq!(ladder.give(&advice("push"), None, None).unwrap().rung, Rung::Nudge);
    ladder.observe("turn");
    assert_eq!(ladder.give(&advice("push"), None, None).unwrap().rung, Rung::Guidance);
    ladder.observe("Push");
    assert_eq!(ladder.give(&advice("push"), None, None).unwrap().rung, Rung::Nudge);
}

#[test]
fn a_refused_hint_changes_nothing() {
    let mut ladder = Ladder::default();
    ladder.give(&advice("turn"), None, Some(1)).unwrap();
    let before = ladder.clone();
    assert_eq!(ladder.give(&advice("turn"), None, Some(1)), Err(BudgetSpent(1)));
    assert_eq!(ladder, before);
}
