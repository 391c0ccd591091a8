//! The puzzle element's files, for a server that embeds them. The npm package has the same ones.

macro_rules! embedded {
    ($($name:literal),+ $(,)?) => { &[$(($name, include_str!(concat!("src/", $name)))),+] };
}

/// Each file's path and text. A page imports `element/puzzle.js`.
pub const FILES: &[(&str, &str)] = embedded![
    "element/puzzle.js",
    "element/board.js",
    "element/choices.js",
    "element/geometry.js",
    "element/gestures/cycle.js",
    "element/gestures/move.js",
    "element/gestures/paint.js",
    "element/gestures/place.js",
    "element/gestures/select.js",
    "element/gestures/write.js",
    "element/picture.js",
    "element/sound.js",
    "element/puzzle.css",
    "element/dom.js",
    "element/keeper.js",
    "element/question.js",
    "element/shelf.js",
    "element/words.js",
];
