//! Version 2. Its fields are those of version 1, but its puzzles' progress and its sections are in
//! forms that a release which writes version 1 cannot read. The number tells such a release to leave
//! the file alone.

use serde::{Deserialize, Serialize};

use super::v1;
use crate::{Error, Version};

#[derive(Serialize, Deserialize)]
pub struct Save(pub v1::Save);

impl Version for Save {
    type Previous = v1::Save;

    fn upgrade(previous: v1::Save, changes: &mut Vec<String>) -> Result<Self, Error> {
        changes.push("everything is kept, but earlier releases can no longer open it".into());
        Ok(Self(previous))
    }
}
