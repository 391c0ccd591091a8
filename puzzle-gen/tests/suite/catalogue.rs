//! The catalogue as a whole, and as a value.

use puzzlewright_gen::catalogue::{self, Catalogue, Entry};
use puzzlewright_gen::dungeon::{Blueprint, Dungeon, Expedition};
use puzzlewright_gen::logic::sudoku::Sudoku;
use puzzlewright_gen::{phrasebook, render};

#[test]
fn a_key_has_one_pattern_and_each_template_has_a_title() {
    let phrases = phrasebook::all();
    assert_eq!(phrases.windows(2).find(|pair| pair[0].key() == pair[1].key()), None);
    for id in catalogue::all().iter().map(|entry| entry.facts().id) {
        assert!(phrases.iter().any(|phrase| phrase.key() == format!("{id}.title")), "{id}");
    }
}

#[test]
fn a_template_replaces_one_with_its_id() {
    let again = catalogue::built_in().with(Entry::of::<Sudoku>());
    assert_eq!(again.all().len(), catalogue::all().len());
}

#[test]
fn a_dungeon_is_planned_and_resumed_over_any_catalogue() {
    let ids = ["maze", "sudoku", "lock"];
    let few: Catalogue = ids.iter().map(|id| *catalogue::find(id).unwrap()).collect();
    let dungeon = Blueprint::over(&few, 1.into()).build(5).unwrap();
    let mut stages = dungeon.rooms().iter().flat_map(|room| &room.stages);
    assert!(stages.all(|stage| ids.contains(&stage.puzzle.facts().id)));

    let stored = dungeon.store(&Expedition::new(&dungeon));
    assert!(Dungeon::resume(&stored, &few).is_ok());
    assert!(Dungeon::resume(&stored, &Catalogue::default()).is_err());
}

#[test]
fn a_grid_is_told_with_its_entries_and_pencil_marks() {
    let mut game = catalogue::find("sudoku").unwrap().import("1...........2..3").unwrap().play();
    ["set r2c1 3", "note r2c2 2", "note r2c2 4"].into_iter().for_each(|it| drop(game.act(it)));
    let told = render::describe(&game.scene());
    let expected = "r1c1: 1\n\
            r1c2–r1c4: empty [set … 1–4 | note … 1–4]\n\
            r2c1: 3, entered [set … 1, 2, 4 | clear …]\n\
            r2c2: empty, marked 2 and 4 [set … 1–4 | note … 1–4 | clear …]\n\
            r2c3–r2c4: empty\n";
    assert!(told.contains(expected), "{told}");
}
