//! A later release, made up here, which has one more section.

use super::*;

/// Stands for a feature that a world uses if its level height is odd.
const LATER: Section = Section {
    tag: b"NEW1",
    required_from: None,
    write: |out, store| {
        if store.level_height % 2 == 1 {
            out.u8(7);
        }
    },
    read: |input, draft| {
        draft.store.next_serial += u64::from(input.u8()?);
        Ok(())
    },
};

fn with(section: Section) -> Vec<Section> {
    [sections::ALL, &[section]].concat()
}

fn store(level_height: i32) -> Store {
    let mut store = Store::new(View::Side);
    store.level_height = level_height;
    store
}

fn saved(sections: &[Section], store: &Store) -> Vec<u8> {
    save_sections(sections, store).unwrap()
}

#[test]
fn a_section_that_a_world_does_not_use_leaves_no_trace() {
    let plain = store(16);
    let bytes = saved(sections::ALL, &plain);
    assert_eq!(saved(&with(LATER), &plain), bytes);
    assert_eq!(hash_sections(&with(LATER), &plain), checksum(&plain));
    assert_eq!(load_sections(&with(LATER), &bytes).unwrap().next_serial, 0);
}

#[test]
fn a_section_in_use_is_read_back_and_hashed_with_its_tag() {
    let (later, renamed) = (with(LATER), with(Section { tag: b"NEW2", ..LATER }));
    assert_eq!(load_sections(&later, &saved(&later, &store(15))).unwrap().next_serial, 7);
    assert_ne!(hash_sections(&later, &store(15)), checksum(&store(15)));
    assert_ne!(hash_sections(&later, &store(15)), hash_sections(&renamed, &store(15)));
}

#[test]
fn a_section_is_required_only_from_its_format_on() {
    let bytes = saved(sections::ALL, &store(16));
    let required = |format| load_sections(&with(Section { required_from: Some(format), ..LATER }), &bytes);
    assert!(required(FORMAT + 1).is_ok());
    assert!(required(FORMAT).is_err_and(|error| error.message().contains("NEW1 is missing")));
}
