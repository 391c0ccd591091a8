//! What the game IDs of Simon Tatham's puzzles have in common.

use crate::{ReadError, numbered_lines};

const NOT_ENOUGH: &str =
    "a game ID needs a colon and the puzzle after its size; a seed is not enough";

/// An ID such as `7x7w:…`, taken apart.
#[derive(Clone, Copy)]
pub struct GameId<'a> {
    /// A side too large to hold is `u8::MAX`.
    pub width: u8,
    pub height: u8,
    /// Whatever stands between the size and the colon.
    pub options: &'a str,
    pub body: &'a str,
    /// Whether the size is one number, as in `7:…`. A numbered title looks much the same.
    pub is_abridged: bool,
}

/// Gives `parse` each line that holds an ID. Other lines are titles, and are passed over.
pub fn read<T>(
    text: &str,
    max_side: u8,
    parse: impl Fn(GameId) -> Result<T, String>,
) -> Vec<Result<T, ReadError>> {
    let each = |(number, line)| {
        let is_size = || {
            with_size(str::trim(line))
                .is_some_and(|id| !id.is_abridged && !id.options.contains(' '))
        };
        let puzzle = match find(line).or_else(|| is_size().then(|| Err(NOT_ENOUGH.into())))? {
            Ok(id) => match check_sides(id.width, id.height, max_side).and_then(|()| parse(id)) {
                Err(_) if id.is_abridged && line.contains(": ") => return None,
                puzzle => puzzle,
            },
            Err(cause) => Err(cause),
        };
        Some(puzzle.map_err(|cause| ReadError::new(number, cause)))
    };
    numbered_lines(text).filter_map(each).collect()
}

/// The ID on a line, whether it stands alone, after a name or in a link. A seed is an error.
pub fn find(line: &str) -> Option<Result<GameId<'_>, String>> {
    let is_padding = |symbol: char| symbol.is_whitespace() || "\",;".contains(symbol);
    let line = line.trim_matches(is_padding);
    let line = line.split_once(" #").map_or(line, |(before, _)| before);
    if line.starts_with('#') || line.starts_with("//") {
        return None;
    }
    let ids = line.match_indices([':', '#']).filter_map(|(at, mark)| {
        let before =
            line[..at].trim_end_matches(|it: char| it.is_alphanumeric() || ".×".contains(it));
        let (id, rest) = (with_size(&line[before.len()..at])?, &line[at + 1..]);
        let is_in_title = id.is_abridged || rest.is_empty() || rest.starts_with(' ');
        let body = rest.split_once('#').map_or(rest, |(body, _)| body).trim();
        let is_commented_row = mark == "#" && id.is_abridged && at > 3;
        (!is_commented_row && (before.is_empty() || !is_in_title))
            .then_some((mark, GameId { body, ..id }))
    });
    // In `1:7x7:…` the first number counts the puzzles.
    match ids.take(2).min_by_key(|(_, id)| id.is_abridged)? {
        (":", id) => Some(Ok(id)),
        _ => Some(Err(NOT_ENOUGH.into())),
    }
}

/// An ID with no body, from the likes of `7x7w` or `7`.
fn with_size(parameters: &str) -> Option<GameId<'_>> {
    let (width, rest) = leading_number(parameters)?;
    let stated = rest.strip_prefix(['x', 'X', '×']).and_then(leading_number);
    let (height, options) = stated.unwrap_or((width, rest));
    let id = GameId { width, height, options, body: "", is_abridged: stated.is_none() };
    (!options.starts_with('.')).then_some(id)
}

fn leading_number(text: &str) -> Option<(u8, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(u8::MAX), rest))
}

fn check_sides(width: u8, height: u8, max_side: u8) -> Result<(), String> {
    let are_in_range = [width, height].iter().all(|side| (1..=max_side).contains(side));
    are_in_range.then_some(()).ok_or_else(|| format!("each side must be from 1 to {max_side}"))
}

/// Refuses a grid whose sides are out of range, or that its `cells` do not fill.
pub fn check_size(width: u8, height: u8, max_side: u8, cells: usize) -> Result<(), String> {
    check_sides(width, height, max_side)?;
    let is_filled = cells == usize::from(width) * usize::from(height);
    is_filled
        .then_some(())
        .ok_or_else(|| format!("{cells} squares do not make a {width}×{height} grid"))
}
