//! Saves twice, wipes the file as a dying disk might, and loads what is left.

use std::error::Error;

use puzzlewright_persistence::{FileStorage, Save, Store};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("game.pwsave").display().to_string();
    let mut store = Store::new(FileStorage);
    for gold in [10, 25] {
        store.save(&path, &Save { gold, ..Save::default() })?;
    }
    std::fs::write(&path, [0; 64])?;

    let loaded = store.load::<Save>(&path)?;
    println!("loaded {} gold", loaded.value.gold);
    if let Some(cause) = loaded.fell_back {
        println!("from the save before, because the latest is {cause}");
    }
    Ok(())
}
