//! The page, built into the binary. A request can only choose from this list.

use super::api::Content;

macro_rules! embedded {
    ($($name:literal),+ $(,)?) => { [$(($name, include_str!(concat!("../page/", $name)))),+] };
}

const FILES: &[(&str, &str)] = &embedded![
    "index.html",
    "icon.svg",
    "studio.css",
    "studio.js",
    "server.js",
    "frame.js",
    "define.js",
    "gallery.js",
    "table.js",
    "dungeon.js",
    "map.js",
    "options.js",
    "tune.js",
    "chart.js",
    "report.js",
];

pub fn find(path: &str) -> Option<Content> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let (name, text) =
        FILES.iter().chain(puzzlewright_web::FILES).find(|(name, _)| *name == wanted)?;
    let media_type = match name.rsplit('.').next()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some(Content { media_type, text: (*text).into() })
}
