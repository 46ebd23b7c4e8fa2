//! The properties of each struct that the C# API declares as `[Wraps("Name")]`: one for each field of `TerraceName`,
//! with its comment, unless the struct has its own property of that name. They can be set unless it is `readonly`.

use super::constants::in_csharp;
use super::source::{self, Variable};
use super::summary;
use crate::file::File;
use anyhow::{Context, Result};
use heck::ToPascalCase;
use regex::Regex;
use std::fmt::Write;

pub fn results(sources: &[String], layer: &str) -> Result<File> {
    let declaration = Regex::new(
        r#"(?s)\[Wraps\("(\w+)"\)\]\s+public (readonly |)partial struct (\w+)\s+\{( |.*?\n    )\}"#,
    )?;
    let mut structs = Vec::new();
    for found in sources.iter().flat_map(|source| declaration.captures_iter(source)) {
        let (_, [native, readonly, name, own_members]) = found.extract();
        let native = format!("Terrace{native}");
        let mut members = String::new();
        for (field, comment) in source::native_fields(layer, &native).with_context(|| native.clone())? {
            let property = field.name.to_pascal_case();
            if matches!(field.name, "flags" | "reserved" | "found")
                || own_members.contains(&format!(" {property} =>"))
            {
                continue;
            }
            let doc =
                doc(field, &comment).with_context(|| format!("{native}.{} has no comment", field.name))?;
            let (ty, value) = convert(field);
            let accessors = match readonly {
                "" => format!("{{ get => {value}; set => raw.{} = {}; }}", field.name, to_raw(field)),
                _ => format!("=> {value};"),
            };
            writeln!(members, "{}\n        public {ty} {property} {accessors}", summary(8, &doc))?;
        }
        structs.push(format!(
            "    [StructLayout(LayoutKind.Sequential)]\n    partial struct {name}
    {{\n        {readonly}{native} raw;\n\n{members}    }}\n"
        ));
    }
    let text = format!(
        "using System.Runtime.InteropServices;\nusing Terrace.Native;\n\nnamespace Terrace\n{{\n{}}}\n",
        structs.join("\n")
    );
    Ok(File::new(format!("{}/Results.g.cs", source::FOLDER), text).made_from("each [Wraps] in this folder"))
}

fn doc(field: Variable, comment: &str) -> Option<String> {
    Some(match (field.name, comment) {
        ("cell", _) if comment.contains("HAS_CELL") => "The cell, if the body is a grid.".into(),
        ("body", "") => "The body or grid.".into(),
        ("tag", "") => "The tag of the cell's shape, or else of the body.".into(),
        (_, "") => return None,
        _ => in_csharp(comment),
    })
}

/// A property's type and value.
fn convert(Variable { ty, name }: Variable<'_>) -> (&str, String) {
    let from_raw = |ty| (ty, format!("{ty}.From(raw.{name})"));
    let cast = |ty| (ty, format!("({ty})raw.{name}"));
    match (ty, name) {
        ("TerraceVec", "cell") => ("Vec3?", "Found.CellOf(raw.cell, raw.flags)".into()),
        ("TerraceVec", _) => from_raw("Vec3"),
        ("TerraceFloatVec", _) => from_raw("FloatVec3"),
        ("TerracePoint", _) => from_raw("FloatVec2"),
        ("TerraceBox", _) => from_raw("Box3"),
        ("TerraceRect", _) => from_raw("PixelRect"),
        ("ulong", _) => ("BodyId", format!("new BodyId(raw.{name})")),
        (_, "dir" | "face" | "closed_face" | "wall") => cast("Dir"),
        (_, "kind") => cast("Kind"),
        (_, "role") => cast("Role"),
        // C# programs count in `int`. A tag needs all 32 bits.
        ("uint", _) if !name.ends_with("tag") => cast("int"),
        _ => (ty, format!("raw.{name}")),
    }
}

/// A setter's value, as its field holds it.
fn to_raw(Variable { ty, .. }: Variable) -> String {
    match ty {
        "ulong" => "value.Value".into(),
        _ if ty.starts_with("Terrace") => "value.ToRaw()".into(),
        _ => format!("({ty})value"),
    }
}
