//! The table as Rust: once for the library, and once for the tests, which cannot see the library's.

use crate::file::{File, comment};
use crate::table::{Choice, Number, Setting, Table, Type};
use anyhow::{Result, bail};
use heck::ToPascalCase;
use std::fmt::Write;

pub fn library(table: &Table) -> Result<File> {
    let mut text = String::from(
        "use super::{Row, Setting, Stored, Value};
        use crate::geom::{Dir, View};
        use crate::store::{Flags, Kind};
        use std::marker::PhantomData;\n\n",
    );
    let mut rows = String::new();
    for setting in &table.settings {
        let (name, key, rust_type) = (setting.upper(), setting.key, rust_type(setting));
        writeln!(text, "{}", comment("/// ", &setting.full_doc()))?;
        writeln!(text, "pub const {name}: Setting<{rust_type}> = Setting({key}, PhantomData);")?;
        let (columns, structural, access) = (columns(setting), setting.structural, access(setting)?);
        let views: String = setting.off_on_paths.iter().map(|view| format!("View::{view:?},")).collect();
        writeln!(rows, "Row {{ {columns} off_on_paths: &[{views}], structural: {structural}, {access} }},")?;
    }
    for choice in &table.choices {
        write_choice(&mut text, choice)?;
    }
    writeln!(text, "\n/// By key, from 1.\npub(crate) static ROWS: &[Row] = &[{rows}];")?;
    Ok(File::new("src/store/setting/table.rs", text))
}

pub fn tests(table: &Table) -> Result<File> {
    let mut text = String::from(
        r#"//! Every setting, for tests that must cover them all.
        #![allow(dead_code, reason = "each test reads the columns that it needs")]

        use terrace::Kind;

        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Value { Int(i64), Float(f32) }

        pub struct Described {
            pub key: u32,
            pub name: &'static str,
            pub kinds: &'static [Kind],
            pub least: Value,
            pub most: Value,
            pub default: fn(Kind) -> Value,
            pub is_direction: bool,
            pub affects_paths: bool,
            /// Values that a game would use.
            pub samples: &'static [Value],
        }

        /// By key, from 1.
        pub const SETTINGS: &[Described] = &["#,
    );
    for setting in &table.settings {
        let samples: Vec<_> = setting.samples().into_iter().map(value).collect();
        writeln!(text, "Described {{ {} samples: &[{}] }},", columns(setting), samples.join(", "))?;
    }
    Ok(File::new("tests/engine/script/setting_table.rs", text + "];"))
}

fn rust_type(setting: &Setting) -> String {
    match &setting.ty {
        Type::Direction => "Option<Dir>".into(),
        Type::Choice(name) => name.clone(),
        primitive => format!("{primitive:?}").to_lowercase(),
    }
}

fn value(number: Number) -> String {
    match number {
        Number::Int(_) => format!("Value::Int({number})"),
        Number::Float(_) => format!("Value::Float({number})"),
    }
}

/// The fields that both tables have.
fn columns(setting: &Setting) -> String {
    let Setting { key, affects_paths, .. } = setting;
    let (name, (least, most), usual) = (setting.upper(), setting.range(), value(setting.default()));
    let (least, most, is_direction) = (value(least), value(most), setting.ty == Type::Direction);
    let kinds: String = setting.kinds.iter().map(|kind| format!("Kind::{kind:?},")).collect();
    let arms: String =
        setting.exceptions().map(|(kind, own)| format!("Kind::{kind:?} => {},", value(own))).collect();
    let default = if arms.is_empty() {
        format!("|_| {usual}")
    } else {
        format!("|kind| match kind {{ {arms} _ => {usual} }}")
    };
    format!(
        "key: {key}, name: {name:?}, kinds: &[{kinds}], least: {least}, most: {most}, default: {default},
        is_direction: {is_direction}, affects_paths: {affects_paths},"
    )
}

fn access(setting: &Setting) -> Result<String> {
    let field = &setting.field;
    let records = match field.split_once('.') {
        Some(("hot", _)) => "hot, _, _",
        Some(("cold", _)) => "_, cold, _",
        Some(("rare", _)) => "_, _, rare",
        Some(("flag", flag)) => {
            return Ok(format!(
                "get: |hot, _, _| hot.has(Flags::{flag}).store(),
                set: |hot, _, _, value| hot.set_flag(Flags::{flag}, bool::load(value)),"
            ));
        }
        _ => bail!("{}: its field must start with \"hot.\", \"cold.\", \"rare.\" or \"flag.\"", setting.name),
    };
    Ok(format!("get: |{records}| {field}.store(), set: |{records}, value| {field} = Stored::load(value),"))
}

fn write_choice(text: &mut String, choice: &Choice) -> Result<()> {
    let (mut variants, mut all) = (String::new(), String::new());
    for (number, variant) in choice.values.iter().enumerate() {
        let name = variant.name.to_pascal_case();
        writeln!(variants, "{}", comment("/// ", &format!("{} Stored as {number}.", variant.doc)))?;
        writeln!(variants, "{}{name},", if number == 0 { "#[default] " } else { "" })?;
        write!(all, "Self::{name},")?;
    }
    let (doc, name) = (comment("/// ", &choice.doc), &choice.name);
    Ok(writeln!(
        text,
        "\n{doc}
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum {name} {{\n{variants}}}

        impl Stored for {name} {{
            fn store(self) -> Value {{ Value::Int(self as i64) }}

            fn load(value: Value) -> Self {{ [{all}][value.int() as usize] }}
        }}"
    )?)
}
