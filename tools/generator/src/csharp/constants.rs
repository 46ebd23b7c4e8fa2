//! The enums and limits of the C# API, from the constants of the header and their comments.

use super::summary;
use crate::file::File;
use anyhow::{Result, ensure};
use heck::ToPascalCase;
use std::fmt::Write;

/// The prefix of each enum's constants, its name and its doc.
const ENUMS: [(&str, &str, &str); 10] = [
    ("VIEW_", "View", "Which way is down, and where a point is drawn."),
    ("AXIS_", "Axis", "One of the three axes."),
    ("DIR_", "Dir", "A direction, or the face of a box that looks that way."),
    ("KIND_", "Kind", "What an id names."),
    ("ROLE_", "Role", "What a shape does to the bodies that meet it."),
    ("EVENT_", "EventKind", "The sorts of event. Later releases may add more."),
    ("VALUE_", "ValueKind", "The type of a map's property. Later releases may add more."),
    ("SHORTFALL_", "Shortfall", "Why a path does not reach its goal."),
    ("PROGRESS_", "Progress", "How a body is getting on along a route."),
    ("ON_LEAVE_", "OnLeave", "What a sliding body takes along when it leaves a moving platform or a belt."),
];

struct Constant<'a> {
    /// Without the `TERRACE_`.
    name: &'a str,
    value: &'a str,
    doc: String,
}

pub fn constants(header: &str) -> Result<File> {
    let all = read(header);
    let starting = |prefix: &'static str| all.iter().filter(move |each| each.name.starts_with(prefix));
    let as_int = |name: &str, constant: &str| format!("{name} = (int){constant},");
    let mut types = Vec::new();
    for (prefix, name, doc) in ENUMS {
        types.push(declare(doc, &format!("public enum {name}"), prefix, starting(prefix), as_int)?);
    }

    let (doc, head) =
        ("The sorts of thing that a query can find.", "[System.Flags]\n    public enum Kinds : uint");
    types.push(declare(doc, head, "FIND_", starting("FIND_"), |name, constant| {
        format!("{name} = {constant},")
    })?);

    // Statuses have no prefix, but count up from OK. C# makes room for a list itself, so it never lacks any.
    let statuses = all.iter().skip_while(|each| each.name != "OK").zip(0..);
    let failures = statuses.map_while(|(each, number)| (each.value.parse() == Ok(number)).then_some(each));
    let failures = failures.filter(|each| !matches!(each.name, "OK" | "SHORT_BUFFER"));
    let doc = "The sorts of failure. Later releases may add more.";
    types.push(declare(doc, "public enum ErrorKind", "", failures, as_int)?);

    // Limits may rise, so they are not constants that a game would compile in. No array of .NET can pass MAX_ITEMS.
    let limits = starting("MAX_").filter(|each| each.name != "MAX_ITEMS");
    let doc = "A call that would pass one of these throws, and changes nothing.";
    let as_property = |name: &str, constant: &str| format!("public static int {name} => {constant};");
    types.push(declare(doc, "public static class Limits", "MAX_", limits, as_property)?);

    let types = types.join("\n");
    let text = format!("using static Terrace.Native.NativeMethods;\n\nnamespace Terrace\n{{\n{types}}}\n");
    Ok(File::new("bindings/unity/Core/Constants.g.cs", text).made_from("include/terrace.h"))
}

fn read(header: &str) -> Vec<Constant<'_>> {
    let (mut constants, mut comment) = (Vec::new(), Vec::new());
    for line in header.lines() {
        if let Some(text) = line.strip_prefix("// ") {
            comment.push(text);
            continue;
        }
        if let Some((name, value)) =
            line.strip_prefix("#define TERRACE_").and_then(|rest| rest.split_once(' '))
        {
            constants.push(Constant { name, value, doc: in_csharp(&comment.join(" ")) });
        }
        comment.clear();
    }
    constants
}

/// Spells a comment's names as C# does: `from_level` is FromLevel, terrace_unstick is Unstick, TERRACE_DIR_POS_Y is
/// Dir.PosY and TERRACE_DIR_* is Dir.
pub fn in_csharp(comment: &str) -> String {
    let respell = |word: &str| {
        let name = word.trim_end_matches(['.', ',', ':']);
        for (prefix, declared, _) in ENUMS {
            match name.strip_prefix("TERRACE_").and_then(|rest| rest.strip_prefix(prefix)) {
                Some("*") => return format!("{declared}{}", &word[name.len()..]),
                Some(member) => {
                    return format!("{declared}.{}{}", member.to_pascal_case(), &word[name.len()..]);
                }
                None => {}
            }
        }
        let function = name.strip_prefix("terrace_").map(|rest| rest.trim_start_matches("last_"));
        match function.or(name.strip_prefix('`')) {
            Some(bare) => bare.to_pascal_case() + &word[name.len()..],
            None => word.into(),
        }
    };
    comment.split(' ').map(respell).collect::<Vec<_>>().join(" ")
}

/// A type with a member for each constant. `member` is given the member's name and the constant's.
fn declare<'a>(
    doc: &str,
    head: &str,
    prefix: &str,
    constants: impl Iterator<Item = &'a Constant<'a>>,
    member: impl Fn(&str, &str) -> String,
) -> Result<String> {
    let mut members = String::new();
    for Constant { name, doc, .. } in constants {
        let member = member(&name[prefix.len()..].to_pascal_case(), &format!("TERRACE_{name}"));
        writeln!(members, "{}\n        {member}", summary(8, doc))?;
    }
    ensure!(!members.is_empty(), "the header has no constants for `{head}`");
    Ok(format!("{}\n    {head}\n    {{\n{members}    }}\n", summary(4, doc)))
}
