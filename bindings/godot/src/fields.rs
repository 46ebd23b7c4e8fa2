//! Reading a Dictionary that stands for one of the header's structs.

use crate::failure::{Failure, Result};
use godot::prelude::*;

/// The entries that have not been read yet, and the name of the argument.
pub struct Fields(VarDictionary, &'static str);

impl Fields {
    /// Refuses an entry that `read` does not take, since that is most likely a misspelling.
    pub fn read<T>(
        argument: &'static str,
        entries: &VarDictionary,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let mut fields = Self(entries.duplicate_shallow(), argument);
        let value = read(&mut fields)?;
        match fields.0.keys_shared().next() {
            Some(name) => Err(Failure::invalid(format!("{argument}: it has no \"{name}\""))),
            None => Ok(value),
        }
    }

    /// An entry that is left out is zero.
    pub fn take<T: FromGodot + Default>(&mut self, name: &str) -> Result<T> {
        self.take_or(name, T::default())
    }

    pub fn take_or<T: FromGodot>(&mut self, name: &str, default: T) -> Result<T> {
        let Some(value) = self.0.remove(name) else { return Ok(default) };
        value
            .try_to_relaxed()
            .map_err(|_| Failure::invalid(format!("{}: \"{name}\" cannot be {value}", self.1)))
    }
}
