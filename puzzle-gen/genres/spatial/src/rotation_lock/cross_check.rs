//! Tries every net turn of every ring.

use puzzlewright_kit::conformance::CrossCheck;

use super::{Link, RotationLock};

impl CrossCheck for RotationLock {
    fn recount(&self) -> Option<u8> {
        let (notches, rings) = (i32::from(self.notches), self.marks.len());
        let combinations = Some(notches.pow(rings as u32)).filter(|&count| count < 300_000)?;
        let opens = |combination: &i32| {
            let turn = |ring: u8| combination / notches.pow(ring.into()) % notches;
            (0..).zip(&self.marks).all(|(ring, &mark)| {
                let dragging = self.links.iter().filter(|link| link.follower == ring);
                let dragged: i32 =
                    dragging.map(|link| i32::from(link.notches) * turn(link.driver)).sum();
                (i32::from(mark) + turn(ring) + dragged) % notches == 0
            })
        };
        Some((0..combinations).filter(opens).take(2).count() as u8)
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
