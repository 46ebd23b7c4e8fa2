//! `terrace-csharp-generator ROOT OUTPUT` writes the P/Invoke layer for the checkout at ROOT.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let [root, output]: [PathBuf; 2] = (env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>())
        .try_into()
        .map_err(|_| "usage: terrace-csharp-generator ROOT OUTPUT")?;
    let mut sources = Vec::new();
    for entry in fs::read_dir(root.join("src/ffi"))? {
        sources.push(entry?.path());
    }
    sources.retain(|path| path.extension().is_some_and(|extension| extension == "rs"));
    sources.sort();

    let builder = csbindgen::Builder::default()
        .csharp_namespace("Terrace.Native")
        .csharp_class_name("NativeMethods")
        .csharp_dll_name("terrace")
        .csharp_dll_name_if("(UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR", "__Internal")
        .csharp_generate_const_filter(|name| name.starts_with("TERRACE_"))
        .csharp_type_rename(|name| if name == "size_t" { "nuint".into() } else { name })
        .csharp_file_footer(footer(&root, &sources)?);
    sources
        .iter()
        .fold(builder, |builder, source| builder.input_extern_file(source))
        .generate_csharp_file(&output)?;
    // csbindgen copies a raw identifier, such as `r#box`, as it is.
    Ok(fs::write(&output, fs::read_to_string(&output)?.replace(" r#", " "))?)
}

/// What csbindgen leaves out: constants that are written as shifts, and the release.
fn footer(root: &Path, sources: &[PathBuf]) -> Result<String, Box<dyn Error>> {
    let manifest = fs::read_to_string(root.join("Cargo.toml"))?;
    let version = manifest.lines().find_map(|line| line.strip_prefix("version = ")).ok_or("no version")?;
    let mut release = 0;
    for part in version.trim_matches('"').split(['.', '-']).take(3) {
        release = release * 1000 + part.parse::<u32>()?;
    }
    let mut constants = format!("        internal const uint GeneratedForRelease = {release};\n");
    for source in sources {
        for line in fs::read_to_string(source)?.lines().filter(|line| line.contains(" << ")) {
            if let Some((name, rest)) = line.strip_prefix("pub const ").and_then(|rest| rest.split_once(": "))
            {
                let declared = if rest.starts_with('i') { "int" } else { "uint" };
                let value = rest.split_once(" = ").ok_or("a constant has no value")?.1;
                constants += &format!("        internal const {declared} {name} = {value}\n");
            }
        }
    }
    Ok(format!(
        "namespace Terrace.Native\n{{\n    internal static partial class NativeMethods\n    {{\n{constants}    }}\n}}"
    ))
}
