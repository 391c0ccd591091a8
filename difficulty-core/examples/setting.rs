//! One fight at each level of the default setting.

use puzzlewright_difficulty::{Error, RawDamage, Setting};

fn main() -> Result<(), Error> {
    let mut setting = Setting::default();
    for level in ["relaxed", "normal", "hard"] {
        setting.choose(level)?;
        println!(
            "{level:>8}: the ogre has {:>3} health, hits for {:>2} and drops {} coins",
            setting.spawn(80),
            setting.hit(RawDamage(10)).points(),
            setting.loot(4, 0.5)?,
        );
    }
    Ok(())
}
