//! Typed values as a flat list, so that C and each binding need one way to read all that a map holds.

use super::prelude::*;
use crate::{Box3, MapLayer, MapTile, MapWarning, Properties, Property, ReportLine, Room, Vec3};

/// A field or reference that is left empty.
pub const TERRACE_VALUE_NULL: u32 = 0;
/// `integer` is 0 or 1.
pub const TERRACE_VALUE_BOOL: u32 = 1;
/// In `integer`, and in `number` too.
pub const TERRACE_VALUE_INT: u32 = 2;
/// In `number`.
pub const TERRACE_VALUE_FLOAT: u32 = 3;
/// A string, or the name of an enum's value.
pub const TERRACE_VALUE_TEXT: u32 = 4;
/// `integer` is 0xRRGGBBAA, and the text is as in the file.
pub const TERRACE_VALUE_COLOR: u32 = 5;
/// The text is a path, as it is in the file.
pub const TERRACE_VALUE_FILE: u32 = 6;
/// The text is another object's TERRACE_TEXT_ID.
pub const TERRACE_VALUE_REFERENCE: u32 = 7;
/// The least corner of `bounds`, in the world's pixels.
pub const TERRACE_VALUE_POINT: u32 = 8;
/// Its children are its items.
pub const TERRACE_VALUE_LIST: u32 = 9;
/// Its children are its members, which have names.
pub const TERRACE_VALUE_CLASS: u32 = 10;
/// In `bounds`.
pub const TERRACE_VALUE_BOX: u32 = 11;

/// One value of a tree. The first in a list is the root. A list or class is followed by its children, and each child
/// by its own. Names and texts lie in a block of UTF-8 that another call gives, and each ends in a zero there.
#[repr(C)]
pub struct TerraceValue {
    /// One of TERRACE_VALUE_*.
    pub kind: u32,
    pub children: u32,
    /// Where its name starts in the block. Only the members of a class have one that is not empty.
    pub name: u32,
    pub name_length: u32,
    /// Where its text starts in the block.
    pub text: u32,
    pub text_length: u32,
    pub integer: i64,
    pub number: f64,
    pub bounds: TerraceBox,
    pub reserved: [u32; 2],
}

pub(super) struct Tree {
    pub values: Vec<TerraceValue>,
    pub text: String,
}

impl Tree {
    pub(super) fn of(root: &dyn Branch) -> Outcome<Self> {
        // Every empty text is the first byte.
        let mut tree = Self { values: Vec::new(), text: "\0".into() };
        root.add_to(&mut tree, "");
        if u32::try_from(tree.text.len()).is_err() {
            refuse!(TERRACE_LIMIT, "the text of the values passes 4 GB");
        }
        Ok(tree)
    }

    fn add(&mut self, kind: u32, name: &str, text: &str) -> &mut TerraceValue {
        let [(name, name_length), (text, text_length)] = [name, text].map(|string| {
            if string.is_empty() {
                return (0, 0);
            }
            let start = self.text.len();
            self.text.extend([string, "\0"]);
            (start as u32, string.len() as u32)
        });
        let (bounds, index) = (Box3::default().to_c(), self.values.len());
        self.values.push(TerraceValue {
            kind,
            children: 0,
            name,
            name_length,
            text,
            text_length,
            integer: 0,
            number: 0.0,
            bounds,
            reserved: [0; 2],
        });
        &mut self.values[index]
    }

    fn add_class(&mut self, name: &str, members: &[(&str, &dyn Branch)]) {
        self.add(TERRACE_VALUE_CLASS, name, "").children = members.len() as u32;
        members.iter().for_each(|(name, member)| member.add_to(self, name));
    }
}

/// What can be a value of a tree.
pub(super) trait Branch {
    fn add_to(&self, tree: &mut Tree, name: &str);
}

