//! The body of each method that the C# API declares as `[Calls("name")] public partial`.
//!
//! The method's parameters fill those of `terrace_name` in order, after the world. What the C function has left is its
//! output: one value, a list, or both. bindings/unity/README.md has the table of conversions.

use super::source::{self, Variable};
use crate::file::File;
use anyhow::{Context, Result, bail, ensure};
use regex::Regex;
use std::collections::{BTreeMap, VecDeque};

pub fn calls(sources: &[String], layer: &str) -> Result<File> {
    let class = Regex::new(r"partial class (\w+)")?;
    let method = Regex::new(r#"\[Calls\("(\w+)"\)\]\s+([\w ]+ partial) (\S+) (\w+)\(([^)]*)\);"#)?;
    let mut classes = BTreeMap::<_, Vec<_>>::new();
    for source in sources {
        for found in method.captures_iter(source) {
            let (_, [function, modifiers, returns, name, list]) = found.extract();
            let owner = class.captures_iter(&source[..found.get_match().start()]).last();
            let (_, [owner]) = owner.with_context(|| format!("{name} is in no partial class"))?.extract();
            let (function, parameters) = (format!("terrace_{function}"), source::parameters(list));
            let lines = source::native_parameters(layer, &function)
                .and_then(|native| body(&function, native, &parameters, returns))
                .with_context(|| format!("cannot bind {owner}.{name} to {function}"))?;
            let list: Vec<_> = parameters.iter().map(|each| format!("{} {}", each.ty, each.name)).collect();
            classes.entry(owner).or_default().push(format!(
                "        {modifiers} {returns} {name}({})\n        {{\n            {}\n        }}\n",
                list.join(", "),
                lines.join("\n            ")
            ));
        }
    }
    let classes: Vec<_> = classes
        .iter()
        .map(|(name, methods)| {
            format!("    unsafe partial class {name}\n    {{\n{}    }}\n", methods.join("\n"))
        })
        .collect();
    let text = format!(
        "using System;\nusing System.Collections.Generic;\nusing Terrace.Native;
using static Terrace.Native.NativeMethods;\n\nnamespace Terrace\n{{\n{}}}\n",
        classes.join("\n")
    );
    Ok(File::new(format!("{}/Calls.g.cs", source::FOLDER), text).made_from("each [Calls] in this folder"))
}

/// A call of a C function, as it is put together.
struct Call<'a> {
    /// The C parameters that have no argument yet.
    unfilled: VecDeque<Variable<'a>>,
    arguments: Vec<String>,
    /// Statements that come first.
    before: Vec<String>,
    /// The `fixed` clauses that the call stands in.
    pins: Vec<String>,
}

impl Call<'_> {
    /// Fills the next C parameter, with a cast to its type.
    fn fill(&mut self, value: &str) -> Result<()> {
        let next = self.unfilled.pop_front().with_context(|| format!("it has no parameter for {value}"))?;
        self.arguments.push(format!("({}){value}", next.ty));
        Ok(())
    }

    /// Fills it with a value that must be of its type already, so that the compiler checks the order.
    fn fill_exactly(&mut self, value: &str) -> Result<()> {
        self.unfilled.pop_front().with_context(|| format!("it has no parameter for {value}"))?;
        self.arguments.push(value.into());
        Ok(())
    }

    fn pin(&mut self, ty: &str, name: &str, memory: &str) -> Result<()> {
        self.pins.push(format!("fixed ({ty}* {name}Pinned = {memory})"));
        self.fill(&format!("{name}Pinned"))
    }

    fn pass(&mut self, Variable { ty, name }: Variable) -> Result<()> {
        let wanted = self.unfilled.front().with_context(|| format!("it has no parameter for {name}"))?.ty;
        if let Some(item) = item_of("ReadOnlySpan", ty) {
            self.pin(item, name, name)?;
            return self.fill(&format!("{name}.Length"));
        }
        if let Some(ty) = ty.strip_prefix("out ") {
            self.before.push(format!("{name} = default;"));
            return self.pin(ty, name, &format!("&{name}"));
        }
        if let Some(ty) = ty.strip_prefix("ref ") {
            return self.pin(ty, name, &format!("&{name}"));
        }
        match ty {
            _ if ty.ends_with("Options") => {
                self.before.push(format!("var {name}Raw = {name}.ToRaw();"));
                self.fill_exactly(&format!("&{name}Raw"))
            }
            "bool" => self.fill_exactly(&format!("{name} ? 1u : 0")),
            "string" => self.pin("byte", name, &format!("Utf8.Write({name}, nameof({name}))")),
            "FileSet" => self.fill_exactly(&format!("{name} == null ? null : {name}.Handle")),
            "Filter" => {
                self.fill(&format!("{name}.Kinds"))?;
                self.fill_exactly(&format!("{name}.Mask"))?;
                self.fill_exactly(&format!("{name}.Except.Value"))
            }
            _ if wanted.ends_with('*') => self.fill(&format!("&{name}")),
            "Vec3" | "FloatVec3" => {
                ["X", "Y", "Z"].iter().try_for_each(|axis| self.fill_exactly(&format!("{name}.{axis}")))
            }
            _ if ty.ends_with("Id") => self.fill_exactly(&format!("{name}.Value")),
            "float" | "uint" => self.fill_exactly(name),
            _ => self.fill(name),
        }
    }
}

