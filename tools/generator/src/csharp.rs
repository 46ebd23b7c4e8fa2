//! The generated parts of the C# API, which knows nothing of Unity.

mod calls;
mod constants;
mod ids;
mod results;
mod source;
pub use constants::constants;

use crate::file::{File, comment};
use crate::table::{Number, Setting, Table, Type};
use anyhow::Result;
use heck::{ToPascalCase, ToShoutySnakeCase};
use std::fmt::Write;

/// The other halves of the API's partial types, given the text of the P/Invoke layer.
pub fn partial_types(layer: &str) -> Result<[File; 3]> {
    let sources = source::hand_written()?;
    Ok([calls::calls(&sources, layer)?, results::results(&sources, layer)?, ids::ids()])
}

pub fn settings(table: &Table) -> Result<File> {
    let (mut properties, mut keys, mut choices) = (Vec::new(), String::new(), String::new());
    for setting in &table.settings {
        let (name, doc) = (setting.name.to_pascal_case(), summary(8, &setting.full_doc()));
        let (key, declared) = (format!("SettingKey.{name}"), api_type(setting));
        let (get, set) = match setting.ty {
            Type::F32 => (format!("world.GetFloat(id, {key})"), format!("SetFloat(id, {key}, value)")),
            Type::Bool => {
                (format!("world.GetInt(id, {key}) != 0"), format!("SetInt(id, {key}, value ? 1 : 0)"))
            }
            _ => (format!("({declared})world.GetInt(id, {key})"), format!("SetInt(id, {key}, (long)value)")),
        };
        properties.push(format!(
            "{doc}
        public {declared} {name}
        {{
            get => {get};
            set => world.{set};
        }}\n"
        ));
        writeln!(
            keys,
            "        /// <inheritdoc cref=\"Settings.{name}\"/>\n        {name} = TERRACE_KEY_{},",
            setting.upper()
        )?;
    }
    for choice in &table.choices {
        writeln!(choices, "\n{}\n    public enum {}\n    {{", summary(4, &choice.doc), choice.name)?;
        for variant in &choice.values {
            let constant = format!("{}_{}", choice.name, variant.name).to_shouty_snake_case();
            let name = variant.name.to_pascal_case();
            writeln!(choices, "{}\n        {name} = (int)TERRACE_{constant},", summary(8, &variant.doc))?;
        }
        writeln!(choices, "    }}")?;
    }
    let properties = properties.join("\n");
    let text = format!(
        "using static Terrace.Native.NativeMethods;

namespace Terrace
{{
    /// <summary>The settings of one body. Each throws on the wrong kind of body.</summary>
    public readonly struct Settings
    {{
        readonly World world;
        readonly BodyId id;

        internal Settings(World world, BodyId id) => (this.world, this.id) = (world, id);

{properties}    }}

    /// <summary>The settings by number, for code that handles them in general.</summary>
    public enum SettingKey : uint
    {{
{keys}    }}
{choices}}}\n"
    );
    Ok(File::new("bindings/unity/Core/Settings.g.cs", text))
}

/// C# programs count in `int`, so only a setting that needs all 32 bits is a `uint`.
pub fn api_type(setting: &Setting) -> &str {
    match &setting.ty {
        Type::Bool => "bool",
        Type::U32 if setting.range().1 > Number::Int(i32::MAX.into()) => "uint",
        Type::U16 | Type::U32 => "int",
        Type::U64 => "ulong",
        Type::F32 => "float",
        Type::Direction => "Dir",
        Type::Choice(name) => name,
    }
}

/// A doc comment, with no line end after it.
pub fn summary(indent: usize, doc: &str) -> String {
    let prefix = format!("{}/// ", " ".repeat(indent));
    let doc = doc.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("{prefix}<summary>\n{}\n{prefix}</summary>", comment(&prefix, &doc))
}
