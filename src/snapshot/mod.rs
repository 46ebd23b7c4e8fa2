//! A world as bytes. docs/snapshots.md gives the format.

mod bytes;
mod keys;
mod read;
mod write;

use crate::error::{Result, fail};
use crate::geom::View;
use crate::store::Store;
use bytes::{Reader, Sink};
use std::hash::Hasher;
use twox_hash::XxHash64;

const MAGIC: &[u8; 8] = b"TERRSNAP";
/// Raise it for any change of format, and keep reading every earlier one.
const VERSION: u32 = 1;
/// The magic, the version and the length.
const HEADER: usize = 20;
const TRAILER: usize = 8;

/// In the order of their numbers.
const VIEWS: [View; 3] = [View::Side, View::TopDown, View::Layered];

type Tag = &'static [u8; 4];
const WORLD: Tag = b"WRLD";
const SHAPES: Tag = b"SHAP";
const FREE: Tag = b"FREE";
const GRIDS: Tag = b"GRID";
const BODIES: Tag = b"BODY";
const MAPS: Tag = b"MAPS";

pub(crate) fn save(store: &Store, bytes: &mut Vec<u8>) {
    bytes.clear();
    bytes.put(MAGIC);
    bytes.u32(VERSION);
    bytes.u64(0);
    write::sections(store, bytes);
    let length = (bytes.len() + TRAILER) as u64;
    bytes[HEADER - 8..HEADER].copy_from_slice(&length.to_le_bytes());
    bytes.u64(XxHash64::oneshot(0, bytes));
}

/// A hash of all that a snapshot holds but user data.
pub(crate) fn checksum(store: &Store) -> u64 {
    let mut hasher = XxHash64::with_seed(0);
    write::sections(store, &mut hasher);
    hasher.finish()
}

pub(crate) fn load(bytes: &[u8]) -> Result<Store> {
    if !MAGIC.starts_with(&bytes[..bytes.len().min(MAGIC.len())]) {
        fail!(BadSnapshot, "snapshot: these bytes are not a Terrace snapshot");
    }
    if bytes.len() < HEADER + TRAILER {
        fail!(BadSnapshot, "snapshot: it is cut short, at {} bytes", bytes.len());
    }
    let mut header = Reader(&bytes[MAGIC.len()..]);
    let (version, length) = (header.u32()?, header.u64()?);
    if version > VERSION {
        fail!(
            BadSnapshot,
            "snapshot: its format {version} is newer than this release, which reads up to {VERSION}"
        );
    }
    if length > bytes.len() as u64 {
        fail!(BadSnapshot, "snapshot: it is cut short, at {} of {length} bytes", bytes.len());
    }
    if length < bytes.len() as u64 {
        fail!(BadSnapshot, "snapshot: it is {length} bytes long, but {} were given", bytes.len());
    }
    let (content, trailer) = bytes.split_at(bytes.len() - TRAILER);
    if version == 0 || Reader(trailer).u64()? != XxHash64::oneshot(0, content) {
        fail!(BadSnapshot, "snapshot: it is damaged, as its checksum does not match");
    }
    read::sections(&mut Reader(&content[HEADER..])).map_err(|error| match error.kind() {
        crate::ErrorKind::OutOfMemory => error,
        _ => crate::Error::new(crate::ErrorKind::BadSnapshot, format!("snapshot: it is damaged: {error}")),
    })
}
