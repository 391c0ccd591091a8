//! How every contestant is run: items come in a line each; out go the CPU seconds that they took,
//! and then an answer a line. Reading the items and wording the answers are not timed.

use std::io::{self, Write};

use anyhow::Result;
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

/// The word list that crosswords are filled from: Debian's `wamerican`, without names.
pub fn words() -> Result<Vec<String>> {
    let list = std::fs::read_to_string("/usr/share/dict/american-english")?;
    let is_plain = |word: &&str| word.bytes().all(|letter| letter.is_ascii_lowercase());
    Ok(list.lines().filter(is_plain).map(String::from).collect())
}

pub fn cpu_seconds(of: UsageWho) -> Result<f64> {
    let usage = getrusage(of)?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
}

pub fn compete<Item, Answer>(
    read: impl Fn(&str) -> Result<Item>,
    work: impl FnMut(Item) -> Answer,
    write: impl Fn(Answer) -> String,
) -> Result<()> {
    let items = io::stdin().lines().map(|line| read(&line?)).collect::<Result<Vec<Item>>>()?;
    let started = cpu_seconds(UsageWho::RUSAGE_SELF)?;
    let answers: Vec<Answer> = items.into_iter().map(work).collect();
    let mut out = io::BufWriter::new(io::stdout());
    writeln!(out, "{}", cpu_seconds(UsageWho::RUSAGE_SELF)? - started)?;
    answers.into_iter().try_for_each(|answer| writeln!(out, "{}", write(answer)))?;
    Ok(out.flush()?)
}
