//! One piece of work, done by us and by a peer.

use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

use puzzlewright_gen::{Tier, catalogue};

pub struct Race {
    pub name: String,
    pub peer_name: &'static str,
    pub ours: Box<dyn Fn() -> Timing>,
    pub peer: Box<dyn Fn() -> Timing>,
}

pub struct Timing {
    /// For one item.
    pub seconds: f64,
    /// A digest that both sides must agree on.
    pub answers: u64,
}

impl Race {
    pub fn new(
        name: &str,
        peer_name: &'static str,
        ours: impl Fn() -> Timing + 'static,
        peer: impl Fn() -> Timing + 'static,
    ) -> Self {
        Self { name: name.into(), peer_name, ours: Box::new(ours), peer: Box::new(peer) }
    }
}

/// Times `work` over `items`, after a tenth of them to warm up.
pub fn time<T>(items: &[T], work: impl Fn(&T) -> u64) -> Timing {
    let run = |items: &[T]| {
        items.iter().fold(0_u64, |digest, item| digest.wrapping_mul(31).wrapping_add(work(item)))
    };
    std::hint::black_box(run(&items[..items.len() / 10]));
    let started = Instant::now();
    let answers = run(items);
    Timing { seconds: started.elapsed().as_secs_f64() / items.len() as f64, answers }
}

/// Our whole generator: proposal, proof, grade and filters.
pub fn generate(template: &str, tier: Option<u8>, knobs: &[(&str, &str)], count: u64) -> Timing {
    let entry = catalogue::find(template).expect("a template");
    let params = entry.params(tier.map(|tier| Tier::nearest(tier.into())));
    let params = knobs
        .iter()
        .try_fold(params, |params, (key, value)| params.with(key, value))
        .expect("knobs");
    let timing = time(&(0..count).collect::<Vec<_>>(), |&seed| {
        u64::from(entry.job(params.clone(), seed.into()).run().is_err())
    });
    assert_eq!(timing.answers, 0, "some {template} was not made");
    timing
}

/// One of Simon Tatham's generators, from Debian's `sgt-puzzles`.
pub fn tatham(game: &str, params: &str, count: usize) -> Timing {
    let path = format!("{}:/usr/games", std::env::var("PATH").unwrap_or_default());
    let mut command = Command::new(format!("sgt-{game}"));
    command.env("PATH", path).args(["--generate", &count.to_string(), &format!("{params}#1")]);
    let started = Instant::now();
    let made = command
        .output()
        .expect("sgt-puzzles is installed")
        .stdout
        .iter()
        .filter(|&&byte| byte == b'\n')
        .count();
    Timing {
        seconds: started.elapsed().as_secs_f64() / count as f64,
        answers: made.abs_diff(count) as u64,
    }
}

/// A file of the public sets.
pub fn data(name: &str) -> String {
    let folder =
        std::env::var_os("PUZZLEWRIGHT_DATA").expect("PUZZLEWRIGHT_DATA names the public sets");
    std::fs::read_to_string(PathBuf::from(folder).join(name)).expect(name)
}
