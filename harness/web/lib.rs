//! The puzzle element's files, for a server that embeds them. The npm package has the same ones.

macro_rules! embedded {
    ($($name:literal),+ $(,)?) => { &[$(($name, include_str!(concat!("src/", $name)))),+] };
}

/// Each file's path and text. A page imports `element/puzzle.js`.
pub const FILES: &[(&str, &str)] = embedded![
    "element/arrangement.js",
    "element/base.css",
    "element/board.css",
    "element/board.js",
    "element/card.css",
    "element/card.js",
    "element/choices.js",
    "element/controls.js",
    "element/dock.js",
    "element/dom.js",
    "element/geometry.js",
    "element/gestures/adjust.js",
    "element/gestures/cycle.js",
    "element/gestures/letters.js",
    "element/gestures/move.js",
    "element/gestures/pad.js",
    "element/gestures/paint.js",
    "element/gestures/place.js",
    "element/gestures/select.js",
    "element/gestures/write.js",
    "element/headings.js",
    "element/keeper.js",
    "element/motion.js",
    "element/picture.js",
    "element/puzzle.js",
    "element/question.js",
    "element/shelf.js",
    "element/sound.js",
    "element/stage.js",
    "element/targets.js",
    "element/toolbar.js",
    "element/words.js",
];
