use puzzlewright_kit::catalogue::Catalogue;
use puzzlewright_kit::conformance::{self, CrossCheck, Recount};
use puzzlewright_kit::template::{Adviser, Rules, Template};
use puzzlewright_kit::{AdviceKind, Fuel, Status, Tier};

use crate::clues::Clues;
use crate::definition::Definition;
use crate::loading::Loaded;
use crate::{DEFINITIONS, Grid, built_in, define};

fn conforms(id: &str) {
    let catalogue: Catalogue = built_in().iter().copied().collect();
    conformance::check_entry::<Grid>(*catalogue.find(id).unwrap());
}

#[test]
fn queens_conforms() {
    conforms("queens");
}

#[test]
fn binary_conforms() {
    conforms("binary");
}

#[test]
fn killer_conforms() {
    conforms("killer");
}

#[test]
fn jigsaw_conforms() {
    conforms("jigsaw");
}

#[test]
fn calcudoku_conforms() {
    conforms("calcudoku");
}

#[test]
fn futoshiki_conforms() {
    conforms("futoshiki");
}

#[test]
fn each_that_ships_is_short_and_passes_as_a_games_own() {
    for toml in DEFINITIONS {
        assert!(toml.lines().count() <= 50);
        define(toml).unwrap();
    }
}

/// Between them these use every kind of rule, of group and of clue that the six do not.
#[test]
fn other_types_are_proven_and_can_be_finished_by_their_hints() {
    let all = include_str!("../tests/others.toml").replace('\r', "");
    for toml in all.split("\n# ---\n") {
        let entry = define(toml).unwrap_or_else(|error| panic!("{error} in\n{toml}"));
        for tier in Tier::all() {
            let puzzle = entry.generate(tier, 0.into()).unwrap();
            assert_eq!(puzzle.typed::<Grid>().unwrap().recount(), Recount::of(1), "{puzzle:?}");
            let (mut game, mut steps) = (puzzle.play(), 0);
            assert_eq!(game.scene().misplaced(), None, "{puzzle:?}");
            while let Some(advice) = game.advise() {
                assert!(!advice.reason.step.to_string().contains('{'), "{}", advice.reason.step);
                advice
                    .step
                    .iter()
                    .for_each(|action| assert!(!game.act(action).unwrap().outcome.wrong));
                steps += 1;
            }
            assert_eq!(
                (game.status(), steps),
                (Status::Solved, puzzle.grade().unwrap().steps),
                "{puzzle:?}"
            );
        }
    }
}

const LATIN: &str = r#"id = "latin"
title = "Latin"
sizes = [3, 4, 4, 4, 5, 5, 5, 6, 6, 7]
givens = "many"
[[rules]]
kind = "different"
in = ["rows", "columns"]
says = "Each line has 1 to {size}."
"#;

#[test]
fn a_wrong_definition_is_refused_by_its_line_or_its_reason() {
    for (right, wrong, expected) in [
        ("title =", "title", "line 2: "),
        ("\"latin\"", "\"my_latin\"", "line 1: `id` must be a letter"),
        ("givens", "given", "line 4: there is no key \"given\" here; did you mean `givens`?"),
        ("in =", "kin = 1\nin =", "there is no key \"kin\" here; choose from"),
        ("\"rows\"", "\"row\"", "line 7: `in` cannot be \"row\"; did you mean `rows`?"),
        ("\"rows\"", "\"regions\"", "line 5: say what `regions` are"),
        ("\"rows\"", "\"boxes\"", "line 3: size 3 will not do"),
        ("6, 7]", "6]", "line 3: `sizes` must be one value, or ten"),
        ("6, 7]", "6, 100000]", "line 3: `sizes` must be a whole number from 3 to 16"),
        ("{size}", "{side}", "line 8: `says` must be without braces, but for {size}"),
        ("kind = \"different\"", "kind = \"count\"", "line 5: a count takes one of"),
        ("givens = \"many\"", "", "nothing can be shown as a clue"),
        ("givens =", "digits = 3\ngivens =", "tier 10 has no puzzles: no 7×7 grid"),
        ("[3, 4, 4, 4, 5, 5, 5, 6, 6, 7]", "3", "cannot be told from"),
    ] {
        let error =
            define(&LATIN.replace(right, wrong)).err().unwrap_or_else(|| panic!("{wrong} passed"));
        assert!(error.to_string().contains(expected), "{wrong}: {error}");
    }
}

