//! Measuring, copying and layering typed properties, within the budget of a load.

use super::budget::Budget;
use crate::error::{Result, fail};
use crate::{Properties, Property, Vec3};

/// A node of the tree that holds properties, which has room for eleven and is at least half full.
const NODE_BYTES: usize = 640;

fn bytes_of(value: &Property) -> usize {
    64 + match value {
        Property::List(items) => items.iter().map(bytes_of).sum(),
        Property::Class(members) => bytes_of_all(members),
        other => other.as_str().map_or(0, str::len),
    }
}

fn bytes_of_all(properties: &Properties) -> usize {
    let own: usize = properties.iter().map(|(name, value)| 64 + name.len() + bytes_of(value)).sum();
    own + properties.len().min(1) * NODE_BYTES
}

fn depth_of(value: &Property) -> usize {
    match value {
        Property::List(items) => 1 + items.iter().map(depth_of).max().unwrap_or(0),
        Property::Class(members) => 1 + members.0.values().map(depth_of).max().unwrap_or(0),
        _ => 0,
    }
}

/// Adds or replaces a property, and pays for it.
pub(super) fn put(properties: &mut Properties, name: &str, value: Property, budget: &Budget) -> Result<()> {
    if depth_of(&value) > Property::MOST_DEPTH {
        fail!(Limit, "properties nest more than {} deep", Property::MOST_DEPTH);
    }
    let bytes = 64 + name.len() + bytes_of(&value);
    budget.hold(bytes + if properties.is_empty() { NODE_BYTES } else { 0 })?;
    budget.work(bytes / 4)?;
    properties.0.insert(name.to_owned(), value);
    Ok(())
}

/// One set from several, in which the later ones win.
pub(super) fn layered<'a>(
    sets: impl IntoIterator<Item = &'a Properties>,
    budget: &Budget,
) -> Result<Properties> {
    let mut all = Properties::default();
    for set in sets {
        let bytes = bytes_of_all(set);
        budget.hold(bytes)?;
        budget.work(bytes / 2)?;
        if all.is_empty() {
            all = set.clone();
        } else {
            all.0.extend(set.0.iter().map(|(name, value)| (name.clone(), value.clone())));
        }
    }
    Ok(all)
}

/// Moves every point from its layer's pixels to the world's.
pub(super) fn shift_points(properties: &mut Properties, by: Vec3) {
    fn shift(value: &mut Property, by: Vec3) {
        match value {
            Property::Point(point) => *point = *point + by,
            Property::List(items) => items.iter_mut().for_each(|item| shift(item, by)),
            _ => {}
        }
    }
    properties.0.values_mut().for_each(|value| shift(value, by));
}
