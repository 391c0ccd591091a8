//! The Sokoban reader and solver, and the 4×4 pattern databases.

use proptest::prelude::*;
use puzzlewright_solver::search::{Plans, Problem};
use puzzlewright_solver::sliding::Board;
use puzzlewright_solver::sokoban::{self, Level};
use puzzlewright_solver::{Fuel, Verdict};

const CLEAN: &str = "######\n#@$ .#\n######";

fn count(text: &str) -> Option<u8> {
    text.parse::<Level>().unwrap().solve(Plans::Count, &mut Fuel::new(100_000)).count()
}

#[test]
fn levels_as_people_have_them_read_like_the_clean_form() {
    for text in [
        "6#|#@$-.#|6#",
        "2(3#)|#@$_.#|2(2(#)#)|",
        "\u{feff}######  \r\n#@$ .#\r\n######\r\n\r\n",
        "######\n\n#@$ .#\n\n######\n",
        "#12\n  ######\n  #pb .# ; the keeper\n  ######\nTitle: #1\nComment:\n#@#\nComment-End:",
    ] {
        assert_eq!(
            text.parse::<Level>().map(|level| level.to_string()),
            Ok(CLEAN.into()),
            "{text}"
        );
    }
}

#[test]
fn a_bad_level_names_its_line_and_loses_no_other() {
    for (bad, line, cause) in [
        ("#####\n#@$x#\n#####", 6, "no Sokoban symbol"),
        ("#####\n#@$.\n#####", 5, "gap"),
        ("5#|#@$$#|5#", 5, "goal"),
        ("5#|#-$.#|5#", 5, "keeper"),
        ("99(99(99#))@", 5, "at most 64"),
        ("2(#@", 5, "never closed"),
    ] {
        let found = sokoban::read(&format!("{CLEAN}\n\n{bad}\n\n{CLEAN}"));
        let [Ok(_), Err(error), Ok(_)] = &found[..] else { panic!("{bad}: {found:?}") };
        assert!(error.line == line && error.cause.contains(cause), "{bad}: {error}");
    }
}

#[test]
fn packs_of_one_line_levels_and_unclosed_comments_lose_nothing() {
    let found = sokoban::read("5#|#@$$#|5#\n\n5#|#@$.#|5#\nComment:\n5#|#.$@#|5#");
    assert!(matches!(found[..], [Err(_), Ok(_), Ok(_)]), "{found:?}");
    let found = sokoban::read("5#|#@$.#|5#\n5#|#.$@#|5#");
    assert!(matches!(found[..], [Ok(_), Ok(_)]), "{found:?}");
}

#[test]
fn plans_are_multisets_of_pushes() {
    assert_eq!(count("7#|#.$@$.#|7#"), Some(1));
    assert_eq!(count("6#|#@3-#|#-$2-#|#2-.-#|#4-#|6#"), Some(2));
    assert_eq!(count("5#|#$-.#|#-@-#|5#"), Some(0));
    assert_eq!(count("7#|#@$.#*#|7#"), Some(1));
}

#[test]
fn a_level_too_hard_for_its_fuel_is_unknown() {
    let level: Level = "7#|#.$@$.#|7#".parse().unwrap();
    assert_eq!(level.solve(Plans::First, &mut Fuel::new(1)), Verdict::Unknown);
}

#[test]
fn pattern_databases_agree_with_plain_distances() {
    let board: Board = "4x4:2,1,3,4,5,6,7,8,9,10,11,12,14,13,15,0".parse().unwrap();
    assert_eq!(board.solve(Plans::First, &mut Fuel::new(200_000)), Verdict::Unknown);
    let solve = |fuel| board.solve(Plans::First, &mut Fuel::new(fuel)).any().unwrap();
    let (plain, tabled, rules) = (solve(49_000_000), solve(50_000_000), board.rules());
    assert_eq!(plain.len(), tabled.len());
    let end = tabled.iter().try_fold(board.start(), |at, &step| rules.after(&at, step));
    assert_eq!(end, Some(board.solved().start()));
}

proptest! {
    #[test]
    fn any_level_that_reads_is_solved_soundly(rows in "(#[ #$.*]{4}#\n){2}", noise in "[#@$.*0-9()| \n-]{0,40}") {
        for level in sokoban::read(&format!("######\n#@   #\n{rows}######\n\n{noise}")).into_iter().flatten() {
            if let Some(plan) = level.solve(Plans::Count, &mut Fuel::new(10_000)).any() {
                let pushes = level.lurd(&plan).unwrap().matches(char::is_uppercase).count();
                prop_assert_eq!(pushes, plan.len());
            }
        }
    }
}
