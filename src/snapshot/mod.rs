//! A world as bytes. docs/snapshots.md gives the format, and `sections` says how to add to it.

mod reader;
mod sections;
mod tag;
#[cfg(test)]
mod tests;
mod writer;

use crate::error::{Error, ErrorKind, Result, fail};
use crate::geom::View;
use crate::store::Store;
use reader::{Reader, newer};
use sections::{Draft, Section};
use std::hash::Hasher;
use twox_hash::XxHash64;
use writer::{Buffer, Writer};

const MAGIC: &[u8; 8] = b"TERRSNAP";
/// New sections and settings leave it as it is. Raise it only to change the layout of a released section, whose
/// `read` then asks its reader for the format, and keeps reading every earlier one.
const FORMAT: u32 = 1;
/// The magic, the format and the length.
const HEADER: usize = 20;
const TRAILER: usize = 8;

pub(crate) fn save(store: &Store) -> Result<Vec<u8>> {
    save_sections(sections::ALL, store)
}

/// A hash of all that a snapshot holds but user data.
pub(crate) fn checksum(store: &Store) -> u64 {
    hash_sections(sections::ALL, store)
}

pub(crate) fn load(bytes: &[u8]) -> Result<Store> {
    load_sections(sections::ALL, bytes)
}

fn save_sections(sections: &[Section], store: &Store) -> Result<Vec<u8>> {
    let mut buffer = Buffer::default();
    let mut out = Writer::Snapshot(&mut buffer);
    out.put(MAGIC);
    out.u32(FORMAT);
    out.u64(0);
    write_sections(sections, store, &mut out);
    out.put(&[0; TRAILER]);
    let mut bytes = buffer.failure.map_or(Ok(buffer.bytes), Err)?;
    let length = bytes.len();
    bytes[HEADER - 8..HEADER].copy_from_slice(&(length as u64).to_le_bytes());
    let (content, trailer) = bytes.split_at_mut(length - TRAILER);
    trailer.copy_from_slice(&XxHash64::oneshot(0, content).to_le_bytes());
    Ok(bytes)
}

fn hash_sections(sections: &[Section], store: &Store) -> u64 {
    let mut hasher = XxHash64::with_seed(0);
    write_sections(sections, store, &mut Writer::Checksum(&mut hasher));
    hasher.finish()
}

fn write_sections(sections: &[Section], store: &Store, out: &mut Writer) {
    for section in sections {
        out.section(section.tag, |out| (section.write)(out, store));
    }
}

fn load_sections(sections: &[Section], bytes: &[u8]) -> Result<Store> {
    read_sections(sections, open(bytes)?).map_err(|error| {
        let message = match error.kind() {
            ErrorKind::OutOfMemory => return error,
            ErrorKind::Unsupported => format!("it is newer than this release, which does not know {error}"),
            _ => format!("it is damaged: {error}"),
        };
        Error::new(ErrorKind::BadSnapshot, format!("snapshot: {message}"))
    })
}

/// Checks the header and the trailer, and gives what lies between them.
fn open(bytes: &[u8]) -> Result<Reader<'_>> {
    if !MAGIC.starts_with(&bytes[..bytes.len().min(MAGIC.len())]) {
        fail!(BadSnapshot, "snapshot: these bytes are not a Terrace snapshot");
    }
    if bytes.len() < HEADER + TRAILER {
        fail!(BadSnapshot, "snapshot: it is cut short, at {} bytes", bytes.len());
    }
    let mut header = Reader::new(&bytes[MAGIC.len()..], FORMAT);
    let (format, length) = (header.u32()?, header.u64()?);
    if format > FORMAT {
        fail!(
            BadSnapshot,
            "snapshot: its format {format} is newer than this release, which reads up to {FORMAT}"
        );
    }
    if length > bytes.len() as u64 {
        fail!(BadSnapshot, "snapshot: it is cut short, at {} of {length} bytes", bytes.len());
    }
    if length < bytes.len() as u64 {
        fail!(BadSnapshot, "snapshot: it is {length} bytes long, but {} were given", bytes.len());
    }
    let (content, trailer) = bytes.split_at(bytes.len() - TRAILER);
    if format == 0 || trailer != XxHash64::oneshot(0, content).to_le_bytes() {
        fail!(BadSnapshot, "snapshot: it is damaged, as its checksum does not match");
    }
    Ok(Reader::new(&content[HEADER..], format))
}

fn read_sections(sections: &[Section], mut input: Reader) -> Result<Store> {
    // All the tags are looked at first. What a newer snapshot has in a known section might pass for damage.
    let mut found: Vec<Option<Reader>> = sections.iter().map(|_| None).collect();
    while !input.is_at_end() {
        let (tag, contents) = input.section()?;
        let Some(place) = sections.iter().position(|section| *section.tag == tag) else {
            return Err(newer(format_args!("the section {}", tag.escape_ascii())));
        };
        if found[place].replace(contents).is_some() {
            fail!(BadSnapshot, "the section {} comes twice", tag.escape_ascii());
        }
    }

    let mut draft = Draft { store: Store::new(View::Side), removed: Vec::new(), grids: Vec::new() };
    for (section, contents) in sections.iter().zip(found) {
        let name = section.tag.escape_ascii();
        if let Some(mut contents) = contents {
            (section.read)(&mut contents, &mut draft)?;
            if !contents.is_at_end() {
                fail!(BadSnapshot, "the section {name} has bytes left over");
            }
        } else if section.required_from.is_some_and(|format| input.format >= format) {
            fail!(BadSnapshot, "the section {name} is missing");
        }
    }
    Ok(draft.store)
}
