//! What each template has stored, in every version.

use puzzlewright_gen::catalogue;
use puzzlewright_gen::scene::PROPS;
use puzzlewright_kit::conformance;

#[test]
fn stored_forms_change_only_with_a_new_version() {
    let samples = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored.txt");
    conformance::check_stored(catalogue::built_in(), samples);
}

#[test]
fn props_keep_the_positions_that_puzzles_store() {
    let stored = "clock vase book candle mirror chest bell boot teapot drum globe crown anchor cage \
                  barrel chair shield harp plant scales quill bottle skull umbrella";
    assert!(PROPS.iter().map(|prop| prop.icon.name).take(24).eq(stored.split(' ')));
}
