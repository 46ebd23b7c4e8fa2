//! The ways in which Tiled's files are written, and refer to each other.

use super::support::*;
use std::io::Write;
use terrace::{Box3, ErrorKind, Event, FileSet, Shape, Vec3, View, World};

const CELLS: [u32; 6] = [1, 0, 2, 0, 0x8000_0001, 0];
const PICTURE: &str = "#.# .#.";

fn json_map(layers: &str) -> String {
    format!(r#"{{"type":"map","width":3,"height":2,"tilewidth":16,"tileheight":16,"layers":[{layers}]}}"#)
}

/// The same picture in every encoding, in XML and in JSON.
pub fn encodings() -> Vec<String> {
    let bytes: Vec<u8> = CELLS.iter().flat_map(|cell| cell.to_le_bytes()).collect();
    let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), Default::default());
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    zlib.write_all(&bytes).unwrap();
    gzip.write_all(&bytes).unwrap();
    let zstd = ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest);
    let csv = CELLS.map(|cell| cell.to_string()).join(",");
    let elements =
        CELLS.map(|gid| if gid == 0 { "<tile/>".into() } else { format!(r#"<tile gid="{gid}"/>"#) });
    let mut maps = vec![
        tmx(3, 2, &layer("Walls", &csv)),
        tmx(3, 2, &layer("Walls", &format!("<![CDATA[{}]]>", csv.replace(',', " ,\r\n\t")))),
        tmx(3, 2, &layer("Walls", &csv.replace(',', ",&#13;<!-- row -->"))),
        tmx(3, 2, &format!(r#"<layer name="Walls"><data>{}</data></layer>"#, elements.join("\n"))),
        json_map(&format!(r#"{{"type":"tilelayer","name":"Walls","data":[{csv}]}}"#)),
        json_map(&format!(r#"{{"type":"tilelayer","name":"Walls","data":[{}.0]}}"#, csv.replace(',', ".0,"))),
    ];
    for (name, packed) in
        [("", bytes), ("zlib", zlib.finish().unwrap()), ("gzip", gzip.finish().unwrap()), ("zstd", zstd)]
    {
        let layer = packed_layer(name, &packed);
        let text = layer.split(['<', '>']).nth(4).unwrap().replace('/', r"\/");
        maps.push(tmx(3, 2, &layer));
        maps.push(json_map(&format!(
            r#"{{"type":"tilelayer","name":"Walls","encoding":"base64","compression":"{name}","data":"{text}"}}"#
        )));
    }
    maps
}

#[test]
fn every_encoding_of_cells_gives_the_same_map() {
    for map in encodings() {
        assert_eq!(load(&map, "").picture(), PICTURE, "{map}");
    }
}

#[test]
fn every_encoding_of_text_gives_the_same_names() {
    let json = json_map(r#"{"type":"tilelayer","name":"Mur é€","data":[1,0,1,0,1,0]}"#);
    let xml = format!(
        "<?xml version='1.0'?>\r\n<!DOCTYPE map>\r\n{}\r\n",
        tmx(3, 2, &layer("Mur é€", "1,0,1,0,1,0"))
    );
    for text in [json, xml] {
        let marked = format!("\u{feff}{text}");
        let mut forms = vec![marked.clone().into_bytes(), format!("\n  {text}").into_bytes()];
        for text in [&text, &marked] {
            forms.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            forms.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        forms.push(text.chars().map(|c| if c == '€' { 0x80 } else { c as u8 }).collect());
        for bytes in forms {
            assert_eq!(load(bytes, r#"{"solid": ["Mur é€"]}"#).picture(), PICTURE);
        }
    }
}

#[test]
fn an_infinite_map_spans_its_chunks_and_not_its_declared_size() {
    let xml = r#"<map infinite="1" width="900" height="900" tilewidth="16" tileheight="16"><layer name="Walls">
        <data encoding="csv"><chunk x="-2" y="-1" width="2" height="1">1,0</chunk>
        <chunk x="0" y="0" width="1" height="1">1</chunk></data></layer></map>"#;
    let json = json_map(
        r#"{"type":"tilelayer","name":"Walls","chunks":[{"x":-2,"y":-1,"width":2,"height":1,"data":[1,0]},
           {"x":0,"y":0,"width":1,"height":1,"data":[1]}]}"#,
    );
    for map in [xml.to_owned(), json.replacen('{', r#"{"infinite":true,"#, 1)] {
        let loaded = load(map, "");
        assert_eq!(loaded.world.bounds(loaded.map), Ok(Box3::rect(-32, -16, 48, 32)));
        assert_eq!(loaded.picture(), "#.. ..#");
    }
}

#[test]
fn offsets_of_groups_add_up_and_hidden_layers_count() {
    let content = r#"<group name="Collision" offsetx="5" offsety="-3" visible="0">
        <layer name="a" offsetx="16"><data encoding="csv">1</data></layer>
        <objectgroup name="b" offsety="43"><object x="1" y="2" width="3" height="4"/></objectgroup></group>"#;
    let loaded = load(tmx(1, 1, content), "");
    loaded.assert_solid_in(&[[21, -3, 16, 16], [6, 42, 3, 4]]);
    assert_eq!(loaded.objects()[0].layer, "Collision/b");
}

/// A map in XML with a template in JSON, which has a tileset in XML, in three folders.
pub const LINKED: [(&str, &[u8]); 3] = [
    (
        "res://maps/a.tmx",
        br#"<map width="4" height="4" tilewidth="16" tileheight="16">
            <tileset firstgid="50" source="..\art\tiles.tsx"/><objectgroup name="Things">
            <object name="plain" template="./parts/crate.tj" x="0" y="16"/>
            <object name="wide" type="chest" template="parts/crate.tj" x="32" y="48" width="32"/>
            <object name="ghost" template="parts/crate.tj" x="0" y="64">
              <properties><property name="solid" type="bool" value="false"/></properties></object>
            </objectgroup></map>"#,
    ),
    (
        r"res://maps\parts\crate.tj",
        br#"{"type":"template","tileset":{"firstgid":1,"source":"../../art/tiles.tsx"},
            "object":{"gid":3,"width":16,"height":16,"properties":[{"name":"solid","type":"bool","value":true}]}}"#,
    ),
    ("res://art/tiles.tsx", br#"<tileset name="art" tilewidth="16" tileheight="16"><tile id="2" class="crate"/></tileset>"#),
];

#[test]
fn an_instance_takes_what_it_leaves_out_from_its_template() {
    let loaded = try_files(View::Side, &LINKED, "").unwrap();
    loaded.assert_solid_in(&[[0, 0, 16, 16], [32, 32, 32, 16]]);
    let classes: Vec<&str> = loaded.objects().iter().map(|object| object.class.as_str()).collect();
    assert_eq!(classes, ["crate", "chest", "crate"]);
}

#[test]
fn a_rule_knows_the_tile_of_a_template_by_the_number_that_the_map_gives_it() {
    let with = |gid| {
        try_files(View::Side, &LINKED, &format!(r#"{{"pushable": ["Things/{gid}"]}}"#)).unwrap().picture()
    };
    assert_eq!(with(52), "o... .... ..oo o...");
    assert_eq!(with(3), "#... .... ..## ....");
}

#[test]
fn a_missing_file_is_named_as_it_must_be_added() {
    let phrases = ["res://maps/a.tmx", r#"cannot read "res://art/tiles.tsx""#];
    assert_refused(try_files(View::Side, &LINKED[..2], ""), ErrorKind::MissingFile, &phrases);
}

#[test]
fn json_from_before_tiled_1_2_is_read() {
    let map = r#"{"width":3,"height":1,"tilewidth":16,"tileheight":16,
        "tilesets":[{"firstgid":1,"tilewidth":16,"tileheight":16,"tileproperties":{"0":{"collides":true}},
          "tiles":{"1":{"objectgroup":{"objects":[{"x":0,"y":0,"width":4,"height":4}]}}}}],
        "layers":[{"type":"tilelayer","name":"World","data":[1,2,3]}]}"#;
    load(map, "").assert_solid_in(&[[0, 0, 16, 16], [16, 0, 4, 4]]);
}

#[test]
fn a_map_of_objects_alone_still_has_a_main_grid() {
    let loaded = load(tmx(5, 3, &objects("Walls", r#"<object width="8" height="8"/>"#)), "");
    assert_eq!(loaded.world.cell_count(loaded.bodies()[0]), Ok(Vec3::new(5, 3, 1)));
}

#[test]
fn loading_and_removing_a_map_again_and_again_leaves_nothing_behind() {
    let mut files = FileSet::new();
    files.add("a", tmx(2, 1, &(classes(&["water", "pushable"]) + &layer("Walls", "1,2"))));
    let mut world = World::new(View::Side);
    for _ in 0..3 {
        let map = world.load_map_from(&files, "a", None).unwrap();
        world.remove(map).unwrap();
    }
    let mut bodies = Vec::new();
    world.bodies(&mut bodies);
    assert_eq!(bodies, []);
    assert!(world.shape(Shape::FULL + 1).is_err());
}

#[test]
fn a_body_that_is_already_there_enters_a_new_sensor_once_with_its_tag() {
    let mut files = FileSet::new();
    files.add("a", tmx(2, 1, &objects("Water", r#"<object width="16" height="16"/>"#)));
    let mut world = World::new(View::Side);
    world.add_actor(Box3::rect(0, 0, 8, 8)).unwrap();
    world.load_map_from(&files, "a", Some(r#"{"allow_empty": true}"#)).unwrap();
    let events: Vec<Event> = world.take_events().collect();
    assert!(matches!(events[..], [Event::Enter { tag: terrace::tags::WATER, .. }]), "{events:?}");
}

#[test]
fn a_map_and_its_objects_survive_a_snapshot() {
    let things = objects(
        "Walls",
        r#"<object name="start" x="3" y="4"/><object name="rock" width="9" height="9"><ellipse/></object>"#,
    );
    for view in [View::Side, View::TopDown, View::Layered] {
        let loaded = try_load(view, tmx(2, 1, &(layer("Water", "0,1") + &things)), "").unwrap();
        let copy =
            Loaded { world: World::from_snapshot(&loaded.world.save_snapshot()).unwrap(), map: loaded.map };
        assert_eq!((copy.objects(), copy.picture().as_str()), (loaded.objects(), "#~"));
    }
}
