//! Solo game IDs, in which `a` to `z` stand for runs of blanks.

use crate::classics::game_id::GameId;
use crate::sudoku::Grid;

const VARIANTS: [(char, &str); 3] = [('k', "killer"), ('j', "jigsaw"), ('x', "diagonal (X)")];

pub fn parse(GameId { width, height, options, body, .. }: GameId) -> Result<Grid, String> {
    if let Some((_, variant)) = VARIANTS.iter().find(|(mark, _)| options.contains(*mark)) {
        return Err(format!("this is a {variant} Sudoku, and only plain ones can be read"));
    }
    // The two numbers are a box's sides.
    let shape = format!("{width}x{height}");
    if !["2x2", "2x3", "3x3"].contains(&&*shape) {
        let side = u16::from(width) * u16::from(height);
        return Err(format!(
            "Solo's `{shape}` is a {side}×{side} Sudoku, and only its 2x2, 2x3 and 3x3 can be read"
        ));
    }
    let mut digits = Vec::new();
    for symbol in body.chars().take(200).take_while(|symbol| !" \t,;\"'|".contains(*symbol)) {
        match symbol {
            'a'..='z' => digits.resize(digits.len() + usize::from(symbol as u8 - b'a') + 1, 0),
            '1'..='9' => digits.push(symbol as u8 - b'0'),
            '_' => {}
            _ => return Err(format!("{symbol:?} has no meaning in a Solo ID")),
        }
    }
    if digits.len() != usize::from(width * height).pow(2) {
        return Err(format!("{} cells do not make Solo's `{shape}`", digits.len()));
    }
    Grid::from_digits(&digits)
}
