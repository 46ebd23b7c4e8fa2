//! Where Tiled's tiles and objects end up, to the pixel.

use super::support::*;
use terrace::{Box3, Kind, Kinds, Vec3, setting};

const H: u32 = 1 << 31;
const V: u32 = 1 << 30;
const D: u32 = 1 << 29;

fn shaped(shapes: &str) -> String {
    tileset(&format!(r#"<tile id="0"><objectgroup>{shapes}</objectgroup></tile>"#))
}

fn one_object(object: &str) -> Loaded {
    load(tmx(8, 8, &(tileset("") + &objects("Solid", object))), "")
}

#[test]
fn a_tile_shape_flips_and_turns_with_its_tile() {
    for (flags, expected) in [
        (0, [0, 0, 4, 8]),
        (H, [12, 0, 4, 8]),
        (V, [0, 8, 4, 8]),
        (H | V, [12, 8, 4, 8]),
        (D, [0, 0, 8, 4]),
        (D | H, [8, 0, 8, 4]),
        (D | V, [0, 12, 8, 4]),
        (D | H | V, [8, 12, 8, 4]),
    ] {
        let content =
            shaped(r#"<object x="0" y="0" width="4" height="8"/>"#) + &layer("Art", &(1 | flags).to_string());
        load(tmx(1, 1, &content), "").assert_solid_in(&[expected]);
    }
}

#[test]
fn a_tile_object_hangs_from_its_bottom_and_a_rectangle_from_its_top() {
    for (gid, top) in [(r#"gid="1""#, 40), ("", 64)] {
        let loaded = one_object(&format!(r#"<object {gid} x="32" y="64" width="16" height="24"/>"#));
        assert_eq!(loaded.objects()[0].bounds, Box3::rect(32, top, 16, 24));
        loaded.assert_solid_in(&[[32, top, 16, 24]]);
    }
}

#[test]
fn a_tileset_can_choose_another_anchor() {
    for (alignment, x, y) in [("topleft", 32, 64), ("center", 24, 52), ("bottom", 24, 40), ("right", 16, 52)]
    {
        let content = format!(
            r#"<tileset firstgid="1" tilewidth="16" tileheight="24" objectalignment="{alignment}"/>"#
        ) + &objects("Solid", r#"<object gid="1" x="32" y="64"/>"#);
        assert_eq!(load(tmx(8, 8, &content), "").objects()[0].bounds, Box3::rect(x, y, 16, 24));
    }
}

#[test]
fn an_object_turns_clockwise_about_its_position() {
    for (rotation, expected) in [(90, [24, 32, 8, 16]), (180, [16, 24, 16, 8]), (-90, [32, 16, 8, 16])] {
        let loaded =
            one_object(&format!(r#"<object x="32" y="32" width="16" height="8" rotation="{rotation}"/>"#));
        loaded.assert_solid_in(&[expected]);
        assert_eq!(loaded.world.kind(loaded.objects()[0].body.unwrap()), Ok(Kind::Solid));
    }
    one_object(r#"<object x="32" y="10" width="40" height="20" rotation="33"/>"#).assert_solid_where(
        |x, y| {
            let (x, y, (sine, cosine)) =
                (f64::from(x) - 31.5, f64::from(y) - 9.5, 33_f64.to_radians().sin_cos());
            (0.0..40.0).contains(&(x * cosine + y * sine)) && (0.0..20.0).contains(&(y * cosine - x * sine))
        },
    );
}

#[test]
fn a_tile_object_scales_flips_and_turns_its_shapes() {
    let place = |attributes: String| {
        let object = format!(r#"<object {attributes} x="16" y="48" width="32" height="48"/>"#);
        load(tmx(8, 8, &(shaped(r#"<object width="4" height="8"/>"#) + &objects("Props", &object))), "")
    };
    place(r#"gid="1""#.into()).assert_solid_in(&[[16, 0, 8, 24]]);
    place(format!(r#"gid="{}""#, 1 | H | V)).assert_solid_in(&[[40, 24, 8, 24]]);
    place(r#"gid="1" rotation="90""#.into()).assert_solid_in(&[[40, 48, 24, 8]]);
}

#[test]
fn a_large_tile_stands_on_its_cell_and_its_shape_reaches_into_others() {
    let place = |attributes: &str, offset: &str| {
        let shape =
            r#"<tile id="0"><objectgroup><object x="8" y="4" width="20" height="28"/></objectgroup></tile>"#;
        let set = format!(
            r#"<tileset firstgid="1" tilewidth="32" tileheight="32" {attributes}>{offset}{shape}</tileset>"#
        );
        load(tmx(1, 1, &(set + &layer("Trees", "1"))), "")
    };
    place("", "").assert_solid_in(&[[8, -12, 20, 28]]);
    place("", r#"<tileoffset x="-3" y="5"/>"#).assert_solid_in(&[[5, -7, 20, 28]]);
    place(r#"tilerendersize="grid""#, "").assert_solid_in(&[[4, 2, 10, 14]]);
}

#[test]
fn round_objects_are_round() {
    let within =
        |x: i32, y: i32, centre_x: i32| (2 * (x - centre_x) + 1).pow(2) + (2 * (y - 20) + 1).pow(2) <= 400;
    one_object(r#"<object x="10" y="10" width="20" height="20"><ellipse/></object>"#)
        .assert_solid_where(|x, y| within(x, y, 20));
    one_object(r#"<object x="10" y="10" width="60" height="20"><capsule/></object>"#)
        .assert_solid_where(|x, y| within(x, y, x.clamp(20, 60)));
}

#[test]
fn a_large_polygon_is_one_body_with_the_pixels_of_its_outline() {
    let loaded = one_object(r#"<object x="-100" y="200"><polygon points="0,0 300,-300 300,0"/></object>"#);
    loaded.assert_solid_where(|x, y| x + y >= 99);
    assert_eq!(loaded.bodies().len(), 2);
}

#[test]
fn points_and_text_never_collide_but_a_flat_rectangle_does() {
    let loaded = one_object(
        r#"<object x="5" y="5"><point/></object><object x="9" y="9"/>
           <object x="0" y="0" width="9" height="9"><text>Hello</text></object><object x="20" y="30" width="9"/>"#,
    );
    loaded.assert_solid_in(&[[20, 30, 9, 1]]);
    assert_eq!(loaded.objects()[0].bounds, Box3::rect(5, 5, 0, 0));
}

#[test]
fn a_line_along_the_edge_of_a_tile_stays_in_the_tile_when_flipped() {
    let content =
        shaped(r#"<object><polyline points="0,0 16,0"/></object>"#) + &layer("Art", &format!("1,{}", 1 | V));
    load(tmx(2, 1, &content), "").assert_solid_in(&[[0, 0, 16, 1], [16, 15, 16, 1]]);
}

#[test]
fn shapes_of_several_layers_in_one_cell_are_joined_in_one_grid() {
    let halves = layer("A", "1,1") + &layer("B", &format!("{},0", 1 | H));
    let loaded = load(tmx(2, 1, &(shaped(r#"<object width="8" height="16"/>"#) + &halves)), "");
    loaded.assert_solid_in(&[[0, 0, 24, 16]]);
    assert_eq!(loaded.bodies().len(), 1);
    assert_eq!(loaded.world.cell(loaded.bodies()[0], Vec3::ZERO), Ok(terrace::Shape::FULL));
}

#[test]
fn a_tile_can_have_shapes_of_different_roles() {
    let shapes = r#"<object type="spikes" width="16" height="8"/><object y="8" width="16" height="8"/>"#;
    let loaded = load(tmx(1, 1, &(shaped(shapes) + &layer("Art", "1"))), "");
    loaded.assert_solid_in(&[[0, 8, 16, 8]]);
    assert_eq!(loaded.tag_at(3, 3), terrace::tags::SPIKES);
    assert_eq!(loaded.count(terrace::Role::Solid), 1, "the solid has the main grid");
}

#[test]
fn slopes_of_tiles_join_and_are_walked_without_a_hit() {
    let slope = shaped(r#"<object y="16"><polygon points="0,0 16,-16 16,0"/></object>"#);
    let down = 1 | H;
    let cells = format!("0,0,1,{down},0,0, 0,1,2,2,{down},0, 2,2,2,2,2,2");
    let Loaded { mut world, .. } = load(tmx(6, 3, &(slope + &layer("Walls", &cells))), "");
    let walker = world.add_actor(Box3::rect(0, 24, 8, 8)).unwrap();
    world.set(walker, setting::CLIMB, 1).unwrap();
    world.set(walker, setting::SNAP, 1).unwrap();
    for _ in 0..44 {
        assert!(!world.move_by(walker, 2.0, 0.0, 0.0).unwrap().is_blocked());
        assert!(world.support(walker, u32::MAX).unwrap().is_some());
    }
    assert_eq!(world.position(walker), Ok(Vec3::xy(88, 24)));
}

#[test]
fn a_tall_one_way_polygon_holds_a_body_only_at_its_surface() {
    let hill = r#"<object x="0" y="300"><polygon points="0,0 300,-300 300,0"/></object>"#;
    let mut loaded = load(tmx(20, 20, &objects("One-way", hill)), "");
    assert!(!loaded.has(Kinds::SOLIDS, Box3::rect(0, 0, 300, 300)));
    for (start, end) in [(-20, 42), (60, 460)] {
        let body = loaded.world.add_actor(Box3::rect(242, start, 8, 8)).unwrap();
        loaded.world.move_by(body, 0.0, 400.0, 0.0).unwrap();
        assert_eq!(loaded.world.position(body).unwrap().y, end);
    }
}
