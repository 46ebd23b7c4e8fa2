//! The fields of LDtk's entities and levels.

use super::node::Node;
use crate::map::budget::Budget;
use crate::map::values;
use crate::{Properties, Property, Result, Vec3, limits};

/// Adds the fields of an entity or level. Points count cells of `cell_size`.
pub(super) fn add_fields(owner: &Node, cell_size: i32, to: &mut Properties, budget: &Budget) -> Result<()> {
    for field in owner.all(&["fieldInstances"]) {
        let kind = field.text("__type");
        let kind = kind.strip_prefix("Array<").and_then(|inner| inner.strip_suffix('>')).unwrap_or(kind);
        values::put(to, field.text("__identifier"), typed(field.get("__value"), kind, cell_size), budget)?;
    }
    Ok(())
}

fn typed(value: &Node, kind: &str, cell_size: i32) -> Property {
    match (value, kind) {
        (Node::Null | Node::Unread(_), _) => Property::Null,
        (&Node::Bool(value), _) => Property::Bool(value),
        (&Node::Number(number), _) if kind == "Float" || number.fract() != 0.0 => Property::Float(number),
        (&Node::Number(number), _) => Property::Int(number as i64),
        (Node::Text(text), "Color") => Property::Color(text.to_string()),
        (Node::Text(text), "FilePath") => Property::File(text.to_string()),
        (Node::Text(text), _) => Property::Text(text.to_string()),
        (Node::List(items), _) => {
            Property::List(items.iter().map(|item| typed(item, kind, cell_size)).collect())
        }
        (Node::Table(_), "EntityRef") => Property::Reference(value.text("entityIid").into()),
        (Node::Table(members), _) => match value.whole_pair(["cx", "cy"], -limits::SPACE) {
            Ok(cell) => {
                let [x, y] =
                    cell.map(|cell| cell.saturating_mul(cell_size).clamp(-limits::SPACE, limits::SPACE));
                Property::Point(Vec3::xy(x, y))
            }
            // A tile's rectangle.
            Err(_) => Property::Class(Properties(
                members
                    .iter()
                    .map(|(name, member)| (name.to_string(), typed(member, "", cell_size)))
                    .collect(),
            )),
        },
    }
}
