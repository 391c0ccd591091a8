//! A folder of real files from every version, and the test that they all still load.

use std::fmt;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::{Error, Format, Opened, Version};

/// Everything that [`check_folder`] found wrong, one fault to a line.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.join("\n"))]
pub struct Faults(pub Vec<String>);

/// A failing test shows its error this way, so it is the readable form.
impl fmt::Debug for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

fn schema_path(folder: &Path, version: u32) -> PathBuf {
    folder.join(format!("v{version}.schema"))
}

/// Adds the current version to a folder of fixtures: its schema as `vN.schema`, and `sample` as
/// `vN.save`. Call it once, when the version is about to ship. It never replaces a file.
pub fn pin<T: Format>(folder: impl AsRef<Path>, sample: &T) -> Result<(), Error> {
    let path = schema_path(folder.as_ref(), T::VERSION);
    let files = [
        (path.with_extension("save"), sample.to_bytes()?),
        (path, crate::schema::<T::Frozen>()?.into_bytes()),
    ];
    fs::create_dir_all(folder)?;
    for (path, bytes) in files.iter().filter(|(path, _)| !path.exists()) {
        File::create_new(path)?.write_all(bytes)?;
    }
    Ok(())
}

/// The whole test of a format, over a folder that [`pin`] has filled. It holds that:
///
/// - each version's schema is still the one that was pinned;
/// - each version has a file;
/// - every file loads, and loses nothing more when it is saved and loaded again.
///
/// It changes nothing, and returns what each file held, in order of name.
///
/// ```
/// use puzzlewright_persistence::{Error, First, Format, check_folder, pin};
///
/// #[derive(Clone, serde::Serialize, serde::Deserialize)]
/// struct Gold(u64);
/// impl First for Gold {}
/// impl Format for Gold {
///     const MAGIC: [u8; 4] = *b"GOLD";
///     type Frozen = Self;
///     fn freeze(&self) -> Self { self.clone() }
///     fn thaw(frozen: Self) -> Result<Self, Error> { Ok(frozen) }
/// }
///
/// let folder = tempfile::tempdir()?;
/// assert!(check_folder::<Gold>(&folder).is_err());
/// pin(&folder, &Gold(7))?;
/// assert_eq!(check_folder::<Gold>(&folder)?[0].value.0, 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check_folder<T: Format>(folder: impl AsRef<Path>) -> Result<Vec<Opened<T>>, Faults> {
    let folder = folder.as_ref();
    let fatal =
        |cause: Error| Faults(vec![format!("{} cannot be checked: {cause}", folder.display())]);
    let (mut opened, mut faults) = (Vec::new(), Vec::new());
    for path in saves_in(folder).map_err(fatal)? {
        match round_trip::<T>(&path) {
            Ok(file) => opened.push(file),
            Err(cause) => faults.push(format!("{} is {cause}", path.display())),
        }
    }
    for (version, schema) in (1..).zip(T::Frozen::schemas().map_err(fatal)?) {
        let path = schema_path(folder, version);
        match fs::read_to_string(&path) {
            Ok(pinned) if pinned.lines().eq(schema.lines()) => {}
            Ok(_) => faults.push(format!(
                "version {version} no longer matches {}; put it back, and add a version instead. \
                 It is now {schema}",
                path.display()
            )),
            Err(_) => {
                faults.push(format!("{} is missing; `pin` would write {schema}", path.display()))
            }
        }
        if opened.iter().all(|file| file.version != version) {
            faults.push(format!("no file of version {version} loads"));
        }
    }
    if faults.is_empty() { Ok(opened) } else { Err(Faults(faults)) }
}

fn saves_in(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<Result<Vec<_>, Error>>()?;
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."));
    paths.retain(|path| !is_hidden(path) && path.extension().is_none_or(|it| it != "schema"));
    paths.sort();
    Ok(paths)
}

fn round_trip<T: Format>(path: &Path) -> Result<Opened<T>, Error> {
    let opened = T::from_bytes(&fs::read(path)?)?;
    let saved = opened.value.to_bytes()?;
    match T::from_bytes(&saved)?.value.to_bytes()? == saved {
        true => Ok(opened),
        false => Err(Error::Unstorable("it changes each time that it is saved".into())),
    }
}
