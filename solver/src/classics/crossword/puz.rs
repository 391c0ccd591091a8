//! Across Lite's binary `.puz` files.
//!
//! After the header come the solution and the player's progress, a byte a cell; then the title,
//! author, copyright, clues and notes, each ending in a zero; and then named sections.

use std::ops::Range;

use super::Grid;
use crate::ReadError;

/// It follows the checksum, which is a file's first two bytes.
const MAGIC: &[u8] = b"ACROSS&DOWN\0";
const HEADER_BYTES: usize = 0x34;
const MAJOR_VERSION: usize = 0x18;
/// The width, the height, the number of clues, the kind and the lock.
const LAYOUT: Range<usize> = 0x2C..HEADER_BYTES;
const DIAGRAMLESS: u16 = 0x0401;
const WITHOUT_SOLUTION: u16 = 2;
const CUT_SHORT: &str = "this .puz file is cut short";
/// Bytes `0x80` to `0x9F` of Windows-1252, which is otherwise the start of Unicode. A general
/// decoder would add its every table to a web page's download.
const WINDOWS_1252: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";

/// A crossword from a `.puz` file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puz {
    /// The grid, with every letter in.
    pub solution: Grid,
    /// A clue for each of its [`slots`](Grid::slots), in their order.
    pub clues: Vec<String>,
}

/// Every crossword in `bytes`, or nothing if they are no `.puz` file.
///
/// ```
/// use puzzlewright_solver::crossword::read_puz;
///
/// assert_eq!(read_puz(b"C..\n.##"), None);
/// let found = read_puz(b"\0\0ACROSS&DOWN\0").unwrap();
/// assert_eq!(found[0].as_ref().unwrap_err().cause, "this .puz file is cut short");
/// ```
pub fn read_puz(bytes: &[u8]) -> Option<Vec<Result<Puz, ReadError>>> {
    // Some publishers put text before the header.
    let windows = bytes.get(2..)?.windows(MAGIC.len()).enumerate();
    let starts: Vec<usize> = windows.filter(|(_, it)| *it == MAGIC).map(|(at, _)| at).collect();
    let ends = starts.get(1..)?.iter().copied().chain([bytes.len()]);
    let files = starts.iter().zip(ends).map(|(&start, end)| &bytes[start..end]);
    Some(files.map(|file| parse(file).map_err(|cause| ReadError::new(1, cause))).collect())
}

fn parse(file: &[u8]) -> Result<Puz, String> {
    let (header, body) = file.split_at_checked(HEADER_BYTES).ok_or(CUT_SHORT)?;
    let number = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
    let (width, height) = (header[LAYOUT.start], header[LAYOUT.start + 1]);
    let [clue_count, kind, lock] = [2, 4, 6].map(|offset| number(LAYOUT.start + offset));
    let area = usize::from(width) * usize::from(height);
    let (grids, mut rest) = body.split_at_checked(2 * area).ok_or(CUT_SHORT)?;

    let mut string = || {
        let (string, after) = rest.split_at(rest.iter().position(|&byte| byte == 0)? + 1);
        rest = after;
        Some(string)
    };
    let credits: Vec<&[u8]> = (0..3).map(|_| string()).collect::<Option<_>>().ok_or(CUT_SHORT)?;
    let clues = (0..clue_count).map(|_| string()?.strip_suffix(&[0]));
    let clues: Vec<&[u8]> = clues.collect::<Option<_>>().ok_or(CUT_SHORT)?;
    let notes = string().unwrap_or_default();

    // An empty credit is not summed. The notes are from version 1.3, and by some earlier writers.
    let credits = credits.into_iter().filter(|credit| credit.len() > 1);
    let summed = [&header[LAYOUT], grids].into_iter().chain(credits).chain(clues.iter().copied());
    let sum = summed.fold(0, checksum);
    // A writer that sums nothing leaves zero.
    if ![0, sum, checksum(sum, notes)].contains(&number(0)) {
        return Err("this .puz file is damaged: its checksum does not match".into());
    }
    match (kind, lock) {
        (DIAGRAMLESS, _) => return Err("a diagramless crossword cannot be read".into()),
        (_, WITHOUT_SOLUTION) => return Err("this .puz file holds no solution".into()),
        (_, 1..) => return Err("this .puz file's solution is locked; unlock it first".into()),
        _ if has_rebus(rest) => return Err(Grid::REBUS.into()),
        _ => {}
    }

    let cell = |&byte: &u8| match byte {
        b'.' => Ok(Grid::BLOCK),
        _ if byte.is_ascii_alphabetic() => Ok(byte.to_ascii_lowercase()),
        _ => Err(format!("the solution holds {:?}, which is no letter from A to Z", decode(byte))),
    };
    let solution = Grid { width, cells: grids[..area].iter().map(cell).collect::<Result<_, _>>()? };
    solution.check()?;
    let words = solution.slots().len();
    if words != clues.len() {
        return Err(format!("the grid has {words} words, but there are {clue_count} clues"));
    }
    let text = |clue: &[u8]| match header[MAJOR_VERSION] {
        b'2'..=b'9' => String::from_utf8_lossy(clue).into_owned(),
        _ => clue.iter().copied().map(decode).collect(),
    };
    Ok(Puz { solution, clues: clues.into_iter().map(text).collect() })
}

fn checksum(sum: u16, bytes: &[u8]) -> u16 {
    bytes.iter().fold(sum, |sum, &byte| sum.rotate_right(1).wrapping_add(byte.into()))
}

fn decode(byte: u8) -> char {
    let special = byte.checked_sub(0x80).and_then(|at| WINDOWS_1252.chars().nth(at.into()));
    special.unwrap_or(byte.into())
}

/// A section is a name, a length, a checksum, the data and a zero. `GRBS` marks each rebus cell.
fn has_rebus(mut sections: &[u8]) -> bool {
    while let Some((&[name @ .., low, high, _, _], rest)) = sections.split_first_chunk::<8>() {
        let length = usize::from(u16::from_le_bytes([low, high]));
        if name == *b"GRBS" && rest.iter().take(length).any(|&mark| mark != 0) {
            return true;
        }
        sections = rest.get(length + 1..).unwrap_or_default();
    }
    false
}
