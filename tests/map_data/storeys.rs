//! Slips in a keep of three storeys.

use crate::support::*;
use terrace::{Vec3, View};

/// 8 by 7 cells, walled all round on each level. Stairs rise northwards, from level 0 in the west and from level 1
/// in the east.
pub fn keep() -> String {
    let cells = |is_painted: &dyn Fn(usize, usize) -> bool| {
        (0..56).map(|n| if is_painted(n % 8, n / 8) { "1" } else { "0" }).collect::<Vec<_>>().join(",")
    };
    let ring = cells(&|x, y| x == 0 || x == 7 || y == 0 || y == 6);
    let floor = |stairs: usize| {
        cells(&|x, y| (1..7).contains(&x) && (1..6).contains(&y) && !(x == stairs && (2..4).contains(&y)))
    };
    let stairs = format!(
        r#"<object name="west" type="stairs" x="16" y="32" width="16" height="32"/>
        <object name="east" type="stairs" x="96" y="32" width="16" height="32">{}</object>"#,
        properties("level=1")
    );
    let walls = ["Walls", "Walls_level_1", "Walls_level_2"].map(|name| layer(name, &ring)).concat();
    tmx(
        8,
        7,
        &(walls
            + &layer("Floor_level_1", &floor(1))
            + &layer("Floor_level_2", &floor(6))
            + &objects("Stairs", &stairs)),
    )
}

/// Empties one cell of a layer.
fn without(map: &str, layer: &str, [x, y]: [usize; 2]) -> String {
    let start = map.find(&format!("\"{layer}\"")).unwrap();
    let at = start + map[start..].find("csv\">").unwrap() + 5 + 2 * (8 * y + x);
    format!("{}0{}", &map[..at], &map[at + 1..])
}

#[test]
fn the_right_keep_has_no_warning() {
    try_load(View::Layered, keep(), "").unwrap().assert_no_warnings();
}

#[test]
fn each_slip_is_warned_of_in_its_place() {
    let keep = keep();
    let west = r#"x="16" y="32" width="16" height="32""#;
    for (slip, kind, [x, y, z]) in [
        (keep.replace(&properties("level=1"), ""), "stairs-level", [96, 32, 0]),
        (keep.replace(&properties("level=1"), &properties("level=2")), "stairs-end", [96, 32, 32]),
        (without(&keep, "Floor_level_2", [6, 1]), "stairs-end", [96, 32, 16]),
        (keep.replace(west, r#"x="16" y="32" width="16" height="6""#), "stairs-size", [16, 32, 0]),
        (keep.replace(west, r#"x="19" y="32" width="16" height="32""#), "stairs-size", [19, 32, 0]),
        (without(&keep, "Walls_level_2", [3, 0]), "gap", [48, 0, 32]),
        (without(&keep, "Walls", [3, 6]), "gap", [48, 96, 0]),
        (
            keep.replace(r#"name="east" type="stairs""#, r#"type="sign""#)
                .replace("\"Stairs\"", "\"Things\""),
            "unreachable",
            [16, 16, 32],
        ),
        (keep.replace("Floor_level_2", "Floor 2"), "layer-level", [16, 16, 0]),
    ] {
        let loaded = try_load(View::Layered, slip, "").unwrap();
        let found = &loaded.details().warnings;
        assert!(
            found.iter().any(|it| it.kind == kind && it.place.unwrap().min == Vec3::new(x, y, z)),
            "{kind}: {found:#?}"
        );
    }
}

#[test]
fn the_rules_that_are_offered_mend_the_keep() {
    for slip in [keep().replace(&properties("level=1"), ""), keep().replace("Floor_level_2", "Floor 2")] {
        let loaded = try_load(View::Layered, &slip, "").unwrap();
        let rule = loaded.details().warnings.iter().find_map(|warning| warning.rule.as_ref()).unwrap();
        assert_eq!(try_load(View::Layered, &slip, rule).unwrap().kinds(), [""; 0]);
    }
}

#[test]
fn the_rule_for_one_flight_leaves_others_of_its_class_alone() {
    let slip = keep().replace(&properties("level=1"), "");
    let slip = slip.replace(r#"name="west""#, r#"id="4""#).replace(r#"name="east""#, r#"id="5""#);
    let loaded = try_load(View::Layered, &slip, "").unwrap();
    let rule = loaded.details().warnings.iter().find_map(|warning| warning.rule.as_ref()).unwrap();
    assert_eq!(rule, r#"{"level": {"Stairs/#5": 1}}"#);
    try_load(View::Layered, &slip, rule).unwrap().assert_no_warnings();
}

#[test]
fn a_gap_in_a_top_down_parapet_is_warned_of_but_a_window_is_not() {
    let gaps = |upper: &str| {
        let ground = layer("Walls", "1,1,1,1,1, 1,0,0,1,1, 1,1,1,1,1");
        let loaded =
            try_load(View::TopDown, tmx(5, 3, &(ground + &layer("Walls_level_1", upper))), "").unwrap();
        loaded
            .details()
            .warnings
            .iter()
            .map(|it| (it.kind.clone(), it.place.unwrap().min))
            .collect::<Vec<_>>()
    };
    assert_eq!(gaps("1,1,1,1,1, 1,0,0,0,0, 1,1,1,1,1"), [("gap".into(), Vec3::new(64, 16, 16))]);
    assert_eq!(gaps("1,1,1,1,1, 0,0,0,0,1, 1,1,1,1,1"), []);
}
