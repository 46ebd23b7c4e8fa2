//! Tiled's properties, and the defaults that a project gives to classes.

use super::files::within_folder;
use super::json;
use super::node::{Node, TEXT};
use super::tiled::Reader;
use crate::error::{Result, fail};
use crate::map::context::{Context, quoted};
use crate::map::model::{Marks, key, truth};
use crate::map::{values, warning};
use crate::{ErrorKind, Properties, Property, limits};
use std::collections::BTreeMap;
use std::rc::Rc;

/// How far above a map its project is looked for.
const MOST_FOLDERS_UP: usize = 4;

impl Reader<'_> {
    /// Lays a node's name, class and properties over `marks`. Tiled has called the class by two keys.
    pub fn add_marks(&mut self, node: &Node, class_keys: &[&str], marks: &mut Marks) -> Result<()> {
        if let Some(name) = node.get("name").spelling() {
            marks.name = self.budget.copy(&name)?;
        }
        if let Some(class) = class_keys.iter().map(|key| node.text(key)).find(|class| !class.is_empty()) {
            marks.class = self.budget.copy(class)?;
            marks.defaults = self.class(class)?;
        }
        self.add_properties(node.get("properties"), marks)?;
        // A project that was only found says nothing of collision, or saving one would change a map's result.
        if let Some(defaults) = marks.defaults.clone().filter(|_| self.project_is_named) {
            for (name, value) in defaults.iter() {
                self.budget.work(64 + name.len())?;
                let is_plain = !matches!(value, Property::Null | Property::List(_) | Property::Class(_));
                if is_plain && value.as_str() != Some("") && !marks.properties.contains_key(&key(name)) {
                    marks.set(name, &value.to_string(), self.budget)?;
                }
            }
        }
        Ok(())
    }

    pub fn add_properties(&mut self, properties: &Node, marks: &mut Marks) -> Result<()> {
        for (name, node) in named(properties) {
            if let Some(text) = value_of(node).spelling().filter(|_| node.text("type") != "class") {
                marks.set(name, &text, self.budget)?;
            }
            let value = self.typed(node)?;
            values::put(&mut marks.typed, name, value, self.budget)?;
        }
        Ok(())
    }

    /// A property, an item of a list, or a member of a project's class.
    fn typed(&mut self, node: &Node) -> Result<Property> {
        self.budget.hold(2 * size_of::<Property>())?;
        let value = value_of(node);
        Ok(match node.text("type") {
            "class" => {
                let defaults = self.class(class_of(node))?;
                let mut members = values::layered(defaults.as_deref(), self.budget)?;
                // XML gives the type of each member. JSON gives only values, so the defaults must tell.
                for (name, member) in named(node.get("properties")) {
                    values::put(&mut members, name, self.typed(member)?, self.budget)?;
                }
                self.untyped(value, Some(Property::Class(members)))?
            }
            "list" => {
                let items = node.all(&["item", "value"]).map(|item| self.typed(item));
                Property::List(items.collect::<Result<_>>()?)
            }
            "" => self.untyped(value, None)?,
            kind => scalar(kind, &value.spelling().unwrap_or_default()),
        })
    }

    /// A bare value, laid over the default that gives its type.
    fn untyped(&mut self, value: &Node, default: Option<Property>) -> Result<Property> {
        Ok(match (value, default) {
            (Node::Unread(_), default) => self.untyped(&json::expand_whole(value, self.budget)?, default)?,
            (Node::Null, default) => default.unwrap_or(Property::Text(String::new())),
            (Node::Table(entries), default) => {
                let mut members = if let Some(Property::Class(members)) = default {
                    members
                } else {
                    Properties::default()
                };
                for (name, member) in entries {
                    let member = self.untyped(member, members.0.remove(&**name))?;
                    values::put(&mut members, name, member, self.budget)?;
                }
                Property::Class(members)
            }
            (Node::List(items), _) => {
                Property::List(items.iter().map(|item| self.typed(item)).collect::<Result<_>>()?)
            }
            (plain, default) => {
                let kind = match (plain, default) {
                    (_, Some(Property::Float(_))) => "float",
                    (_, Some(Property::Int(_))) => "int",
                    (_, Some(Property::Bool(_))) => "bool",
                    (_, Some(Property::File(_))) => "file",
                    (Node::Text(_), Some(Property::Color(_) | Property::Null)) => "color",
                    (_, Some(Property::Reference(_) | Property::Null)) => "object",
                    (Node::Bool(_), _) => "bool",
                    (Node::Number(_), _) => "int",
                    _ => "string",
                };
                scalar(kind, &plain.spelling().unwrap_or_default())
            }
        })
    }

    /// The defaults of a class. The project is looked for when the first class is met.
    fn class(&mut self, name: &str) -> Result<Option<Rc<Properties>>> {
        if self.classes.is_none() && !name.is_empty() {
            self.classes = Some(BTreeMap::new());
            if let Some(project) = self.find_project()?
                && let Err(error) = self.read_project(&project)
            {
                // What it has used up of the load's budget would fail the map later, under another name.
                if matches!(error.kind(), ErrorKind::Limit | ErrorKind::OutOfMemory) {
                    return Err(error);
                }
                let message =
                    format!("the defaults of classes are left out, as the project is unreadable: {error}");
                self.files.warn(warning::new("project", message));
            }
        }
        Ok(self.classes.as_ref().and_then(|classes| classes.get(name)).cloned())
    }

    fn find_project(&self) -> Result<Option<String>> {
        for steps in 0..=MOST_FOLDERS_UP {
            let folder = self.files.beside_first(&"../".repeat(steps));
            let names = self.files.names_in(&folder)?;
            if let Some(name) = names.iter().find(|name| name.ends_with(".tiled-project")) {
                return Ok(Some(within_folder(&folder, name)));
            }
        }
        Ok(None)
    }

    pub fn read_project(&mut self, name: &str) -> Result<()> {
        self.classes = Some(BTreeMap::new());
        self.files.open(name, |root| {
            let classes = root.all(&["propertyTypes"]).filter(|node| node.text("type") == "class");
            let mut waiting: BTreeMap<&str, &Node> = classes.map(|node| (node.text("name"), node)).collect();
            while let Some((&name, _)) = waiting.first_key_value() {
                self.define(name, &mut waiting, 0)?;
            }
            Ok(())
        })
    }

    /// Defines a class after those of its members. One that holds itself is no longer waiting, so that ends.
    fn define(&mut self, name: &str, waiting: &mut BTreeMap<&str, &Node>, depth: usize) -> Result<()> {
        let Some(class) = waiting.remove(name) else { return Ok(()) };
        if depth > limits::MAP_DEPTH {
            fail!(Limit, "classes nest more than {} deep", limits::MAP_DEPTH);
        }
        let mut members = Properties::default();
        for member in class.all(&["members"]) {
            self.define(class_of(member), waiting, depth + 1)?;
            let value = self.typed(member).within(|| format!("class {}", quoted(name)))?;
            values::put(&mut members, member.text("name"), value, self.budget)?;
        }
        self.classes.get_or_insert_default().insert(self.budget.copy(name)?, Rc::new(members));
        Ok(())
    }
}