/// The `T` of `List<T>`.
fn item_of<'a>(generic: &str, ty: &'a str) -> Option<&'a str> {
    ty.strip_prefix(generic)?.strip_prefix('<')?.strip_suffix('>')
}

fn body(
    function: &str,
    native: Vec<Variable>,
    parameters: &[Variable],
    returns: &str,
) -> Result<Vec<String>> {
    let mut call = Call { unfilled: native.into(), arguments: vec![], before: vec![], pins: vec![] };
    // World has its own Check and Grew, which keep it alive during the call.
    let has_world = call.unfilled.front().is_some_and(|first| first.ty == "TerraceWorld*");
    if has_world {
        call.fill_exactly("Handle")?;
    }
    let mut list = None;
    for parameter in parameters {
        match item_of("List", parameter.ty) {
            Some(item) => list = Some((item, parameter.name)),
            None => call.pass(*parameter)?,
        }
    }
    let whole_list = match returns.strip_suffix("[]") {
        Some(item) => Some((item, format!("room.Written<{item}>().ToArray()"))),
        None => (returns == "string").then(|| ("byte", "Utf8.Read((byte*)room.Items)".into())),
    };
    let item = list.map(|(item, _)| item).or(whole_list.as_ref().map(|(item, _)| *item));

    let mut answer = whole_list.map(|(_, answer)| answer).or(list.map(|(_, name)| format!("{name}.Count")));
    if call.unfilled.len() == if item.is_some() { 4 } else { 1 } {
        ensure!(returns != "void", "its output is not returned");
        call.before.push(format!("{} result;", if returns == "bool" { "uint" } else { returns }));
        call.fill("&result")?;
        answer = Some(if returns == "bool" { "result != 0" } else { "result" }.into());
    }
    if let Some(item) = item {
        call.before.push("Scratch room = Scratch.Current;".into());
        call.fill("room.Items")?;
        call.fill_exactly(&format!("room.Room<{item}>()"))?;
        call.fill_exactly("room.Count")?;
    }
    if let Some(left) = call.unfilled.front() {
        bail!("nothing fills `{}`", left.name);
    }

    let status = format!("{function}({})", call.arguments.join(", "));
    let results = list.map_or(String::new(), |(_, name)| format!(", {name}"));
    let statement = match (item, has_world) {
        (Some(item), true) => format!("while (Grew<{item}>(room, {status}{results})) {{ }}"),
        (Some(item), false) => format!("while (room.Grew<{item}>({status}{results})) {{ }}"),
        (None, true) if returns == "bool" && answer.is_none() => format!("return HadRoom({status});"),
        (None, true) => format!("Check({status});"),
        (None, false) => format!("TerraceException.Check({status});"),
    };
    let indent = if call.pins.is_empty() { "" } else { "    " };
    let last =
        [format!("{indent}{statement}")].into_iter().chain(answer.map(|answer| format!("return {answer};")));
    Ok(call.before.into_iter().chain(call.pins).chain(last).collect())
}

#[cfg(test)]
mod tests {
    use super::calls;

    #[test]
    fn a_declaration_that_does_not_fit_its_function_is_refused_by_name() {
        let layer = "extern int terrace_level(TerraceWorld* w, ulong id, int* @out);";
        let bind = |declaration: &str| {
            let bound = calls(&[format!("partial class World {{ {declaration} }}")], layer);
            bound.map(|_| ()).map_err(|error| error.root_cause().to_string())
        };
        assert_eq!(bind(r#"[Calls("level")] public partial int Level(BodyId id);"#), Ok(()));
        for (declaration, cause) in [
            (r#"[Calls("levels")] public partial int Level(BodyId id);"#, "no such C function"),
            (r#"[Calls("level")] public partial int Level();"#, "nothing fills `id`"),
            (r#"[Calls("level")] public partial void Level(BodyId id);"#, "its output is not returned"),
        ] {
            assert_eq!(bind(declaration), Err(cause.into()));
        }
    }
}
