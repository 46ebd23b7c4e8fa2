//! The Godot binding's constants and node properties.
//!
//! GDScript has no partial classes, so each node extends a generated script that holds its plain settings. That script
//! has a class name because the editor loses a class whose base is given by a relative path.

mod constants;
mod released;

use crate::file::{File, comment};
use crate::table::{Kind, Number, Setting, Table, Type, Unit};
use anyhow::{Context, Result};
use released::{LAST_KEY, NODES, Node, STARTING_MASK};
use serde::Deserialize;

const FOLDER: &str = "bindings/godot/addons/terrace/generated";
/// The one member that a released node gains, however many settings come. Each new name could clash with a user's.
const LATER: &str = "terrace_settings";

/// A row's `godot` column.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// The property's name, where the row's is a word of GDScript or a member of `Resource`.
    name: Option<String>,
}

/// `header` is the text of terrace.h.
pub fn files(table: &Table, header: &str) -> Result<Vec<File>> {
    let mut files = vec![constants::file(header)];
    for node in NODES {
        let later = node.kind.map_or(Vec::new(), |kind| later_settings(table, kind));
        let path = format!("{FOLDER}/{}", node.name.to_lowercase());
        files.push(File::new(format!("{path}_properties.gd"), node_script(table, node, !later.is_empty())?));
        if !later.is_empty() {
            files.push(File::new(format!("{path}_settings.gd"), resource_script(node, &later)));
        }
    }
    Ok(files)
}

fn later_settings(table: &Table, kind: Kind) -> Vec<&Setting> {
    let by_group = table.groups().into_iter().flat_map(|(_, settings)| settings);
    by_group.filter(|setting| setting.key > LAST_KEY && setting.kinds.contains(&kind)).collect()
}

fn node_script(table: &Table, node: &Node, has_later: bool) -> Result<String> {
    let Node { name, base, .. } = node;
    let mut text = format!(
        "@tool\nclass_name Terrace{name}Properties\nextends {base}\n\
         ## The plain settings of [Terrace{name}]. Use that class, and not this one.\n"
    );
    if has_later {
        text += "\n";
        text += &later_property(name);
    }
    let is_root = *base == "Node2D";
    if is_root {
        text += "\nconst _TerraceSettings := preload(\"../internal/settings.gd\")\n";
    }
    for (group, properties) in node.groups {
        text += &if group.is_empty() { "\n".into() } else { format!("\n@export_group(\"{group}\")\n") };
        for &(name, export) in *properties {
            if name == "velocity" {
                text += VELOCITY;
                continue;
            }
            let row = name.trim_start_matches("collision_");
            let setting = table.settings.iter().find(|setting| setting.name == row);
            let setting = setting.with_context(|| format!("{row}: Godot's nodes were released with it"))?;
            let default = node.kind.map_or(setting.default(), |kind| setting.default_for(kind));
            let default = if row == "mask" { Number::Int(STARTING_MASK) } else { default };
            let export = if export.is_empty() { export_of(setting) } else { export.into() };
            text += &property(setting, name, &export, default, "_body_settings");
        }
    }
    if is_root {
        let first_values = format!("{{TerraceSpace.KEY_LAYER: 1, TerraceSpace.KEY_MASK: {STARTING_MASK}}}");
        text += &format!("\nvar _body_settings := _TerraceSettings.new(self, {first_values})\n");
    }
    Ok(text)
}

/// Two settings as one vector.
const VELOCITY: &str = "\
## The speed at which the world's step moves the body. In pixels a second.
@export var velocity := Vector2.ZERO:
\tget:
\t\tvar x: float = _body_settings.read(TerraceSpace.KEY_VELOCITY_X, 0.0)
\t\treturn Vector2(x, _body_settings.read(TerraceSpace.KEY_VELOCITY_Y, 0.0))
\tset(value):
\t\t_body_settings.write(TerraceSpace.KEY_VELOCITY_X, value.x)
\t\t_body_settings.write(TerraceSpace.KEY_VELOCITY_Y, value.y)
";

