//! The constants of `TerraceSpace`, which are the header's.

use crate::file::File;

pub fn file(header: &str) -> File {
    let mut text = String::from(
        "//! The header's constants, without the `TERRACE_`.\n\n\
         #![allow(unused_parens, reason = \"the `godot` crate's macro takes a bare `<<` for the start of a type\")]\n\n\
         use super::TerraceSpace;\nuse godot::prelude::*;\n\n#[godot_api(secondary)]\nimpl TerraceSpace {\n",
    );
    for line in header.lines() {
        let define = line.strip_prefix("#define TERRACE_").and_then(|rest| rest.split_once(' '));
        // The version is a method, `version()`.
        if let Some((name, value)) = define.filter(|(name, _)| !name.starts_with("VERSION")) {
            let value = value.replace("TERRACE_", "Self::");
            text += &format!("#[constant]\npub const {name}: i64 = {value};\n");
        }
    }
    File::new("bindings/godot/src/space/constants.rs", text + "}\n").made_from("include/terrace.h")
}
