//! The typed settings of the C++ wrapper.

use crate::file::{File, comment};
use crate::table::{Table, Type};
use anyhow::Result;
use heck::ToShoutySnakeCase;
use std::fmt::Write;

/// The keywords that a setting or a choice might be named after. Any other would fail the wrapper's test.
const KEYWORDS: [&str; 9] =
    ["auto", "break", "catch", "continue", "default", "float", "static", "switch", "throw"];

fn identifier(name: &str) -> String {
    if KEYWORDS.contains(&name) { format!("{name}_") } else { name.into() }
}

pub fn settings(table: &Table) -> Result<File> {
    let (mut choices, mut keys) = (String::new(), String::new());
    for choice in &table.choices {
        writeln!(choices, "{}\nenum class {} : uint32_t {{", comment("// ", &choice.doc), choice.name)?;
        for variant in &choice.values {
            let constant = format!("{}_{}", choice.name, variant.name).to_shouty_snake_case();
            writeln!(
                choices,
                "{}\n    {} = TERRACE_{constant},",
                comment("    // ", &variant.doc),
                identifier(&variant.name)
            )?;
        }
        writeln!(choices, "}};\n")?;
    }
    for setting in &table.settings {
        let declared = match &setting.ty {
            Type::Bool => "bool",
            // C++ would cut a larger number down to 16 bits without a word. This way the library refuses it.
            Type::U16 => "int32_t",
            Type::U32 => "uint32_t",
            Type::U64 => "uint64_t",
            Type::F32 => "float",
            Type::Direction => "Dir",
            Type::Choice(name) => name,
        };
        writeln!(keys, "\n{}", comment("// ", &setting.full_doc()))?;
        let (name, key) = (identifier(&setting.name), setting.upper());
        writeln!(keys, "constexpr Setting<{declared}> {name}{{TERRACE_KEY_{key}}};")?;
    }
    let text = format!(
        r#"// Part of terrace.hpp: the settings of a body, for World::set and World::get. MIT OR Apache-2.0.

#ifndef TERRACE_SETTINGS_HPP
#define TERRACE_SETTINGS_HPP

#include "types.hpp"

namespace terrace {{

{choices}namespace setting {{
{keys}
}} // namespace setting

}} // namespace terrace

#endif // TERRACE_SETTINGS_HPP
"#
    );
    Ok(File::new("include/terrace/settings.hpp", text))
}
