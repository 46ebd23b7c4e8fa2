//! `terrace-generator [--check]` writes every generated file of the checkout that it is run in. With `--check` it
//! writes nothing, and fails if one is stale. `tools/generate` builds and runs it.

mod c;
mod cpp;
mod csharp;
mod file;
mod godot;
mod manual;
mod pinvoke;
mod rust;
mod table;
mod unity;

use anyhow::{Result, bail, ensure};
use file::File;
use std::{env, fs};
use table::Table;

fn main() -> Result<()> {
    let only_checks = match env::args().skip(1).collect::<Vec<_>>().as_slice() {
        [] => false,
        [flag] if flag == "--check" => true,
        _ => bail!("usage: tools/generate [--check | --record]"),
    };
    let mut stale = Vec::new();
    let mut update = |files: &[File]| -> Result<()> {
        for file in files {
            let text = file.finished()?;
            // A file that is fresh keeps its time, so that nothing is rebuilt. Git may have given it CRLFs.
            if fs::read_to_string(&file.path).is_ok_and(|present| present.lines().eq(text.lines())) {
                continue;
            }
            if only_checks {
                stale.push(file.path.clone());
            } else {
                fs::write(&file.path, text)?;
                println!("wrote {}", file.path);
            }
        }
        Ok(())
    };

    let table = Table::read()?;
    update(&[rust::library(&table)?, rust::tests(&table)?, c::keys(&table)?, manual::page(&table)?])?;
    update(&[cpp::settings(&table)?, csharp::settings(&table)?, unity::components(&table)?])?;
    // These read src/ffi, where the keys have just been written.
    let header = c::header()?;
    update(&godot::files(&table, &header.text)?)?;
    let layer = pinvoke::layer()?;
    let partial_types = csharp::partial_types(&layer.text);
    update(&[csharp::constants(&header.text)?, header, layer])?;
    update(&partial_types?)?;

    ensure!(stale.is_empty(), "run tools/generate, as these are stale:\n  {}", stale.join("\n  "));
    Ok(())
}
