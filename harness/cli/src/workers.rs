//! Spreads independent jobs over threads, and prints their results in order.

use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::Result;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use crate::output::{Output, Progress};

/// Batches grow until they take this long, so that slow jobs print soon and quick ones waste nothing.
const BATCH_TIME: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
pub struct Workers {
    /// Threads to use; results are the same for any number [default: one a core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Workers {
    /// Prints what `job` gives for each index below `count`, and stops at its first error.
    pub fn print_each(
        &self,
        count: usize,
        out: &mut Output,
        job: impl Fn(usize) -> Result<Vec<u8>> + Sync,
    ) -> Result<()> {
        let is_parallel = count > 1 && self.threads != Some(1);
        let pool = is_parallel
            .then(|| ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into()).build())
            .transpose()?;
        let progress = Progress::new(count as u64);
        let (mut done, mut batch_size) =
            (0, pool.as_ref().map_or(1, |pool| 4 * pool.current_num_threads()));
        while done < count {
            let (batch, started) = (done..count.min(done + batch_size), Instant::now());
            done = batch.end;
            let results: Vec<_> = match &pool {
                Some(pool) => pool.install(|| batch.into_par_iter().map(&job).collect()),
                None => batch.map(&job).collect(),
            };
            progress.advance(results.len() as u64);
            batch_size *= if started.elapsed() < BATCH_TIME && batch_size < 2_048 { 2 } else { 1 };
            progress.print(out, |out| {
                results.into_iter().try_for_each(|bytes| Ok(out.write_all(&bytes?)?))
            })?;
        }
        Ok(())
    }
}
