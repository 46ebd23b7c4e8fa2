//! Imports run one way: among the files and folders of any one folder of `src`, there is no circle.
//!
//! A name counts towards the file that defines it, however it is re-exported. What a folder's own `mod.rs` defines
//! is common ground for its files, and tests may import anything.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// From the crate's root, as `["map", "plan"]`.
type Name = Vec<String>;
/// The text of each module.
type Sources = BTreeMap<Name, String>;

fn read_folder(folder: &Path, module: &Name, sources: &mut Sources) {
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let mut name = module.clone();
        name.extend((!["mod", "lib"].contains(&stem)).then(|| stem.to_owned()));
        if path.is_dir() {
            read_folder(&path, &name, sources);
        } else if path.extension().is_some_and(|ending| ending == "rs") && !stem.ends_with("tests") {
            sources.insert(name, std::fs::read_to_string(&path).unwrap());
        }
    }
}

/// Words, `::` and single marks, without comments or the tests at the end.
fn tokens(text: &str) -> Vec<&str> {
    let is_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii();
    let lines = text.lines().take_while(|line| !line.starts_with("mod tests {"));
    let mut tokens = Vec::new();
    for mut code in lines.map(|line| line.split("//").next().unwrap()) {
        let joins = |a: &u8, b: &u8| (is_word(*a) && is_word(*b)) || (*a, *b) == (b':', b':');
        for run in code.as_bytes().chunk_by(joins) {
            let token;
            (token, code) = code.split_at(run.len());
            tokens.extend(Some(token).filter(|token| !token.trim().is_empty()));
        }
    }
    tokens
}

/// Reads a path or a tree of them, such as `a::{b, c::d}`, and returns the tokens after it.
fn read_tree<'a>(mut tokens: &'a [&'a str], mut start: Name, paths: &mut Vec<Name>) -> &'a [&'a str] {
    loop {
        match tokens {
            ["{", ..] => {
                while tokens[0] != "}" {
                    tokens = &tokens[1..];
                    if tokens[0] != "}" {
                        tokens = read_tree(tokens, start.clone(), paths);
                    }
                }
                return &tokens[1..];
            }
            [word, rest @ ..] => {
                match *word {
                    "crate" => start.clear(),
                    "super" => drop(start.pop()),
                    "self" => {}
                    _ => start.push((*word).to_owned()),
                }
                let ["::", rest @ ..] = rest else {
                    paths.push(start);
                    return if let ["as", _, rest @ ..] = rest { rest } else { rest };
                };
                tokens = rest;
            }
            [] => return tokens,
        }
    }
}

/// The paths in a module's `use` items, and those elsewhere that start at `crate` or `super`.
fn paths_in(module: &Name, text: &str) -> Vec<Name> {
    let (tokens, mut paths) = (tokens(text), Vec::new());
    let mut rest = tokens.as_slice();
    while !rest.is_empty() {
        rest = match rest {
            ["use", tree @ ..] => read_tree(tree, module.clone(), &mut paths),
            ["crate" | "super", "::", ..] => read_tree(rest, module.clone(), &mut paths),
            _ => &rest[1..],
        };
    }
    paths
}

/// The module that defines what a path names.
fn home(path: &[String], paths: &BTreeMap<&Name, Vec<Name>>) -> Name {
    let depth = (0..=path.len()).rfind(|&depth| paths.contains_key(&path[..depth].to_vec())).unwrap();
    let module = path[..depth].to_vec();
    let is_in_a_child = |import: &Name| {
        import.starts_with(&module)
            && import.len() > depth + 1
            && paths.contains_key(&import[..=depth].to_vec())
    };
    let re_export =
        paths[&module].iter().find(|import| import.last() == path.get(depth) && is_in_a_child(import));
    re_export.map_or_else(|| module.clone(), |import| home(import, paths))
}

/// Each import, between two modules of one folder, that is part of a circle.
fn circles(sources: &Sources) -> Vec<String> {
    let paths = sources.iter().map(|(module, text)| (module, paths_in(module, text))).collect();
    let mut imports = BTreeMap::<Name, BTreeSet<Name>>::new();
    for (from, to) in sources.keys().flat_map(|from| {
        let paths: &BTreeMap<_, Vec<Name>> = &paths;
        paths[from].iter().map(move |path| (from, home(path, paths)))
    }) {
        if let Some(fork) = from.iter().zip(&to).position(|(one, other)| one != other) {
            imports.entry(from[..=fork].to_vec()).or_default().insert(to[..=fork].to_vec());
        }
    }
    let reaches = |start: &Name, goal: &Name| {
        let (mut seen, mut waiting) = (BTreeSet::new(), vec![start]);
        while let Some(module) = waiting.pop() {
            waiting.extend(imports.get(module).into_iter().flatten().filter(|&next| seen.insert(next)));
        }
        seen.contains(goal)
    };
    let pairs = imports.iter().flat_map(|(from, targets)| targets.iter().map(move |to| (from, to)));
    let circular = pairs.filter(|(from, to)| reaches(to, from));
    circular.map(|(from, to)| format!("{} -> {}", from.join("::"), to.join("::"))).collect()
}

fn library() -> Sources {
    let mut sources = Sources::new();
    read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Name::new(), &mut sources);
    sources
}

#[test]
fn no_modules_import_each_other() {
    let circles = circles(&library());
    assert!(circles.is_empty(), "these imports are in circles:\n{}", circles.join("\n"));
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    for (module, code, expected) in [
        ("world", "use crate::{Error, map::{self as files, tags}};", "world -> map"),
        ("world", "fn load(files: &crate::FileSet) {}", "world -> map"),
        ("ffi::status", "use super::prelude::*;", "ffi::status -> ffi::prelude"),
    ] {
        let mut sources = library();
        let name: Name = module.split("::").map(String::from).collect();
        sources.get_mut(&name).unwrap().insert_str(0, &format!("{code}\n"));
        assert!(circles(&sources).iter().any(|import| import == expected), "{code} was not noticed");
    }
}

#[test]
fn the_map_loader_calls_only_public_methods_of_the_world() {
    let sources = library();
    let texts_in = |folder: &'static str| {
        sources.iter().filter(move |(name, _)| name.first().is_some_and(|first| first == folder))
    };
    // Only what is `pub(crate)` could be reached from outside `world` without being public.
    let mut private = BTreeSet::new();
    for (_, text) in texts_in("world") {
        for window in tokens(text).windows(6) {
            if let ["pub", "(", "crate", ")", "fn", name] | ["pub", "(", "crate", ")", name, ":"] = window {
                private.insert(*name);
            }
        }
    }
    assert!(private.contains("store") && private.contains("motion"));
    for (module, text) in texts_in("map") {
        for window in tokens(text).windows(3) {
            let is_private = matches!(window, ["world", ".", name] if private.contains(name));
            assert!(
                !is_private && window[..] != ["crate", "::", "store"],
                "{module:?} has {}",
                window.concat()
            );
        }
    }
}