/// In a game the resource is a view of its node's settings, so it is true after a restore, and the instances of a
/// scene do not change each other. The editor keeps the resource that it was given, to save it.
fn later_property(node: &str) -> String {
    format!(
        "## More settings. In a game it is never null and is this node's alone: assigning one copies its values.
@export var {LATER}: Terrace{node}Settings:
\tget:
\t\treturn {LATER} if Engine.is_editor_hint() else Terrace{node}Settings.new(_body_settings)
\tset(value):
\t\tif Engine.is_editor_hint():
\t\t\t{LATER} = value
\t\telse:
\t\t\tTerrace{node}Settings.new(_body_settings)._copy(value if value != null else Terrace{node}Settings.new())
"
    )
}

fn resource_script(node: &Node, settings: &[&Setting]) -> String {
    let name = node.name;
    let mut text = format!(
        "@tool\nclass_name Terrace{name}Settings\nextends Resource\n\
         ## The [member Terrace{name}Properties.{LATER}] of a [Terrace{name}].\n\n\
         const _Store := preload(\"../internal/settings.gd\")\n"
    );
    let mut copies = String::new();
    for group in settings.chunk_by(|a, b| a.group == b.group) {
        text += &format!("\n@export_group(\"{}\")\n", group[0].group);
        for setting in group {
            let name = setting.godot.name.as_ref().unwrap_or(&setting.name);
            let default = node.kind.map_or(setting.default(), |kind| setting.default_for(kind));
            text += &property(setting, name, &export_of(setting), default, "_store");
            copies += &format!("\t{name} = other.{name}\n");
        }
    }
    text + &format!(
        "\nvar _store: _Store\n\n\n\
         func _init(store: _Store = null) -> void:\n\t_store = store if store != null else _Store.new()\n\n\n\
         func _copy(other: Terrace{name}Settings) -> void:\n{copies}"
    )
}

/// The annotation that gives a setting the right editor in the inspector.
fn export_of(setting: &Setting) -> String {
    let (least, most) = setting.range();
    let suffix = match setting.unit {
        Some(Unit::Pixels) => ", \"suffix:px\"",
        Some(Unit::Speed) => ", \"suffix:px/s\"",
        Some(Unit::Acceleration) => ", \"suffix:px/s²\"",
        Some(Unit::Seconds) => ", \"suffix:s\"",
        None => "",
    };
    match setting.ty {
        Type::Bool | Type::U64 => "@export".into(),
        Type::Direction => {
            r#"@export_enum("None", "Right", "Left", "Bottom", "Top", "Above", "Below")"#.into()
        }
        Type::Choice(_) => {
            let labels = setting.value_names.iter().map(|name| name.replace('_', " "));
            let labels = labels.map(|label| format!("\"{}{}\"", label[..1].to_uppercase(), &label[1..]));
            format!("@export_enum({})", labels.collect::<Vec<_>>().join(", "))
        }
        Type::F32 => format!("@export_range({least}, {most}, 0.001, \"hide_slider\"{suffix})"),
        Type::U16 | Type::U32 => format!("@export_range({least}, {most}, 1{suffix})"),
    }
}

/// `store` is the variable that holds an internal/settings.gd.
fn property(setting: &Setting, name: &str, export: &str, default: Number, store: &str) -> String {
    let key = format!("TerraceSpace.KEY_{}", setting.upper());
    let read = format!("{store}.read({key}, {default})");
    let (ty, initial, read, written) = match setting.ty {
        Type::Bool => ("bool", (default != Number::Int(0)).to_string(), read + " != 0", "int(value)"),
        Type::F32 => ("float", default.to_string(), read, "value"),
        // So that `~bit` works.
        _ if export == released::LAYERS => {
            ("int", default.to_string(), read, "value & TerraceSpace.ALL_LAYERS")
        }
        _ => ("int", default.to_string(), read, "value"),
    };
    let mut doc = setting.doc.clone();
    if let Some(unit) = setting.unit {
        doc += &format!(" In {}.", unit.words("pixels"));
    } else if setting.ty == Type::Direction {
        doc += " It is a [code]TerraceSpace.DIR_*[/code].";
    }
    format!(
        "{}\n{export} var {name}: {ty} = {initial}:\n\
         \tget:\n\t\treturn {read}\n\tset(value):\n\t\t{store}.write({key}, {written})\n",
        comment("## ", &doc)
    )
}
