//! What each template has stored, in every version.

use puzzlewright_gen::catalogue;
use puzzlewright_kit::conformance;

#[test]
fn stored_forms_change_only_with_a_new_version() {
    let samples = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored.txt");
    conformance::check_stored(catalogue::built_in(), samples);
}
