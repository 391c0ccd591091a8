//! Whenever a save is cut off, a load gives the old save or the new one.

use std::io::{self, BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use puzzlewright_persistence::{
    Error, FileStorage, Format, Lock, MemoryStorage, Save, Storage, Store,
};

/// Storage that fails for good once its budget is spent. Each call costs one before it acts and one
/// after, and each byte written costs one, so some budget ends at every point of a save.
struct Failing {
    files: MemoryStorage,
    budget: usize,
}

impl Failing {
    fn spend(&mut self) -> io::Result<()> {
        self.budget = self.budget.checked_sub(1).ok_or(io::ErrorKind::StorageFull)?;
        Ok(())
    }

    fn call<T>(&mut self, act: impl FnOnce(&mut Self) -> io::Result<T>) -> io::Result<T> {
        self.spend()?;
        act(self).and_then(|result| self.spend().map(|()| result))
    }
}

impl Storage for Failing {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.call(|it| it.files.read(name))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.call(|it| {
            let written = bytes.len().min(it.budget);
            it.budget -= written;
            it.files.write(name, &bytes[..written])
        })
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.call(|it| it.files.rename(from, to))
    }

    fn lock(&mut self, name: &str) -> io::Result<Lock> {
        self.call(|it| it.files.lock(name))
    }
}

fn save_of(gold: u64, padding: usize) -> Save {
    Save { gold, preset: gold.to_string().repeat(padding), ..Save::default() }
}

fn load(storage: impl Storage, name: &str) -> Option<(Save, bool)> {
    match Store::new(storage).load::<Save>(name) {
        Ok(loaded) => Some((loaded.value, loaded.fell_back.is_some())),
        Err(Error::Missing) => None,
        Err(cause) => panic!("the save is {cause}"),
    }
}

#[test]
fn a_failure_at_any_call_or_byte_leaves_the_old_save_or_the_new_and_loses_no_file() {
    let [older, old] = [1, 2].map(|gold| save_of(gold, 100).to_bytes().unwrap());
    let new = save_of(3, 100);
    let starts: [&[(&str, &[u8])]; 5] = [
        &[],
        &[("slot", &old)],
        &[("slot", &old), ("slot.bak", &older), ("slot.tmp", b"left by a crash")],
        &[("slot", br#"{"banked_gold": 2}"#)],
        &[("slot", b"damaged"), ("slot.bak", &old), ("slot.damaged", b"from before")],
    ];
    for start in starts {
        let files =
            MemoryStorage(start.iter().map(|&(name, it)| (name.into(), it.into())).collect());
        let before = load(files.clone(), "slot");
        let failures = (0..).take_while(|&budget| {
            let mut store = Store::new(Failing { files: files.clone(), budget });
            let (is_saved, left) =
                (store.save("slot", &new).is_ok(), store.storage().files.clone());
            let after = load(left.clone(), "slot");
            assert!(
                after == Some((new.clone(), false)) || after == before && !is_saved,
                "{budget}"
            );
            let is_kept = |bytes| left.0.iter().any(|(name, it)| it == bytes && name != "slot.tmp");
            assert!(files.0.get("slot").is_none_or(is_kept), "{budget}");

            let mut retried = Store::new(left);
            retried.save("slot", &new).unwrap();
            assert_eq!(retried.load::<Save>("slot").unwrap().value, new);
            !is_saved
        });
        let failures = failures.count();
        println!("{} files at the start: {failures} points of failure", start.len());
        assert!(failures > old.len());
    }
}

const KILLS: u64 = 200;
const KILLED_TEST: &str = "a_process_killed_while_it_saves_leaves_the_old_save_or_the_new";
/// Set in the process that is to be killed: where it saves.
const VICTIM: &str = "PUZZLEWRIGHT_TEST_VICTIM";
const PADDING: usize = 20_000;

/// Saves over and over, and prints the gold of each save that is done.
fn keep_saving(path: &str) {
    let first = load(FileStorage, path).map_or(0, |(save, _)| save.gold + 1);
    for gold in first..first + 10_000 {
        Store::new(FileStorage).save(path, &save_of(gold, PADDING)).unwrap();
        eprintln!("{gold}");
    }
}

#[test]
fn a_process_killed_while_it_saves_leaves_the_old_save_or_the_new() {
    if let Ok(path) = std::env::var(VICTIM) {
        return keep_saving(&path);
    }
    let folder = tempfile::tempdir().unwrap();
    let (path, mut mid_write) = (folder.path().join("slot").display().to_string(), 0);
    for kill in 0..KILLS {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args([KILLED_TEST, "--exact", "--nocapture"]).env(VICTIM, &path);
        let mut victim = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let said = BufReader::new(victim.stderr.take().unwrap()).lines();
        let mut done = said.map(|line| line.unwrap().parse::<u64>().unwrap());
        let first = done.next().unwrap();
        std::thread::sleep(Duration::from_micros(kill * 20));
        victim.kill().and_then(|()| victim.wait()).unwrap();

        // The kill may also have torn the last number that was printed.
        let last = done.fold(first, u64::max);
        let (save, fell_back) = load(FileStorage, &path).unwrap();
        assert!(!fell_back && [last, last + 1].iter().any(|&gold| save == save_of(gold, PADDING)));
        mid_write += u64::from(folder.path().join("slot.tmp").exists());
    }
    println!("{mid_write} of {KILLS} kills left a temporary file");
}