impl Branch for Property {
    fn add_to(&self, tree: &mut Tree, name: &str) {
        match self {
            Self::Null => _ = tree.add(TERRACE_VALUE_NULL, name, ""),
            &Self::Bool(value) => tree.add(TERRACE_VALUE_BOOL, name, "").integer = value.into(),
            &Self::Int(whole) => {
                let value = tree.add(TERRACE_VALUE_INT, name, "");
                (value.integer, value.number) = (whole, whole as f64);
            }
            &Self::Float(value) => tree.add(TERRACE_VALUE_FLOAT, name, "").number = value,
            Self::Text(text) => text.add_to(tree, name),
            Self::Color(text) => {
                tree.add(TERRACE_VALUE_COLOR, name, text).integer =
                    self.as_color().map_or(0, u32::from_be_bytes).into();
            }
            Self::File(text) => _ = tree.add(TERRACE_VALUE_FILE, name, text),
            Self::Reference(text) => _ = tree.add(TERRACE_VALUE_REFERENCE, name, text),
            Self::Point(point) => point.add_to(tree, name),
            Self::List(items) => items.add_to(tree, name),
            Self::Class(members) => members.add_to(tree, name),
        }
    }
}

impl Branch for Properties {
    fn add_to(&self, tree: &mut Tree, name: &str) {
        tree.add(TERRACE_VALUE_CLASS, name, "").children = self.len() as u32;
        self.iter().for_each(|(name, member)| member.add_to(tree, name));
    }
}

impl<T: Branch> Branch for Vec<T> {
    fn add_to(&self, tree: &mut Tree, name: &str) {
        tree.add(TERRACE_VALUE_LIST, name, "").children = self.len() as u32;
        self.iter().for_each(|item| item.add_to(tree, ""));
    }
}

impl<T: Branch> Branch for Option<T> {
    fn add_to(&self, tree: &mut Tree, name: &str) {
        match self {
            Some(value) => value.add_to(tree, name),
            None => Property::Null.add_to(tree, name),
        }
    }
}

impl Branch for String {
    fn add_to(&self, tree: &mut Tree, name: &str) {
        tree.add(TERRACE_VALUE_TEXT, name, self);
    }
}

impl Branch for Vec3 {
    fn add_to(&self, tree: &mut Tree, name: &str) {
        tree.add(TERRACE_VALUE_POINT, name, "").bounds.min = (*self).to_c();
    }
}

impl Branch for Box3 {
    fn add_to(&self, tree: &mut Tree, name: &str) {
        tree.add(TERRACE_VALUE_BOX, name, "").bounds = (*self).to_c();
    }
}

impl Branch for MapLayer {
    fn add_to(&self, tree: &mut Tree, name: &str) {
        tree.add_class(name, &[("name", &self.name), ("room", &self.room), ("properties", &self.properties)]);
    }
}

impl Branch for MapTile {
    fn add_to(&self, tree: &mut Tree, name: &str) {
        tree.add_class(
            name,
            &[
                ("layer", &self.layer),
                ("tileset", &self.tileset),
                ("id", &Property::Int(self.id.into())),
                ("class", &self.class),
                ("properties", &self.properties),
                ("places", &self.places),
            ],
        );
    }
}

impl Branch for ReportLine {
    fn add_to(&self, tree: &mut Tree, name: &str) {
        tree.add_class(
            name,
            &[
                ("layer", &self.layer),
                ("what", &self.what),
                ("became", &self.became),
                ("count", &Property::Int(self.count.cast_signed())),
                ("because", &self.because),
                ("place", &self.place),
            ],
        );
    }
}

impl Branch for MapWarning {
    fn add_to(&self, tree: &mut Tree, name: &str) {
        tree.add_class(
            name,
            &[("kind", &self.kind), ("message", &self.message), ("rule", &self.rule), ("place", &self.place)],
        );
    }
}

impl Branch for Room {
    fn add_to(&self, tree: &mut Tree, name: &str) {
        let neighbours: Vec<_> = self.neighbours.iter().map(|&index| Property::Int(index as i64)).collect();
        tree.add_class(
            name,
            &[
                ("name", &self.name),
                ("id", &self.id),
                ("bounds", &self.bounds),
                ("depth", &Property::Int(self.depth.into())),
                ("neighbours", &neighbours),
            ],
        );
    }
}