#[test]
fn too_few_clues_are_not_blamed_on_a_ladder_that_is_not_there() {
    let dots =
        "[[rules]]\nkind = \"edges\"\nmarks = [\"consecutive\", \"double\"]\nsays = \"Dots.\"";
    let toml = LATIN.replace("givens = \"many\"", "") + dots;
    let error = define(&toml).err().unwrap().to_string();
    assert!(error.contains("add `givens"), "{error}");
}

#[test]
fn a_definition_is_read_as_people_save_it() {
    let code = |toml: &str| define(toml).unwrap().generate(Tier::MIDDLE, 1.into()).unwrap().code();
    let untidy = format!(
        "\u{feff}{}",
        LATIN.replace('\n', "  \r\n").replace("kind", "Kind").replace("rows", "ROWS")
    );
    assert_eq!(code(untidy.trim_end()), code(LATIN));
}

#[test]
fn a_code_opens_under_other_words_and_never_under_other_rules() {
    let code = define(LATIN).unwrap().generate(Tier::MIDDLE, 1.into()).unwrap().code();
    let open = |toml: &str| Catalogue::default().with(define(toml).unwrap()).open(&code);
    assert_eq!(open(&LATIN.replace("Each line", "Every line")).unwrap().code(), code);

    let other = LATIN.replace("\"columns\"", "\"columns\", \"diagonals\"").replace("[3,", "[4,");
    assert!(open(&other).unwrap_err().to_string().contains("other rules"));
    let missing = Catalogue::default().open(&code).unwrap_err().to_string();
    assert!(missing.contains("\"latin\"") && missing.contains("definition"), "{missing}");
}

#[test]
fn hints_mend_a_wrong_entry_and_marks_that_leave_out_the_answer() {
    let puzzle = define(LATIN).unwrap().generate(Tier::MAX, 1.into()).unwrap();
    let right = puzzle.play().advise_to_the_end().unwrap().rest.pop().unwrap();
    let (place, digit) = right.strip_prefix("set ").unwrap().split_once(' ').unwrap();
    let other = if digit == "1" { "2" } else { "1" };
    for (slip, mending) in
        [("set", format!("clear {place}")), ("note", format!("note {place} {digit}"))]
    {
        let mut game = puzzle.play();
        game.act(&format!("{slip} {place} {other}")).unwrap();
        let advice = game.advise().unwrap();
        assert_eq!((advice.kind, advice.step), (AdviceKind::Mistake, vec![mending]));
    }
}

#[test]
fn a_cages_hint_leaves_only_the_digits_that_it_lists() {
    let (catalogue, mut checked): (Catalogue, _) = (built_in().iter().copied().collect(), 0);
    for (id, seed) in
        ["killer", "calcudoku"].into_iter().flat_map(|id| (0..4).map(move |it| (id, it)))
    {
        let puzzle = catalogue.find(id).unwrap().generate(Tier::nearest(9), seed.into()).unwrap();
        let mut game = puzzle.play();
        while let Some(advice) = game.advise() {
            advice.step.iter().for_each(|action| drop(game.act(action).unwrap()));
            let words = advice.reason.step.to_string();
            let Some((listed, _)) = words.split_once(" can make that here") else { continue };
            let (listed, board) = (listed.rsplit("Only").next().unwrap(), game.board());
            for square in advice.step.iter().filter_map(|it| it.strip_prefix("note ")) {
                let [row, column] = [1, 3].map(|at| usize::from(square.as_bytes()[at] - b'1'));
                let marks = board["notes"][9 * row + column].as_array().unwrap();
                assert!(marks.iter().all(|mark| listed.contains(&mark.to_string())), "{words}");
                checked += 1;
            }
        }
    }
    assert!(checked > 100);
}

#[test]
fn a_stored_puzzle_with_no_constraint_left_still_gets_a_hint() {
    let signs = "kind = \"edges\"\nmarks = [\"<\"]\nsays = \"Signs.\"";
    let toml = [LATIN.split("kind").next().unwrap(), signs].concat();
    let definition = Box::leak(Box::new(Definition::read(&toml).unwrap()));
    let loaded = Box::leak(Box::new(Loaded::new(definition, Grid::FACTS.ladder.clone())));
    let fingerprint = definition.fingerprint();
    let clues = Clues { fingerprint, size: 3, amounts: vec![0], ..Clues::default() };
    let (grid, fuel) = (Grid { clues, loaded }, &mut Fuel::new(1_000_000));
    assert_eq!(grid.check(), Ok(()));
    let advice = grid.advise(&grid.start(), &mut grid.guide(fuel), fuel).ok().unwrap();
    assert_eq!(advice.reason.nudge.to_string(), "Look at row 1.");
}
