//! From bytes to text.

use crate::error::{Result, fail};
use crate::map::budget::Budget;
use crate::map::context::quoted;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use quick_xml::events::Event;
use std::borrow::Cow;

/// The text of a file without its byte order mark. If it should have been UTF-8 and is not, it is read as
/// Windows-1252, and the place of the first wrong byte comes with it.
pub(super) fn decode<'a>(bytes: &'a [u8], budget: &Budget) -> Result<(Cow<'a, str>, Option<String>)> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        // No crate tells UTF-16 that has no mark. A map starts with an ASCII character, so a zero beside it does.
        [1..=0x7F, 0, ..] => (UTF_16LE, 0),
        [0, 1..=0x7F, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    let bytes = &bytes[mark..];
    let (encoding, fault) = match str::from_utf8(bytes) {
        _ if encoding != UTF_8 => (encoding, None),
        Ok(text) => return Ok((text.into(), None)),
        Err(_) => match declared_encoding(bytes) {
            Some(declared) if declared == WINDOWS_1252 => (declared, None),
            Some(declared) if declared != UTF_8 => {
                fail!(
                    BadMap,
                    "the encoding {} is not supported; save the file as UTF-8",
                    quoted(declared.name())
                )
            }
            _ => (WINDOWS_1252, Some(first_fault(bytes))),
        },
    };
    // No unit of these encodings takes more than three bytes in UTF-8.
    budget.hold(3 * if encoding == WINDOWS_1252 { bytes.len() } else { bytes.len() / 2 })?;
    Ok((encoding.decode_without_bom_handling(bytes).0, fault))
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = WINDOWS_1252.decode_without_bom_handling(&bytes[..bytes.len().min(256)]).0;
    let Event::Decl(declaration) = quick_xml::Reader::from_str(&start).read_event().ok()? else {
        return None;
    };
    Encoding::for_label(declaration.encoding()?.ok()?.as_bytes())
}

/// As an editor counts it, in characters.
fn first_fault(bytes: &[u8]) -> String {
    let before = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let in_line = before.rsplit('\n').next().unwrap_or_default();
    format!(
        "line {}, column {}",
        1 + memchr::memchr_iter(b'\n', before.as_bytes()).count(),
        1 + in_line.chars().count()
    )
}
