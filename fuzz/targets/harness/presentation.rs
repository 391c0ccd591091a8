//! A theme or a translation that is accepted can be played with, and its words stay text.

#![no_main]

use libfuzzer_sys::fuzz_target;
use puzzlewright::presentation::{Presentation, Subject, Translation};
use puzzlewright::puzzles::catalogue::built_in;
use puzzlewright::puzzles::dungeon::{Blueprint, Dungeon, Expedition};
use puzzlewright::puzzles::scene::Scene;
use puzzlewright::puzzles::theme::Theme;
use puzzlewright::puzzles::{catalogue, render};
use puzzlewright_difficulty::{Tier, TierBand};

fn draw(mut scene: Scene, presentation: &Presentation, subject: Subject) {
    let offered: Vec<String> = scene.offered().map(String::from).collect();
    presentation.show(&mut scene, subject);
    assert!(scene.offered().eq(&offered));
    assert!(!render::svg(&scene, &[]).contains("<script"));
    assert!(!(render::text(&scene) + &render::describe(&scene)).contains('\x1b'));
}

fuzz_target!(|text: &str| {
    let presentation = Presentation {
        theme: Theme::from_source_for(text, built_in()).ok().map(Into::into),
        translation: Translation::parse(text, "pl").ok().map(Into::into),
        colorblind: text.len().is_multiple_of(2),
    };
    let subject = Subject { template: "sokoban", character: Some("smith") };
    let mut game = catalogue::find("sokoban").unwrap().import("5#|#@$.#|5#").unwrap().play();
    draw(game.scene(), &presentation, subject);
    presentation.said(&game.advise().unwrap().reason.step, subject).to_string();

    if presentation.theme.is_some() {
        let band = TierBand::between(Tier::MIN, Tier::nearest(2));
        let theme = presentation.theme.clone();
        let dungeon = Blueprint { band, theme, ..Blueprint::new(0.into()) }.build(2).unwrap();
        draw(dungeon.chart(), &presentation, Subject::default());
        let (resumed, _) =
            Dungeon::resume(&dungeon.store(&Expedition::new(&dungeon)), built_in()).unwrap();
        assert_eq!(resumed.quest(), dungeon.quest());
    }
});
