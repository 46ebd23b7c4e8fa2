//! From bytes to text, in the encodings that editors save, and quick scans of that text.

use crate::error::{Result, fail};
use crate::map::budget::Budget;
use crate::map::context::quoted;
use crate::map::model::key;
use std::borrow::Cow;

/// What Windows-1252 has at 0x80 to 0x9F. Elsewhere its bytes are their own code points.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}', '\u{90}',
    '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte order mark.
pub(super) fn decode<'a>(bytes: &'a [u8], budget: &Budget) -> Result<Cow<'a, str>> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    // A map starts with an ASCII character, so a zero byte beside it shows UTF-16 that has no mark.
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => {
            fail!(BadMap, "the file is UTF-32; save it as UTF-8")
        }
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => u16::from_be_bytes,
        _ => return str::from_utf8(bytes).map(Cow::Borrowed).or_else(|_| decode_single_bytes(bytes, budget)),
    };
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).skip_while(|&unit| unit == 0xFEFF);
    let characters = char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER));
    collect(characters, bytes.len() / 2, budget)
}

/// The bytes in a block that is looked through at once, with vector instructions.
const BLOCK: usize = 64;

/// How many bytes of `text` match.
pub(super) fn count(text: &str, matches: impl Fn(u8) -> bool) -> usize {
    let in_block = |block: &[u8]| {
        usize::from(block.iter().map(|&byte| u8::from(matches(byte))).fold(0, u8::wrapping_add))
    };
    text.as_bytes().chunks(BLOCK).map(in_block).sum()
}

/// Where the first byte that matches is. It is quick over long stretches that have none.
#[inline]
pub(super) fn find(bytes: &[u8], matches: impl Fn(u8) -> bool) -> Option<usize> {
    let first = |part: &[u8]| part.iter().position(|&byte| matches(byte));
    first(&bytes[..bytes.len().min(BLOCK)]).or_else(|| {
        let has_none = |block: &&[u8; BLOCK]| !block.iter().fold(false, |any, &byte| any | matches(byte));
        let start = BLOCK * bytes.as_chunks().0.iter().take_while(has_none).count();
        first(&bytes[start..]).map(|at| start + at)
    })
}

/// The first byte of `text` that is not white space.
pub(super) fn first_mark(text: &str) -> Option<u8> {
    find(text.as_bytes(), |byte| !matches!(byte, b' ' | b'\t' | b'\r' | b'\n')).map(|at| text.as_bytes()[at])
}

fn decode_single_bytes<'a>(bytes: &[u8], budget: &Budget) -> Result<Cow<'a, str>> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]);
    let declared = start.strip_prefix("<?xml").and_then(|rest| rest.split_once("encoding"));
    if let Some(name) = declared.and_then(|(_, rest)| rest.split(['"', '\'']).nth(1))
        && !["utf8", "windows1252", "cp1252", "iso88591", "latin1"].contains(&key(name).as_str())
    {
        fail!(BadMap, "the encoding {} is not supported; save the file as UTF-8", quoted(name));
    }
    let character = |&byte: &u8| match byte {
        0x80..0xA0 => WINDOWS_1252[usize::from(byte - 0x80)],
        _ => char::from(byte),
    };
    collect(bytes.iter().map(character), bytes.len(), budget)
}

fn collect<'a>(characters: impl Iterator<Item = char>, most: usize, budget: &Budget) -> Result<Cow<'a, str>> {
    // No unit of either encoding takes more than three bytes in UTF-8.
    budget.hold(3 * most)?;
    let mut text = String::new();
    text.try_reserve_exact(3 * most)?;
    text.extend(characters);
    Ok(Cow::Owned(text))
}
