//! Typed properties, their inheritance, and snapshots of them.

use crate::support::*;
use crate::try_texts;
use terrace::{Box3, Property, View, World};

pub const PROJECT: &str = r##"{"propertyTypes": [
    {"type": "class", "name": "chest", "members": [{"name": "loot", "type": "class", "propertyType": "purse", "value": {"gold": 5}},
        {"name": "locked", "type": "bool", "value": true}, {"name": "pushable", "type": "bool", "value": true}]},
    {"type": "class", "name": "purse", "members": [{"name": "gold", "type": "int", "value": 1},
        {"name": "mass", "type": "float", "value": 2}]},
    {"type": "class", "name": "knot", "members": [{"name": "knot", "type": "class", "propertyType": "knot", "value": {}}]}]}"##;

pub fn xml() -> String {
    let object = r##"<object id="3" name="box" type="chest" width="8" height="8"><properties>
        <property name="tint" type="color" value="#80102030"/><property name="song" type="file" value="a/b.ogg"/>
        <property name="key" type="object" value="9"/><property name="none" type="object" value="0"/>
        <property name="note">two&#10;lines</property><property name="odd" type="int" value="many"/>
        <property name="steps" type="list"><item type="int" value="1"/><item value="x"/></property>
        <property name="bag" type="class" propertytype="purse"><properties><property name="mass" type="float" value="3"/>
        </properties></property></properties></object>"##;
    tmx(1, 1, &(layer("Walls", "1") + &objects("Things", object)))
}

pub const JSON: &str = r##"{"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16, "layers": [
    {"type": "tilelayer", "name": "Walls", "data": [1]}, {"type": "objectgroup", "name": "Things", "objects": [
    {"id": 3, "name": "box", "type": "chest", "width": 8, "height": 8, "properties": [
        {"name": "tint", "type": "color", "value": "#80102030"}, {"name": "song", "type": "file", "value": "a/b.ogg"},
        {"name": "key", "type": "object", "value": 9}, {"name": "none", "type": "object", "value": 0},
        {"name": "note", "type": "string", "value": "two\nlines"}, {"name": "odd", "type": "int", "value": "many"},
        {"name": "steps", "type": "list", "value": [{"type": "int", "value": 1}, {"type": "string", "value": "x"}]},
        {"name": "bag", "type": "class", "propertytype": "purse", "value": {"mass": 3}}]}]}]}"##;

fn with_project(map: &str, rules: &str) -> Loaded {
    try_texts(View::Side, &[("game/maps/a.map", map), ("game/game.tiled-project", PROJECT)], rules).unwrap()
}

#[test]
fn xml_and_json_give_the_same_types_with_the_projects_defaults() {
    use Property::*;
    for map in [&xml(), JSON] {
        let loaded = with_project(map, "");
        let properties = &loaded.object("box").properties;
        for (path, expected) in [
            ("song", File("a/b.ogg".into())),
            ("key", Reference("9".into())),
            ("none", Null),
            ("note", Text("two\nlines".into())),
            ("odd", Text("many".into())),
            ("steps", List(vec![Int(1), Text("x".into())])),
            ("steps.0", Int(1)),
            ("bag.mass", Float(3.0)),
            ("bag.gold", Int(1)),
            ("loot.gold", Int(5)),
            ("loot.mass", Float(2.0)),
            ("locked", Bool(true)),
        ] {
            assert_eq!(properties.find(path), Some(&expected), "{path}");
        }
        assert_eq!(properties.get("tint").unwrap().as_color(), Some([0x10, 0x20, 0x30, 0x80]));
        assert_eq!(properties.find("steps.2"), None);
    }
}

