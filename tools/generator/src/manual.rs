//! The manual's page of settings.

use crate::file::File;
use crate::table::{Number, Setting, Table, Type};
use anyhow::Result;
use std::fmt::Write;

const INTRODUCTION: &str = "# Settings

A setting belongs to one body, and can be changed at any time. A value outside its range, or a setting that the
body's kind does not have, is refused by name and changes nothing. Snapshots keep every setting.

| Language | Setting `climb` to 2 |
|---|---|
| Rust | `world.set(hero, setting::CLIMB, 2)` |
| C | `terrace_set_int(world, hero, TERRACE_KEY_CLIMB, 2)`, and `terrace_set_float` for a float |
| GDScript | `space.set_int(hero, TerraceSpace.KEY_CLIMB, 2)`, or a [node's](godot.md) property |
| C# | `world.Settings(hero).Climb = 2`, or a [component's](unity.md) property |

A step is a call of `step`, which moves bodies by their velocities. A side world refuses a direction along z. Only
bodies that agree on the settings marked † share the graph of their [paths](paths.md).
";

pub fn page(table: &Table) -> Result<File> {
    let mut text = String::from(INTRODUCTION);
    for (group, settings) in table.groups() {
        writeln!(text, "\n## {group}\n")?;
        writeln!(
            text,
            "| Setting | Key | For | Values | Default | What it does |\n|---|---|---|---|---|---|"
        )?;
        for setting in settings {
            let Setting { name, key, .. } = setting;
            let mark = if setting.affects_paths { " †" } else { "" };
            let (kinds, values, default) =
                (setting.kinds_in_words(), values(setting), setting.default_in_words());
            let doc = setting.doc.replace('|', "\\|").replace('<', "&lt;");
            writeln!(text, "| `{name}`{mark} | {key} | {kinds} | {values} | {default} | {doc} |")?;
        }
    }
    Ok(File::new("docs/settings.md", text))
}

fn values(setting: &Setting) -> String {
    match setting.range() {
        (Number::Int(least), Number::Int(most)) if !setting.value_names.is_empty() => {
            setting.value_names[least as usize..=most as usize].join(", ")
        }
        _ if setting.ty == Type::U64 => "any 64 bits".into(),
        (least, most) => {
            let float = if setting.ty == Type::F32 { "a float, " } else { "" };
            let unit = setting.unit.map_or(String::new(), |unit| format!(" {}", unit.words("pixels")));
            format!("{float}{} to {}{unit}", setting.words(least), setting.words(most))
        }
    }
}
