//! What paths heed besides blockers: costs, ledges and links.

use super::World;
use super::check::MOVABLES;
use crate::error::{Result, fail};
use crate::geom::{Box3, Dir, Vec3, limits};
use crate::nav;
use crate::store::{Id, Link, PathRules};
use std::sync::Arc;

/// Fails if a new entry would be one too many.
pub(super) fn require_place(name: &str, what: &str, count: usize, is_new: bool) -> Result<()> {
    if is_new && count >= limits::PATH_RULES {
        fail!(Limit, "{name}: the world already has {} {what}, which is the limit", limits::PATH_RULES);
    }
    Ok(())
}

fn require_tag(tag: u32) -> Result<()> {
    if tag == 0 {
        fail!(
            InvalidArgument,
            "tag: 0 stands for all that has no tag, which is ordinary ground or a plain wall"
        );
    }
    Ok(())
}

fn require_sideways(dir: Dir) -> Result<()> {
    if dir.index() == 2 {
        fail!(InvalidArgument, "dir: a ledge is hopped along x or y, not {dir:?}");
    }
    Ok(())
}

impl World {
    fn rules(&self) -> &PathRules {
        &self.store().navigation.rules
    }

    fn rules_mut(&mut self) -> &mut PathRules {
        Arc::make_mut(&mut self.motion.store.navigation.rules)
    }

    /// Sets what a pixel costs a path on floors, and in sensors and sensor cells, that have this tag. Ordinary
    /// ground costs 1. The cost is within [`limits::PATH_COST`], or [`f32::INFINITY`] for forbidden.
    ///
    /// A search reads the table that [`PathOptions::costs`](crate::PathOptions::costs) names, and table 0 for the
    /// tags that are not in that one.
    pub fn set_path_cost(&mut self, table: u32, tag: u32, cost: f32) -> Result<()> {
        require_tag(tag)?;
        let ([least, most], costs) = (limits::PATH_COST, &self.rules().costs);
        if !((least..=most).contains(&cost) || cost == f32::INFINITY) {
            fail!(InvalidArgument, "cost: {cost} is not from {least} to {most}, or infinity for forbidden");
        }
        if table == 0 && cost == 1.0 {
            self.rules_mut().costs.remove(&(table, tag));
            return Ok(());
        }
        require_place("tag", "costs", costs.len(), !costs.contains_key(&(table, tag)))?;
        self.rules_mut().costs.insert((table, tag), cost);
        Ok(())
    }

    /// What a search with this table pays for a pixel of ground that has this tag.
    pub fn path_cost(&self, table: u32, tag: u32) -> f32 {
        self.rules().cost(table, tag).unwrap_or(1.0)
    }

    /// Makes the solids and solid cells that have this tag into ledges that are hopped along `dir`, or with `None`
    /// into plain walls again. A ledge stands on the level that one hops from.
    pub fn set_ledge(&mut self, tag: u32, dir: Option<Dir>) -> Result<()> {
        require_tag(tag)?;
        let Some(dir) = dir else {
            self.rules_mut().ledges.remove(&tag);
            return Ok(());
        };
        require_sideways(dir)?;
        require_place("tag", "ledges", self.rules().ledges.len(), self.ledge(tag).is_none())?;
        self.rules_mut().ledges.insert(tag, dir);
        Ok(())
    }

    /// The way that things with this tag are hopped, if they are ledges.
    pub fn ledge(&self, tag: u32) -> Option<Dir> {
        self.rules().ledges.get(&tag).copied()
    }

    /// Hops an actor or pushable over the ledge that it is flush with on its side `dir`, down to the first place
    /// beyond that has a floor and room, and returns that place. If there is no such ledge or place, nothing changes.
    ///
    /// Call it with the direction of each hit of a move. It raises the events of a teleport.
    pub fn hop(&mut self, body: Id, dir: Dir) -> Result<Option<Vec3>> {
        let slot = self.slot_of("body", body, MOVABLES)?;
        let hops = dir.index() < 2 && nav::hop(&mut self.motion, slot, dir, limits::HOP);
        Ok(hops.then(|| self.store().hot(slot).aabb.lo.into()))
    }

    /// Adds a link for paths and fields to use, or replaces the one that has this key.
    pub fn set_link(&mut self, key: u32, mut link: Link) -> Result<()> {
        for (name, end) in [("from", &mut link.from), ("to", &mut link.to)] {
            *end = self.body_box(name, Box3::new(*end, Vec3::new(1, 1, 1)))?.lo.into();
        }
        if link.from == link.to {
            fail!(InvalidArgument, "to: the link ends where it starts, at {}", link.to);
        }
        if !(0.0..=limits::MOVE as f32).contains(&link.cost) {
            fail!(InvalidArgument, "cost: {} is not from 0 to {}", link.cost, limits::MOVE);
        }
        require_place("key", "links", self.rules().links().len(), self.link(key).is_none())?;
        self.rules_mut().put_link(key, Some(Link { cost: link.cost.abs(), ..link }));
        Ok(())
    }

    /// Removes a link, and returns whether there was one with this key.
    pub fn remove_link(&mut self, key: u32) -> bool {
        self.link(key).map(|_| self.rules_mut().put_link(key, None)).is_some()
    }

    /// The link that has this key.
    pub fn link(&self, key: u32) -> Option<Link> {
        self.rules().links().get(&key).copied()
    }

    /// The key of the cheapest link that takes a body from one point to another. At
    /// [`Progress::AtLink`](crate::Progress::AtLink), these are the last point of its path and the next.
    pub fn link_between(&self, body: Id, from: Vec3, to: Vec3) -> Result<Option<u32>> {
        let layer = self.store().hot(self.slot_of("body", body, MOVABLES)?).layer;
        let from = self.body_box("from", Box3::new(from, Vec3::new(1, 1, 1)))?.lo;
        let to = self.body_box("to", Box3::new(to, Vec3::new(1, 1, 1)))?.lo;
        Ok(self.rules().doorway(layer, from, to).map(|way| way.key))
    }
}
