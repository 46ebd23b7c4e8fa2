//! What paths heed besides blockers: costs, ledges and links.

use super::{TerraceSpace, calls};
use crate::convert::*;
use crate::failure::Result;
use crate::fields::Fields;
use godot::prelude::*;
use terrace::Link;

fn to_link(fields: &mut Fields) -> Result<Link> {
    let mut link = Link::new(to_vec(fields.take("from")?), to_vec(fields.take("to")?));
    let flags = fields.take("flags")?;
    check_flags(flags, TerraceSpace::LINK_BOTH_WAYS, "LINK_*")?;
    link.both_ways = flags != 0;
    link.cost = fields.take("cost")?;
    link.mask = match to_mask(fields.take("mask")?) {
        0 => u32::MAX,
        mask => mask,
    };
    Ok(link)
}

impl Record for Link {
    fn record(self) -> VarDictionary {
        vdict! {
            "from" => from_vec(self.from),
            "to" => from_vec(self.to),
            "cost" => self.cost,
            "flags" => if self.both_ways { TerraceSpace::LINK_BOTH_WAYS } else { 0 },
            "mask" => i64::from(self.mask),
        }
    }
}

calls! { |world|
    /// Sets what a pixel costs a path on floors, and in sensors, that have a tag: from 1/16 to 256, or INF for
    /// forbidden. Ordinary ground costs 1. A search reads table 0 for the tags that its own table lacks.
    fn path_cost_set(table: i64, tag: i64, cost: f32) -> bool = world.set_path_cost(table, tag, cost)?;

    /// What a search with this table pays for a pixel of ground that has a tag.
    fn path_cost_get(table: i64, tag: i64) -> f32 = world.path_cost(table, tag);

    /// Makes the solids and solid cells that have a tag into ledges that are hopped towards a DIR_*, or with DIR_NONE
    /// into plain walls again.
    fn ledge_set(tag: i64, side: i64) -> bool = world.set_ledge(tag, side)?;

    /// The DIR_* in which things with a tag are hopped.
    fn ledge_get(tag: i64) -> i64 = world.ledge(tag);

    /// Hops a body over the ledge that it is flush with on one DIR_* side, and gives whether it did. Call it with the
    /// `dir` of each hit.
    fn hop(body: i64, side: i64) -> bool = world.hop(body, side)?.is_some();

    /// Adds or replaces a link for paths, under a number of your choice. It has `from` and `to`, and may have `cost`,
    /// `flags` (LINK_*) and `mask`. An empty Dictionary removes it.
    fn link_set(number: i64, link: VarDictionary) -> bool = {
        let link: VarDictionary = link;
        if link.is_empty() {
            world.remove_link(number);
        } else {
            world.set_link(number, Fields::read("link", &link, to_link)?)?;
        }
    };

    /// The link that has a number, as `link_set` takes it, else an empty Dictionary.
    fn link_get(number: i64) -> VarDictionary = world.link(number);

    /// The number of the cheapest link that takes a body from one point to another, else -1.
    fn link_between(body: i64, from: Vector3i, to: Vector3i) -> i64 =
        world.link_between(body, from, to)?.map_or(-1, i64::from), else -1;
}
