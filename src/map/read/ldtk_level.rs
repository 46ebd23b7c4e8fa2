//! The levels of an LDtk project: their names, their places, and the choice of one.

use super::neighbours;
use super::node::Node;
use crate::Box3;
use crate::error::{Result, fail};
use crate::map::Room;
use crate::map::budget::Budget;
use crate::map::context::{Context, listed, quoted, shortened};

#[derive(Clone, Copy)]
pub(super) struct Level<'a> {
    /// "" in a project of one world.
    world: &'a str,
    pub node: &'a Node<'a>,
}

impl Level<'_> {
    /// As a message gives it.
    pub fn title(self) -> String {
        let name = shortened(self.node.text("identifier"));
        if self.world.is_empty() { name } else { format!("{}/{name}", shortened(self.world)) }
    }
}

/// Each world's name and node. A project of one world is that world itself.
fn worlds<'a>(root: &'a Node<'a>) -> impl Iterator<Item = (&'a str, &'a Node<'a>)> {
    [("", root)].into_iter().chain(root.all(&["worlds"]).map(|world| (world.text("identifier"), world)))
}

pub(super) fn levels<'a>(root: &'a Node<'a>) -> Vec<Level<'a>> {
    let of_world =
        |(world, node): (&'a str, &'a Node<'a>)| node.all(&["levels"]).map(move |node| Level { world, node });
    let itself = root.has("layerInstances").then_some(Level { world: "", node: root });
    worlds(root).flat_map(of_world).chain(itself).collect()
}

pub(super) fn choose<'a>(levels: &[Level<'a>], choice: Option<&str>) -> Result<Level<'a>> {
    let is_chosen = |Level { world, node }: &&Level| {
        choice.is_none_or(|choice| {
            let within_world = choice.strip_prefix(world).and_then(|rest| rest.strip_prefix('/'));
            within_world.unwrap_or(choice) == node.text("identifier") || choice == node.text("iid")
        })
    };
    match (levels.iter().find(is_chosen), choice) {
        (Some(&level), _) => Ok(level),
        (None, Some(choice)) => {
            let names = listed(levels.iter().map(|level| level.title()));
            fail!(BadMap, "there is no level {}; the levels are: {names}", quoted(choice))
        }
        (None, None) => fail!(BadMap, "the project has no levels"),
    }
}

pub(super) fn position(level: &Node) -> Result<Option<[f64; 2]>> {
    // Levels that are laid out in a line all have this in place of a position.
    const NOWHERE: [f64; 2] = [-1.0; 2];
    Ok(Some(level.pair_or(["worldX", "worldY"], NOWHERE)?).filter(|&place| place != NOWHERE))
}

pub(super) fn depth(level: &Node) -> Result<i32> {
    Ok(level.number_or("worldDepth", 0.0)?.clamp(-4096.0, 4096.0) as i32)
}

pub(super) fn rooms(root: &Node, budget: &Budget) -> Result<Vec<Room>> {
    let mut rooms = Vec::new();
    for (world, node) in worlds(root) {
        let (first, mut is_in_a_line) = (rooms.len(), node.text("worldLayout").starts_with("Linear"));
        for level in node.all(&["levels"]) {
            let name = level.text("identifier");
            budget.hold(256 + world.len() + name.len())?;
            let place = || format!("level {}", quoted(name));
            let position = position(level).within(place)?;
            is_in_a_line |= position.is_none();
            let [x, y] = position.unwrap_or_default().map(|pixel| pixel as i32);
            let [width, height] = level.whole_pair(["pxWid", "pxHei"], 0).within(place)?;
            rooms.push(Room {
                name: if world.is_empty() { name.into() } else { format!("{world}/{name}") },
                id: budget.copy(level.text("iid"))?,
                bounds: Box3::rect(x, y, width, height),
                depth: depth(level).within(place)?,
                neighbours: Vec::new(),
            });
        }
        if !is_in_a_line {
            neighbours::link(&mut rooms[first..], first, budget)?;
            continue;
        }
        for next in first + 1..rooms.len() {
            rooms[next - 1].neighbours.push(next);
            rooms[next].neighbours.push(next - 1);
        }
    }
    Ok(rooms)
}
