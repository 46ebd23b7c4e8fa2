//! Where the first release's nodes show their settings. Scenes and scripts rely on it, so it never changes.

use crate::table::Kind;

/// Settings with later keys go in a node's sub-resource.
pub const LAST_KEY: u32 = 31;
/// As for Godot's own bodies.
pub const STARTING_MASK: i64 = 1;

pub const LAYERS: &str = "@export_flags_2d_physics";
const FORCE: &str = r#"@export_range(0, 100, 1, "or_greater")"#;

/// A property's name, and its annotation unless that is the usual one for its row. The name is that of the row, but
/// for a leading `collision_`.
type Property = (&'static str, &'static str);

pub struct Node {
    /// The class, less `Terrace`.
    pub name: &'static str,
    pub base: &'static str,
    /// `None` for a class that several kinds extend.
    pub kind: Option<Kind>,
    /// The inspector's groups. The first may have no name.
    pub groups: &'static [(&'static str, &'static [Property])],
}

#[rustfmt::skip]
pub const NODES: &[Node] = &[
    Node { name: "Body", base: "Node2D", kind: None, groups: &[
        ("Collision", &[
            ("collision_layer", LAYERS), ("collision_mask", LAYERS),
            ("collision_tag", r#"@export_range(0, 255, 1, "or_greater")"#),
        ]),
    ] },
    Node { name: "Movable", base: "TerraceBody", kind: None, groups: &[
        ("", &[("push_strength", FORCE), ("drop_through", "")]),
        ("Slopes and Corners", &[
            ("climb", ""), ("snap", ""), ("nudge_pos_x", ""), ("nudge_neg_x", ""), ("nudge_pos_y", ""),
            ("nudge_neg_y", ""), ("nudge_pos_z", ""), ("nudge_neg_z", ""), ("clear_remainder", ""),
            ("max_drop", r#"@export_range(0, 256, 1, "or_greater", "suffix:px")"#),
        ]),
        ("Riding", &[
            ("rides", ""), ("cling", ""), ("squish", ""),
            ("lift_time", r#"@export_range(0, 1, 0.01, "or_greater", "suffix:s")"#),
        ]),
    ] },
    Node { name: "Actor", base: "TerraceMovable", kind: Some(Kind::Actor), groups: &[
        ("", &[("blocks", ""), ("catch", "")]),
    ] },
    Node { name: "Pushable", base: "TerraceMovable", kind: Some(Kind::Pushable), groups: &[
        ("", &[("weight", FORCE), ("catch", ""), ("max_fall", "@export"), ("velocity", ""), ("velocity_z", "@export")]),
    ] },
    Node { name: "Solid", base: "TerraceBody", kind: Some(Kind::Solid), groups: &[
        ("", &[("one_way", ""), ("velocity", ""), ("velocity_z", "@export")]),
    ] },
    Node { name: "Sensor", base: "TerraceBody", kind: Some(Kind::Sensor), groups: &[("", &[("sees_solids", "")])] },
    Node { name: "Stairs", base: "TerraceBody", kind: Some(Kind::Stairs), groups: &[("", &[("open_sides", "")])] },
];
