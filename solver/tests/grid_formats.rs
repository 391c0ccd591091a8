//! The nonogram, Net and Light Up readers, and the counts of what they read.

use puzzlewright_solver::deduce::{Rule, Web};
use puzzlewright_solver::nonogram::{self, Nonogram};
use puzzlewright_solver::{Fuel, ReadError, light, pipes};

fn count(web: &Web<impl Rule>) -> Option<u8> {
    let fuel = &mut Fuel::new(1_000_000);
    web.verdict(&web.argue(4, fuel), fuel).count()
}

fn one_nonogram(text: &str) -> Result<Nonogram, ReadError> {
    ReadError::only(nonogram::read(text))
}

#[test]
fn a_non_file_reads_the_same_however_it_is_written() {
    let clean = one_nonogram("3x3:1.1//1/1.1//1").unwrap();
    for text in [
        "width 3\nheight 3\nrows\n1,1\n0\n1\ncolumns\n1,1\n0\n1",
        "\u{feff}title \"Dots\"\r\ncolumns\r\n1 1\r\n\r\n1\r\n\r\nrows\r\n1, 1 \r\n\r\n1\r\n\r\nHeight 3\r\nmood sunny\r\nwidth 3\r\n",
        "# 2027-03-28\nrows\n1,1\n\n1\n\ncolumns\n1,1\n\n1\n",
        "width 3\nheight 3\ngoal \"101000100\"\n",
    ] {
        assert_eq!(one_nonogram(text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn a_bad_nonogram_is_named_and_loses_no_other() {
    let good = "width 1\nheight 1\nrows\n1\ncolumns\n1\n";
    for (bad, line, cause) in [
        ("width 1\nheight 1\ncolor a #ff0000\n", 3, "colour"),
        ("width 1\nheight 1\nrows\n1a\ncolumns\n1\n", 4, "colour"),
        ("width 1\nheight 1\nrows\n2\ncolumns\n1\n", 4, "do not fit"),
        ("width 1\nheight 2\nrows\n1\ncolumns\n1\n", 3, "2 rows"),
        ("width 100000\nheight 1\n", 1, "1 to 100"),
    ] {
        let found = nonogram::read(&format!("{bad}====\n{good}"));
        let error = found[0].as_ref().unwrap_err();
        assert!(error.line == line && error.cause.contains(cause) && found[1].is_ok(), "{error}");
    }
}

#[test]
fn a_picture_gets_the_givens_that_make_it_unique() {
    assert_eq!(count(&one_nonogram("2x2:1/1/1/1").unwrap().web()), Some(2));
    let puzzle = one_nonogram("width 2\nheight 2\ngoal 1001").unwrap();
    assert_eq!(count(&puzzle.web()), Some(1));
    assert_eq!(one_nonogram(&puzzle.to_string()), Ok(puzzle));
}

#[test]
fn a_line_keeps_exactly_the_values_that_some_placement_has() {
    const LENGTH: usize = 6;
    let lines: Vec<[u8; LENGTH]> =
        (0..1 << LENGTH).map(|bits| std::array::from_fn(|at| bits >> at & 1)).collect();
    for line in &lines {
        let web = Nonogram::of_picture(LENGTH as u8, 1, line).unwrap().web();
        let alike: Vec<_> =
            lines.iter().filter(|it| nonogram::runs_of(**it) == nonogram::runs_of(*line)).collect();
        for marks in 0..3_u32.pow(LENGTH as u32) {
            let mut held: [u32; LENGTH] =
                std::array::from_fn(|at| marks / 3_u32.pow(at as u32) % 3 + 1);
            let fitting =
                alike.iter().filter(|it| (0..LENGTH).all(|at| held[at] >> it[at] & 1 == 1));
            let expected = fitting
                .fold([0; LENGTH], |all, it| std::array::from_fn(|at| all[at] | 1 << it[at]));
            let narrowed = web.rule(LENGTH).narrow(&mut held).map_or([0; LENGTH], |()| held);
            assert_eq!(narrowed, expected, "{line:?} {marks}");
        }
    }
}

#[test]
fn a_long_line_keeps_the_overlaps_of_its_runs() {
    for length in 8..=usize::from(nonogram::MAX_SIDE) {
        // Two runs that can slide by two cells.
        let (first, gap) = (length / 3, |cell| cell == length / 3 || cell >= length - 2);
        let line: Vec<u8> = (0..length).map(|cell| u8::from(!gap(cell))).collect();
        let (web, mut held) =
            (Nonogram::of_picture(length as u8, 1, &line).unwrap().web(), vec![0b11; length]);
        web.rule(length).narrow(&mut held).unwrap();
        let is_sure = |cell| (2..first).contains(&cell) || (first + 3..length - 2).contains(&cell);
        assert!(
            (0..length).all(|cell| held[cell] == if is_sure(cell) { 0b10 } else { 0b11 }),
            "{length}"
        );
    }
}

#[test]
fn networks_are_counted_with_their_barriers() {
    for (id, solutions) in [("2x2:9c22", 1), ("2x2:9hc22", 0), ("2x2:9c36", 0), ("2x2:1414", 0)] {
        let network = ReadError::only(pipes::read(id)).unwrap();

        assert_eq!((count(&network.web()), network.to_string()), (Some(solutions), id.into()));
    }
}

#[test]
fn rooms_are_counted() {
    for (id, solutions) in [("2x2:d", 2), ("2x2:2c", 1), ("2x2:3c", 0), ("9x3:za", 2)] {
        let room = ReadError::only(light::read(id)).unwrap();
        assert_eq!((count(&room.web()), room.to_string()), (Some(solutions), id.into()));
    }
}

#[test]
fn a_bad_id_is_an_error_in_its_place() {
    let lines = |errors: Vec<Option<ReadError>>| {
        errors.into_iter().map(|it| it.map(|error| error.line)).collect::<Vec<_>>()
    };
    let rooms = light::read("My rooms\n2x2:c\n2x2:d\n999x2:d\n2x2:c5\n7x7#12");
    assert_eq!(
        lines(rooms.into_iter().map(Result::err).collect()),
        [Some(2), None, Some(4), Some(5), Some(6)]
    );
    let networks = pipes::read("2x2:v9c22\n2x2w:9c22\n\n2x2:9C22\n2x2:9c221");
    assert_eq!(
        lines(networks.into_iter().map(Result::err).collect()),
        [Some(1), Some(2), None, Some(5)]
    );
}
