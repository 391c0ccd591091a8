//! Names things A, B, C and so on.

/// The capital for a position counted from 0.
pub const fn letter(index: usize) -> char {
    (b'A' + (index % 26) as u8) as char
}

/// The position that a typed, lower-case letter names, if it is below `count`.
pub fn position(typed: &str, count: usize) -> Option<usize> {
    (0..count).find(|&index| typed.chars().eq([letter(index).to_ascii_lowercase()]))
}