#[test]
fn a_project_changes_collision_only_if_the_rules_name_it() {
    assert!(with_project(JSON, "").object("box").body.is_none());
    assert!(with_project(JSON, r#"{"project": "../game.tiled-project"}"#).object("box").body.is_some());
}

#[test]
fn a_project_is_found_on_disk_and_a_damaged_one_is_warned_of() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("with-project");
    std::fs::create_dir_all(folder.join("maps")).unwrap();
    std::fs::write(folder.join("maps/a.tmj"), JSON).unwrap();
    let load_with = |project: &str| {
        std::fs::write(folder.join("game.tiled-project"), project).unwrap();
        try_path(folder.join("maps/a.tmj"), "").unwrap()
    };
    assert_eq!(load_with(PROJECT).object("box").properties.get("locked"), Some(&Property::Bool(true)));
    load_with("{").only_warning("project", "game.tiled-project");
}

#[test]
fn an_object_inherits_from_its_template_and_tile_and_a_layer_from_its_group() {
    let template = format!("<template><object>{}</object></template>", properties("a=template b=template"));
    let tile = tileset(&format!(r#"<tile id="0">{}</tile>"#, properties("a=tile b=tile c=tile")));
    let object = format!(r#"<object name="it" template="t.tx" gid="1">{}</object>"#, properties("a=own"));
    let group = format!(
        r#"<group name="G">{}{}</group>"#,
        properties("x=group y=group"),
        layer_with("Walls", "y=own", "2,1,1")
    );
    let map = tmx(3, 1, &(tile + &group + &objects("Things", &object)));
    let loaded = try_texts(View::Side, &[("a.tmx", &map), ("t.tx", &template)], "").unwrap();
    assert_eq!(loaded.object("it").properties.to_string(), r#"{"a": "own", "b": "template", "c": "tile"}"#);
    let walls = &loaded.details().layers[0];
    assert_eq!((&*walls.name, &*walls.properties.to_string()), ("G/Walls", r#"{"x": "group", "y": "own"}"#));
    let [tile] = &loaded.details().tiles[..] else { panic!("one tile has properties") };
    assert_eq!((&*tile.tileset, tile.id, tile.properties.len()), ("art", 0, 3));
    assert_eq!(tile.places, [Box3::rect(16, 0, 32, 16)]);
}

#[test]
fn all_of_it_survives_a_snapshot_and_counts_in_the_checksum() {
    let cases = ["entity-fields.ldtk", "object-properties.tmx", "sky-value.ldtk", "two-rooms.world"];
    for loaded in cases.map(|name| crate::case(name, "")).into_iter().chain([with_project(JSON, "")]) {
        let restored = World::from_snapshot(&loaded.world.save_snapshot()).unwrap();
        assert_eq!(restored.map_objects(loaded.map), Ok(loaded.objects()));
        assert_eq!(restored.map_details(loaded.map), Ok(loaded.details()));
        assert_eq!(restored.checksum(), loaded.world.checksum());
    }
    assert_ne!(load(JSON, "").world.checksum(), load(JSON.replace("many", "few"), "").world.checksum());
}

#[test]
fn image_layers_worlds_and_every_painted_tile_give_their_properties() {
    let tiles = format!(r#"<tile id="0">{}</tile><tile id="1" type="coin"/>"#, properties("solid=true"));
    let image = format!(r#"<imagelayer name="Sky">{}</imagelayer>"#, properties("drift=2"));
    let map = tmx(2, 1, &(tileset(&tiles) + &image + &layer("Art", "1,2")));
    let world =
        r#"{"maps": [{"fileName": "a"}], "properties": [{"name": "act", "type": "int", "value": 2}]}"#;
    let loaded = try_texts(View::Side, &[("w", world), ("a", &map)], "").unwrap();
    let details = loaded.details();
    assert_eq!(details.properties.to_string(), r#"{"a": {}, "act": 2}"#);
    assert_eq!(details.layers[1].properties.to_string(), r#"{"drift": "2"}"#);
    assert_eq!(loaded.report()[2], r#"layer "a: Sky": image (1): nothing, as images are not opened"#);
    let tiles: Vec<_> =
        details.tiles.iter().map(|it| (&*it.class, it.properties.len(), &it.places[..])).collect();
    assert_eq!(tiles, [("", 1, &[][..]), ("coin", 0, &[Box3::rect(16, 0, 16, 16)])]);
}