/// Each property with its name. Before Tiled 1.2, JSON had a plain object of names and values.
fn named<'a>(properties: &'a Node<'a>) -> impl Iterator<Item = (&'a str, &'a Node<'a>)> {
    let listed = if let Node::List(items) = properties { items.as_slice() } else { &[] };
    let keyed = properties.entries().iter().map(|(name, node)| (&**name, node));
    let all = listed.iter().map(|item| ("property", item)).chain(keyed);
    all.map(|(key, node)| (if let Node::Table(_) = node { node.text("name") } else { key }, node))
}

fn value_of<'a>(node: &'a Node<'a>) -> &'a Node<'a> {
    if let Node::Table(_) = node { node.get(if node.has("value") { "value" } else { TEXT }) } else { node }
}

/// Maps and projects spell the key differently.
fn class_of<'a>(node: &'a Node) -> &'a str {
    node.text(if node.has("propertyType") { "propertyType" } else { "propertytype" })
}

/// A value that does not suit its type is given as the text that it is.
fn scalar(kind: &str, text: &str) -> Property {
    let float = || text.trim().parse().ok().filter(|number: &f64| number.is_finite()).map(Property::Float);
    match (kind, text) {
        ("object", "0" | "") | ("color", "") => Some(Property::Null),
        ("int", _) => text.trim().parse().ok().map(Property::Int).or_else(float),
        ("float", _) => float(),
        ("bool", _) => truth(text).map(Property::Bool),
        ("color", _) => Some(Property::Color(text.into())),
        ("file", _) => Some(Property::File(text.into())),
        ("object", _) => Some(Property::Reference(text.into())),
        _ => None,
    }
    .unwrap_or_else(|| Property::Text(text.into()))
}
