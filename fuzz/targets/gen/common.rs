//! What the generator's targets share.

#![allow(dead_code, reason = "each target uses a part")]

use std::collections::BTreeMap;
use std::sync::Mutex;

use arbitrary::Arbitrary;
use puzzlewright_gen::catalogue::{self, Entry};
use puzzlewright_gen::scene::Scene;
use puzzlewright_gen::{Depth, Fuel, Game, Puzzle, Tier, render};

/// One puzzle of any template and tier.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Pick {
    template: u8,
    tier_and_seed: u8,
}

impl Pick {
    pub fn entry(self) -> &'static Entry {
        &catalogue::all()[usize::from(self.template) % catalogue::all().len()]
    }

    /// Each is made only once, since making one takes far longer than playing it.
    pub fn puzzle(self) -> Puzzle {
        static MADE: Mutex<BTreeMap<(&str, u8), Puzzle>> = Mutex::new(BTreeMap::new());
        let (entry, variant) = (self.entry(), self.tier_and_seed % 20);
        let tier = Tier::nearest(i32::from(variant % 10) + 1);
        let make = || entry.generate(tier, u64::from(variant).into()).unwrap();
        MADE.lock().unwrap().entry((entry.facts().id, variant)).or_insert_with(make).clone()
    }
}

/// A few bytes changed, added or taken away.
#[derive(Arbitrary, Debug)]
pub struct Damage(Vec<(u16, Option<u8>, bool)>);

impl Damage {
    pub fn done_to(&self, mut bytes: Vec<u8>) -> Vec<u8> {
        for &(at, new, keeps_old) in &self.0 {
            let at = usize::from(at) % (bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + usize::from(!keeps_old)), new);
        }
        bytes
    }
}

/// Whatever text a scene holds stays text in its picture.
pub fn draw(scene: &Scene) {
    let svg = render::svg(scene, &[]);
    assert!(
        !render::text(scene).is_empty() && svg.ends_with("</svg>\n") && !svg.contains("<script")
    );
}

/// Whatever puzzle is accepted can be shared and examined. Says whether its solver is quick.
pub fn examine(puzzle: &Puzzle) -> bool {
    assert_eq!(catalogue::open(&puzzle.code()).unwrap().bytes(), puzzle.bytes());
    puzzle.examine(Depth::Grade, &mut Fuel::new(50_000)).solution.is_some()
}

/// Whatever game is accepted can be drawn, and what it offers or advises is legal.
pub fn try_out(mut game: Game, takes_a_hint: bool) {
    let scene = game.scene();
    draw(&scene);
    for action in scene.offered().take(4).chain(scene.offered().last()) {
        let mut after = game.clone();
        after.act(action).unwrap();
        after.scene();
    }
    for action in takes_a_hint.then(|| game.advise()).flatten().into_iter().flat_map(|it| it.step) {
        game.act(&action).unwrap();
    }
}
