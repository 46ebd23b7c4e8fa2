//! The part of each Unity component that holds its settings: serialized fields, properties, and `Tune`, which copies
//! the fields to the body or back.

use crate::csharp::{api_type, summary};
use crate::file::File;
use crate::table::{Kind, Number, Setting, Table, Type, Unit};
use anyhow::Result;
use heck::{ToLowerCamelCase, ToPascalCase};
use serde::Deserialize;
use std::fmt::Write;

/// A row's `unity` column. Scenes store a field by its name, so a released one never changes.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// Its name on the components, in snake case, if that is not the row's.
    name: Option<String>,
    /// The kinds whose components have it, if not all of the row's.
    pub kinds: Option<Vec<Kind>>,
    /// What a new component has, in Unity's units, if that is not the row's default.
    default: Option<Number>,
    /// Whether the Inspector shows it as a set of layers.
    is_layer_mask: bool,
}

/// The scale at which a row's default becomes units: one tile, at the size that the defaults are made for.
const PIXELS_PER_UNIT: f64 = 16.0;

/// Each class, after those that it derives from, and the kinds that it stands for.
const CLASSES: [(&str, &[Kind]); 8] = [
    ("TerraceBody", &Kind::BODIES),
    ("TerraceMovable", &[Kind::Actor, Kind::Pushable]),
    ("TerraceActor", &[Kind::Actor]),
    ("TerracePushable", &[Kind::Pushable]),
    ("TerraceSolid", &[Kind::Solid]),
    ("TerraceSensor", &[Kind::Sensor]),
    ("TerraceStairs", &[Kind::Stairs]),
    ("TerraceTilemap", &[Kind::Grid]),
];

/// The group whose settings are on a component of their own, beside the actor's, and that component.
const CONTROLLER: (&str, &str) = ("Controller", "TerraceController");

pub fn components(table: &Table) -> Result<File> {
    let mut parts = Vec::new();
    for (class, kinds) in CLASSES.into_iter().chain([(CONTROLLER.1, &[][..])]) {
        let mut members = String::new();
        let mut tune = String::new();
        for (group, settings) in table.groups() {
            for (index, setting) in settings.iter().filter(|each| owners(each).contains(&class)).enumerate() {
                if index == 0 {
                    writeln!(members, "        [Header({group:?})]")?;
                }
                write_members(&mut members, setting, kinds)?;
                writeln!(tune, "            {} = {};", field(setting), exchange(setting))?;
            }
        }
        if let [kind] = kinds {
            write_constructor(&mut members, class, *kind, table)?;
        }
        let (modifier, inherited) = match class {
            "TerraceBody" => ("private protected virtual", ""),
            _ if class == CONTROLLER.1 => ("internal", ""),
            _ => ("private protected override", "            base.Tune(tuning);\n"),
        };
        if !members.is_empty() {
            parts.push(format!(
                "    partial class {class}
    {{
{members}        {modifier} void Tune(Tuning tuning)
        {{
{inherited}{tune}        }}
    }}\n"
            ));
        }
    }
    let text = format!(
        "using Terrace.Logic;\nusing UnityEngine;\n\nnamespace Terrace\n{{\n{}}}\n",
        parts.join("\n")
    );
    Ok(File::new("bindings/unity/Runtime/Tuning.g.cs", text))
}

fn kinds(setting: &Setting) -> &[Kind] {
    setting.unity.kinds.as_ref().unwrap_or(&setting.kinds)
}

/// The fewest classes that give the setting to its kinds, and to no other.
fn owners(setting: &Setting) -> Vec<&'static str> {
    if setting.group == CONTROLLER.0 {
        return vec![CONTROLLER.1];
    }
    let (mut left, mut owners) = (kinds(setting).to_vec(), Vec::new());
    for (class, covered) in CLASSES {
        if covered.iter().all(|kind| left.contains(kind)) {
            left.retain(|kind| !covered.contains(kind));
            owners.push(class);
        }
    }
    owners
}

fn name(setting: &Setting) -> &str {
    setting.unity.name.as_ref().unwrap_or(&setting.name)
}

fn field(setting: &Setting) -> String {
    format!("m_{}", name(setting).to_pascal_case())
}

