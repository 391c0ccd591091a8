//! What the game IDs of Simon Tatham's puzzles have in common.

use crate::{ReadError, content_lines};

/// An ID such as `7x7w:…`, taken apart.
pub struct GameId<'a> {
    pub width: u8,
    pub height: u8,
    /// Whatever stands between the size and the colon.
    pub options: &'a str,
    pub body: &'a str,
}

/// Gives `parse` each line that begins with a size. Other lines are titles, and are passed over.
pub fn read<T>(
    text: &str,
    max_side: u8,
    parse: impl Fn(GameId) -> Result<T, String>,
) -> Vec<Result<T, ReadError>> {
    let each = |(number, line)| {
        Some(split(line, max_side)?.and_then(&parse).map_err(|cause| ReadError::new(number, cause)))
    };
    content_lines(text).filter_map(each).collect()
}

fn split(line: &str, max_side: u8) -> Option<Result<GameId<'_>, String>> {
    let line = line.trim_matches(|symbol: char| symbol.is_whitespace() || "\",;".contains(symbol));
    let (width, rest) = leading_digits(line)?;
    let (height, rest) = leading_digits(rest.strip_prefix(['x', 'X', '×'])?)?;
    let Some((options, body)) = rest.split_once(':') else {
        // A size with words after it is a title.
        return (!rest.contains(' ')).then(|| {
            Err("a game ID needs a colon and the puzzle after its size; a seed is not enough"
                .into())
        });
    };
    let side = |digits: &str| digits.parse().ok().filter(|side| (1..=max_side).contains(side));
    Some(match (side(width), side(height)) {
        (Some(width), Some(height)) => Ok(GameId { width, height, options, body: body.trim() }),
        _ => Err(format!("each side must be from 1 to {max_side}")),
    })
}

fn leading_digits(text: &str) -> Option<(&str, &str)> {
    let end = text.find(|symbol: char| !symbol.is_ascii_digit()).unwrap_or(text.len());
    (end > 0).then(|| text.split_at(end))
}

/// Refuses a grid whose sides are out of range, or that its `cells` do not fill.
pub fn check_size(width: u8, height: u8, max_side: u8, cells: usize) -> Result<(), String> {
    if ![width, height].iter().all(|side| (1..=max_side).contains(side)) {
        Err(format!("each side must be from 1 to {max_side}"))
    } else if cells != usize::from(width) * usize::from(height) {
        Err(format!("{cells} squares do not make a {width}×{height} grid"))
    } else {
        Ok(())
    }
}
