//! The name of a section.

pub(super) type Tag = [u8; 4];

/// Every release uses capital letters and digits, so anything else is damage and not a newer section.
pub(super) fn is_well_formed(tag: &Tag) -> bool {
    tag.iter().all(|letter| letter.is_ascii_uppercase() || letter.is_ascii_digit())
}
