//! Files that cannot be loaded say why, and leave the world as it was.

use super::support::*;
use terrace::{Box3, ErrorKind, FileSet, View, World};

#[test]
fn a_damaged_file_is_named_with_the_cause() {
    let good = tmx(2, 1, &layer("Walls", "1,1"));
    for (text, phrase) in [
        (String::new(), "empty"),
        ("version https://git-lfs".into(), "neither XML nor a JSON object"),
        ("<tileset/>".into(), r#"holds a "tileset""#),
        (r#"{"name": "package"}"#.into(), "neither a Tiled map nor an LDtk project"),
        ("{\n\"layers\": [,]}".into(), "line 2"),
        (good.replace("</map>", ""), "cut short"),
        (good.repeat(2), "two roots"),
        (good.replace("</layer>", "\n\n</group>"), "line 3"),
        (good.replace("Walls", "&walls;"), "XML is damaged"),
        (good.replace("orthogonal", "isometric"), "isometric"),
        (good.replace(r#"tilewidth="16""#, ""), r#""tilewidth" must be a number, but is missing"#),
        (good.replace(r#"tilewidth="16""#, r#"tilewidth="0""#), "whole number from 1"),
        (good.replace("<layer", r#"<layer offsetx="NaN""#), "offsetx"),
        (
            good.replace("1,1", "1"),
            r#"layer "Walls": the cell data is damaged: 2 by 1 cells were declared, but it holds 1"#,
        ),
        (good.replace("1,1", "1,1,1"), "it holds more"),
        (good.replace("1,1", "1,x"), r#""x" is not a tile id"#),
        (good.replace("csv", "hex"), r#"encoding "hex""#),
        (tmx(2, 1, &packed_layer("zlib", b"not zlib")), "cell data is damaged"),
        (tmx(2, 1, &packed_layer("lzma", b"")).replace("></data", ">AAAA</data"), r#"compression "lzma""#),
        (
            tmx(2, 1, &objects("Walls", r#"<object id="7"><polygon points="0,0 4"/></object>"#)),
            r#"object "7""#,
        ),
        (
            tmx(2, 1, &(layer("Art", "1,1") + &objects("Things", ""))),
            r#"nothing is solid; the layers are: "Art", "Things""#,
        ),
    ] {
        assert_refused(try_load(View::Side, text, ""), ErrorKind::BadMap, &["test.map", phrase]);
    }
}

#[test]
fn text_in_an_unknown_encoding_is_refused_and_not_garbled() {
    let text = b"<?xml version='1.0' encoding='Shift_JIS'?><map name='\x95\xc7'/>";
    assert_refused(try_load(View::Side, text, ""), ErrorKind::BadMap, &["Shift_JIS", "UTF-8"]);
}

#[test]
fn a_damaged_tileset_is_named_as_well_as_its_map() {
    let map = tmx(1, 1, r#"<tileset firstgid="1" source="art.tsx"/>"#);
    let refused = try_files(View::Side, &[("a.tmx", map.as_bytes()), ("art.tsx", b"<tileset>")], "");
    assert_refused(refused, ErrorKind::BadMap, &["a.tmx: art.tsx: ", "cut short"]);
}

#[test]
fn a_path_that_is_not_a_file_is_missing() {
    let folder = std::path::PathBuf::from(env!("CARGO_TARGET_TMPDIR"));
    assert_refused(try_path(folder.join("absent.tmx"), ""), ErrorKind::MissingFile, &["absent.tmx"]);
    assert_refused(try_path(folder, ""), ErrorKind::MissingFile, &["not a file"]);
}

#[test]
fn files_may_not_refer_to_each_other_in_a_circle_or_too_deeply() {
    let map = tmx(1, 1, &objects("Walls", r#"<object template="0"/>"#));
    let chain = |length: usize, last: &str| {
        let link = |next: usize| format!(r#"<template><object template="{next}"/></template>"#);
        let texts: Vec<(String, String)> = (0..length)
            .map(|n| (n.to_string(), if n + 1 < length { link(n + 1) } else { last.into() }))
            .collect();
        let links = texts.iter().map(|(name, text)| (name.as_str(), text.as_bytes()));
        try_files(View::Side, &[("a.tmx", map.as_bytes())].into_iter().chain(links).collect::<Vec<_>>(), "")
    };
    let end = r#"<template><object width="4" height="4"/></template>"#;
    assert!(chain(15, end).is_ok());
    assert_refused(chain(16, end), ErrorKind::Limit, &["16 deep"]);
    assert_refused(
        chain(2, r#"<template><object template="x/../0"/></template>"#),
        ErrorKind::BadMap,
        &["circle"],
    );
}

#[test]
fn groups_nest_sixteen_deep_and_no_more() {
    let nested = |depth: usize| {
        let xml = tmx(1, 1, &("<group>".repeat(depth) + &layer("Walls", "1") + &"</group>".repeat(depth)));
        let json = r#"{"width":1,"height":1,"tilewidth":16,"tileheight":16,"layers":["#.to_owned()
            + &r#"{"type":"group","layers":["#.repeat(depth)
            + r#"{"type":"tilelayer","name":"Walls","data":[1]}"#
            + &"]}".repeat(depth + 1);
        [xml, json].map(|text| try_load(View::Side, text, ""))
    };
    assert!(nested(16).iter().all(Result::is_ok));
    nested(17).into_iter().for_each(|result| assert_refused(result, ErrorKind::Limit, &["16 deep"]));
}

#[test]
fn a_load_that_fails_while_building_leaves_the_world_as_it_was() {
    let beyond_space = r#"<object x="268435456" y="0" width="0" height="8"/>"#;
    let mut files = FileSet::new();
    files.add("a", tmx(2, 1, &(layer("Water", "1,1") + &objects("Walls", beyond_space))));
    let mut world = World::new(View::Side);
    world.add_actor(Box3::rect(0, 0, 8, 8)).unwrap();
    let mut untouched = world.clone();
    assert_eq!(world.load_map_from(&files, "a", None).unwrap_err().kind(), ErrorKind::Limit);
    assert!(world.shape(2).is_err());
    assert_eq!(world.event_count(), 0);
    assert_eq!(world.add_solid(Box3::rect(0, 0, 1, 1)), untouched.add_solid(Box3::rect(0, 0, 1, 1)));
}
