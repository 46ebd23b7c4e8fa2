//! The P/Invoke layer, from the Rust source of the C ABI.

use crate::file::File;
use anyhow::{Context, Result, anyhow};
use std::path::PathBuf;
use std::{env, fs};

pub fn layer() -> Result<File> {
    let mut sources = sources("src/ffi".into())?;
    sources.sort();

    let builder = csbindgen::Builder::default()
        .csharp_namespace("Terrace.Native")
        .csharp_class_name("NativeMethods")
        .csharp_dll_name("terrace")
        .csharp_dll_name_if("(UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR", "__Internal")
        .csharp_generate_const_filter(|name| name.starts_with("TERRACE_"))
        .csharp_type_rename(|name| if name == "size_t" { "nuint".into() } else { name })
        .csharp_file_footer(footer(&sources)?);
    // csbindgen writes only to a file.
    let scratch = env::current_exe()?.with_file_name("NativeMethods.cs");
    sources
        .iter()
        .fold(builder, |builder, source| builder.input_extern_file(source))
        .generate_csharp_file(&scratch)
        .map_err(|error| anyhow!("csbindgen: {error}"))?;
    let text = fs::read_to_string(scratch)?;
    let (_its_notice, code) = text.split_once("</auto-generated>\n").context("csbindgen wrote no notice")?;
    // It copies a raw identifier, such as `r#box`, as it is.
    let code = code.replace(" r#", " ");
    Ok(File::new("bindings/unity/Core/Native/NativeMethods.g.cs", code).made_from("src/ffi"))
}

fn sources(folder: PathBuf) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(sources(path)?);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            found.push(path);
        }
    }
    Ok(found)
}

/// What csbindgen leaves out: constants that are written as shifts, and the release.
fn footer(sources: &[PathBuf]) -> Result<String> {
    let mut constants =
        format!("        internal const uint GeneratedForRelease = {};\n", crate::c::release()?);
    for source in sources {
        for line in fs::read_to_string(source)?.lines().filter(|line| line.contains(" << ")) {
            if let Some((name, rest)) = line.strip_prefix("pub const ").and_then(|rest| rest.split_once(": "))
            {
                let declared = if rest.starts_with('i') { "int" } else { "uint" };
                let value = rest.split_once(" = ").context("a constant has no value")?.1;
                constants += &format!("        internal const {declared} {name} = {value}\n");
            }
        }
    }
    Ok(format!(
        "namespace Terrace.Native\n{{\n    internal static partial class NativeMethods\n    {{\n{constants}    }}\n}}"
    ))
}
