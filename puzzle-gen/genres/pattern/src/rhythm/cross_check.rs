//! Tries every loop for every voice, and adds the voices up.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, brute_force};
use puzzlewright_kit::frames::fill_in::{FillIn, Move};

use super::{Action, Habit, Rhythm, Voice};

impl CrossCheck for Rhythm {
    fn recount(&self) -> Recount {
        let loops = |voice: &Voice| {
            let keeps_habit = |hits: &u32| {
                let played = format!("{hits:0width$b}", width = voice.length.into());
                match voice.habit {
                    Some(Habit::Hits(count)) => played.matches('1').count() == usize::from(count),
                    Some(Habit::Spaced) => !played.repeat(2).contains("11"),
                    Some(Habit::Run(count)) => {
                        played.matches('1').count() == usize::from(count)
                            && played.repeat(2).contains(&"1".repeat(count.into()))
                    }
                    None => true,
                }
            };
            (0..1_u32 << voice.length)
                .filter(|it| it & voice.given == voice.hits)
                .filter(keeps_habit)
                .collect()
        };
        let answers = brute_force::answers(
            &Vec::from_iter(self.voices.iter().map(loops)),
            |chosen: &[u32]| {
                (0_u8..).zip(&self.counts).all(|(beat, count)| {
                    let hits: u32 = chosen
                        .iter()
                        .zip(&self.voices)
                        .map(|(it, voice)| it >> (beat % voice.length) & 1)
                        .sum();
                    let to_come = (self.voices.len() - chosen.len()) as u32;
                    count.is_none_or(|count| (hits..=hits + to_come).contains(&count.into()))
                })
            },
        );
        Recount::of(answers.len())
    }

    fn loosened(&self) -> Vec<Self> {
        let mut loose = self.clone();
        loose.counts.iter_mut().step_by(2).for_each(|count| *count = None);
        vec![loose]
    }

    fn essence(&self) -> String {
        format!("{self:?}")
    }
}

impl DepthCheck for Rhythm {
    const LAZY_WAY: &str = "hit wherever the counts are high on the whole";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let rhythm = Self::clone(game.puzzle());
        for (slot, is_hit) in rhythm.by_loudness().enumerate() {
            drop(game.act(rhythm.action(Move::Enter(slot, is_hit.into())).unwrap()));
        }
        drop(game.act(Action::Submit));
    }
}

#[test]
fn the_words_have_the_letters_and_explain_each_rule_of_a_wheel() {
    use puzzlewright_kit::catalogue::Entry;
    use puzzlewright_kit::{Tier, render};

    let puzzle = Entry::of::<Rhythm>().generate(Tier::nearest(9), 417.into()).unwrap();
    let words = render::describe(&puzzle.play().scene());
    for part in
        ["“None touch”:", "“Together”:", "4 hits/turn", "1, among A open, J open and Q open"]
    {
        assert!(words.contains(part), "{part} is not in {words}");
    }
}
