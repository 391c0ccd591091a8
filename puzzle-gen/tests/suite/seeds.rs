//! Pins what each seed makes, so that a generator cannot change without a new `revision`.

use std::collections::BTreeMap;

use puzzlewright_gen::catalogue::{self, Entry};
use puzzlewright_gen::kit::code::crc_32;
use puzzlewright_gen::{Seed, Tier};

const PINS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/seeds.txt");
const HEADER: &str =
    "# template, revision, format, CRC-32 of what seeds 0 and 1 make at every tier\n";
const HOW_TO_PIN: &str = "PIN=1 cargo test -p puzzlewright-gen seeds";

fn checksum(entry: &Entry) -> String {
    let requests = Tier::all().flat_map(|tier| [(tier, Seed(0)), (tier, Seed(1))]);
    let bytes = requests.flat_map(|(tier, seed)| entry.generate(tier, seed).unwrap().bytes());
    format!("{:08x}", crc_32(&Vec::from_iter(bytes)))
}

#[test]
fn seeds_make_the_same_puzzles_until_the_revision_rises() {
    let recorded = std::fs::read_to_string(PINS).unwrap();
    // By template, revision and format. A new format writes the same puzzles in other bytes.
    let pinned: BTreeMap<&str, &str> =
        recorded.lines().skip(1).filter_map(|line| line.rsplit_once(' ')).collect();

    let (mut current, mut changed, mut unpinned) = (HEADER.to_owned(), Vec::new(), Vec::new());
    for entry in catalogue::all() {
        let (facts, sum) = (entry.facts(), checksum(entry));
        let key = format!("{} {} {}", facts.id, facts.revision, entry.format());
        match pinned.get(key.as_str()) {
            Some(known) if *known == sum => {}
            Some(_) => changed.push(facts.id),
            None => unpinned.push(facts.id),
        }
        current += &format!("{key} {sum}\n");
    }
    assert!(
        changed.is_empty(),
        "seeds now make other puzzles in {changed:?}. If that is meant, raise each one's \
         `revision`, and then run `{HOW_TO_PIN}`"
    );
    if std::env::var_os("PIN").is_some() {
        std::fs::write(PINS, current).unwrap();
    } else {
        assert!(unpinned.is_empty(), "{unpinned:?} must be pinned: run `{HOW_TO_PIN}`");
    }
}
