//! The keys of the C ABI, and its header.

use crate::file::{File, comment};
use crate::table::{Table, Type};
use anyhow::{Context, Result, anyhow};
use heck::ToShoutySnakeCase;
use std::fmt::Write;
use std::fs;

pub fn keys(table: &Table) -> Result<File> {
    let mut text = String::new();
    for setting in &table.settings {
        let values = match &setting.ty {
            Type::Bool => " 0 is off, and 1 on.".into(),
            Type::F32 => " A float.".into(),
            Type::Direction => " One of TERRACE_DIR_*.".into(),
            Type::Choice(name) => format!(" One of TERRACE_{}_*.", name.to_shouty_snake_case()),
            Type::U16 | Type::U32 | Type::U64 => String::new(),
        };
        writeln!(text, "{}", comment("/// ", &(setting.full_doc() + &values)))?;
        writeln!(text, "pub const TERRACE_KEY_{}: u32 = {};", setting.upper(), setting.key)?;
    }
    for choice in &table.choices {
        for (number, variant) in choice.values.iter().enumerate() {
            let name = format!("{}_{}", choice.name, variant.name).to_shouty_snake_case();
            writeln!(text, "\n{}\npub const TERRACE_{name}: u32 = {number};", comment("/// ", &variant.doc))?;
        }
    }
    Ok(File::new("src/ffi/settings/keys.rs", text))
}

pub fn header() -> Result<File> {
    let config =
        cbindgen::Config::from_file("tools/generator/cbindgen.toml").map_err(|error| anyhow!(error))?;
    let version = format!(
        "\n// The release of this header, in the form of terrace_version.\n#define TERRACE_VERSION {}",
        release()?
    );
    let builder = cbindgen::Builder::new().with_config(config).with_after_include(version);
    let mut bytes = Vec::new();
    builder.with_src("src/ffi/mod.rs").generate()?.write(&mut bytes);
    Ok(File::new("include/terrace.h", String::from_utf8(bytes)?).made_from("src/ffi"))
}

/// The library's version as `terrace_version` gives it: 1.2.3 is 1,002,003.
pub fn release() -> Result<u32> {
    let manifest: toml::Table = toml::from_str(&fs::read_to_string("Cargo.toml")?)?;
    let version = manifest["package"]["version"].as_str().context("Cargo.toml has no version")?;
    version.split(['.', '-']).take(3).try_fold(0, |release, part| Ok(release * 1000 + part.parse::<u32>()?))
}
