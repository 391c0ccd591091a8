//! Tries every net turn of every ring.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, brute_force};

use super::{Link, RotationLock};

impl CrossCheck for RotationLock {
    fn recount(&self) -> Recount {
        let notches = i32::from(self.notches);
        let choices = vec![Vec::from_iter(0..notches); self.marks.len()];
        let answers = brute_force::answers(&choices, |turns| {
            (0..).zip(self.marks.iter().zip(turns)).all(|(ring, (&mark, turn))| {
                let drag = |link: &Link| {
                    Some(i32::from(link.notches) * turns.get(usize::from(link.driver))?)
                };
                let dragged: Option<i32> =
                    self.links.iter().filter(|link| link.follower == ring).map(drag).sum();
                dragged.is_none_or(|dragged| (i32::from(mark) + turn + dragged) % notches == 0)
            })
        });
        let par: i32 = answers.iter().flatten().map(|&turn| turn.min(notches - turn)).sum();
        Recount::of(answers.len()).with_par(par as u32)
    }

    /// Two rings that drag each other alike cannot be told apart.
    fn loosened(&self) -> Vec<Self> {
        let twins =
            [(0, 1), (1, 0)].map(|(driver, follower)| Link { driver, follower, notches: 1 });
        let mut marks = self.marks;
        marks[1] = marks[0];
        let links = twins.into_iter().collect();
        vec![Self { links, marks, ..*self }, Self { links, ..*self }]
    }

    /// Each ring's mark and links, whatever its letter, in either mirror image.
    fn essence(&self) -> String {
        let image = |mirror: i32| {
            let mark = |ring: u8| {
                (mirror * i32::from(self.marks[usize::from(ring)])).rem_euclid(self.notches.into())
            };
            let mut rings: Vec<_> = (self.rings())
                .map(|ring| {
                    let mut moved: Vec<_> =
                        self.moved_by(ring).map(|(other, ratio)| (mark(other), ratio)).collect();
                    moved[1..].sort_unstable();
                    moved
                })
                .collect();
            rings.sort_unstable();
            format!("{rings:?}")
        };
        image(1).min(image(-1))
    }
}

impl DepthCheck for RotationLock {
    const LAZY_WAY: &str = "turn each ring home by the shorter way, from the outside in";

    fn play_lazily(game: &mut TypedGame<Self>) {
        for ring in game.puzzle().rings() {
            while let mark @ 1.. = game.state().marks[usize::from(ring)] {
                let is_left = 2 * mark <= game.puzzle().notches;
                game.act(super::rules::turns_of(ring)[usize::from(is_left)]).unwrap();
            }
        }
    }
}
