//! Reads C#: the hand-written files of the API, and the P/Invoke layer that they are bound to.

use anyhow::{Context, Result};
use regex::Regex;
use std::fs;

pub const FOLDER: &str = "bindings/unity/Core";

/// A parameter or a field.
#[derive(Clone, Copy, Debug)]
pub struct Variable<'a> {
    /// With any `out` or `ref` before it.
    pub ty: &'a str,
    pub name: &'a str,
}

/// The text of each hand-written file, in the order of their names.
pub fn hand_written() -> Result<Vec<String>> {
    let mut paths = fs::read_dir(FOLDER)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.to_str().is_some_and(|path| path.ends_with(".cs") && !path.ends_with(".g.cs")));
    paths.sort();
    paths.iter().map(|path| Ok(fs::read_to_string(path)?)).collect()
}

/// What stands between a method's brackets, less the default values.
pub fn parameters(list: &str) -> Vec<Variable<'_>> {
    let declared = list.split(',').filter_map(|each| each.split('=').next()?.trim().rsplit_once(' '));
    declared.map(|(ty, name)| Variable { ty, name }).collect()
}

/// The parameters of a function of the P/Invoke layer.
pub fn native_parameters<'a>(layer: &'a str, function: &str) -> Result<Vec<Variable<'a>>> {
    let (_, rest) = layer.split_once(&format!("extern int {function}(")).context("no such C function")?;
    Ok(parameters(rest.split(')').next().unwrap_or(rest)))
}

/// The fields of a struct of the P/Invoke layer, but for arrays, each with its comment.
pub fn native_fields<'a>(layer: &'a str, name: &str) -> Result<Vec<(Variable<'a>, String)>> {
    let (_, rest) = layer.split_once(&format!("struct {name}\n")).context("no such C struct")?;
    let field = Regex::new(r"^public (\w+) @?(\w+);")?;
    let (mut fields, mut comment) = (Vec::new(), Vec::new());
    for line in rest.lines().map(str::trim).take_while(|line| *line != "}") {
        if let Some(text) = line.strip_prefix("///") {
            comment.extend(Some(text.trim()).filter(|text| !text.ends_with("summary>")));
            continue;
        }
        if let Some((_, [ty, name])) = field.captures(line).map(|found| found.extract()) {
            fields.push((Variable { ty, name }, comment.join(" ")));
        }
        comment.clear();
    }
    Ok(fields)
}