fn is_in_units(setting: &Setting) -> bool {
    setting.ty == Type::F32 && matches!(setting.unit, Some(Unit::Pixels | Unit::Speed | Unit::Acceleration))
}

fn field_type(setting: &Setting) -> &str {
    match api_type(setting) {
        _ if setting.unity.is_layer_mask => "LayerMask",
        "uint" => "int",
        "Dir" => "Side",
        same => same,
    }
}

fn literal(setting: &Setting, value: Number) -> String {
    match (&setting.ty, value) {
        (_, Number::Float(_)) => format!("{value}f"),
        (Type::Bool, Number::Int(flag)) => (flag != 0).to_string(),
        (Type::Direction | Type::Choice(_), _) => format!("({}){value}", field_type(setting)),
        (Type::U64, Number::Int(bits)) => (bits as u64).to_string(),
        (_, Number::Int(bits)) => (bits as i32).to_string(),
    }
}

/// The attribute that keeps the Inspector within the range, after a comma.
fn bounds(setting: &Setting) -> String {
    let (least, most) = setting.range();
    let is_short = most <= setting.typed(Number::Int(1000)) && !is_in_units(setting);
    let (least, most) = (literal(setting, least), literal(setting, most));
    match api_type(setting) {
        "int" | "float" if is_short => format!(", Range({least}, {most})"),
        "int" | "float" if !least.starts_with('-') => format!(", Min({least})"),
        _ => String::new(),
    }
}

fn write_members(text: &mut String, setting: &Setting, kinds_of_class: &[Kind]) -> Result<()> {
    let start = match (setting.unity.default, setting.typed(setting.default())) {
        (Some(own), _) => setting.typed(own),
        (None, Number::Float(pixels)) if is_in_units(setting) => Number::Float(pixels / PIXELS_PER_UNIT),
        (None, same) => same,
    };
    let lengths = if is_in_units(setting) { "units" } else { "pixels" };
    let unit = setting.unit.map_or(String::new(), |unit| format!(" In {}.", unit.words(lengths)));
    let layers = if setting.unity.is_layer_mask { " Only the layers' names come from Unity." } else { "" };
    let doc = format!("{}{unit}{layers}", setting.doc);

    // A derived class's constructor gives a kind its own default.
    let is_shared = kinds_of_class.len() > 1 && setting.exceptions().count() > 0;
    let access = if is_shared { "private protected " } else { "" };
    let (field, declared, property) =
        (field(setting), field_type(setting), name(setting).to_lower_camel_case());
    let (bounds, start, key) = (bounds(setting), literal(setting, start), setting.name.to_pascal_case());
    let summary = summary(8, &doc);
    Ok(writeln!(
        text,
        "        [SerializeField{bounds}, Tooltip({doc:?})]
        {access}{declared} {field} = {start};
{summary}
        public {declared} {property} {{ get => {field}; set => Set(ref {field}, value, SettingKey.{key}); }}\n"
    )?)
}

fn write_constructor(text: &mut String, class: &str, kind: Kind, table: &Table) -> Result<()> {
    let mut body = String::new();
    for setting in table.settings.iter().filter(|setting| kinds(setting).contains(&kind)) {
        if setting.default_for(kind) != setting.default() {
            writeln!(
                body,
                "            {} = {};",
                field(setting),
                literal(setting, setting.default_for(kind))
            )?;
        }
    }
    if !body.is_empty() {
        let summary = summary(8, "For Unity to call. Scripts use AddComponent.");
        writeln!(text, "{summary}\n        public {class}()\n        {{\n{body}        }}\n")?;
    }
    Ok(())
}

/// The call of `Tuning` that takes the field's value, and gives the one that it is to have.
fn exchange(setting: &Setting) -> String {
    let (key, field) = (format!("SettingKey.{}", setting.name.to_pascal_case()), field(setting));
    match api_type(setting) {
        "bool" => format!("tuning.Flag({key}, {field})"),
        "uint" => format!("tuning.Bits({key}, {field})"),
        "float" if is_in_units(setting) => format!("tuning.Distance({key}, {field})"),
        "float" => format!("tuning.Float({key}, {field})"),
        _ => format!("({})tuning.Int({key}, (long){field})", field_type(setting)),
    }
}
