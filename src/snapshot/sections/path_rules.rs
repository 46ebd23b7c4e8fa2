//! `PATH`: the costs, ledges and links that paths heed.

use super::{Draft, Reader, Section, Writer};
use crate::error::{Result, fail};
use crate::geom::{Dir, limits};
use crate::store::{Link, PathRules, Store};
use std::sync::Arc;

pub(super) const SECTION: Section = Section { tag: b"PATH", required_from: None, write, read };

fn write(out: &mut Writer, store: &Store) {
    let rules = &store.navigation.rules;
    if rules.costs.is_empty() && rules.ledges.is_empty() && rules.links().is_empty() {
        return;
    }
    out.list(
        || rules.costs.iter(),
        |out, (&(table, tag), cost)| [table, tag, cost.to_bits()].into_iter().for_each(|v| out.u32(v)),
    );
    out.list(
        || rules.ledges.iter(),
        |out, (&tag, &dir)| {
            out.u32(tag);
            out.u8(dir as u8);
        },
    );
    out.list(
        || rules.links().iter(),
        |out, (&key, link)| {
            out.u32(key);
            out.ints(link.from.into());
            out.ints(link.to.into());
            out.u32(link.cost.to_bits());
            out.u8(link.both_ways.into());
            out.u32(link.mask);
        },
    );
}

pub(super) fn point(input: &mut Reader, most: i32) -> Result<[i32; 3]> {
    match input.ints()? {
        point if point.iter().all(|v| (-most..=most).contains(v)) => Ok(point),
        point => fail!(BadSnapshot, "the point {point:?} is outside space"),
    }
}

fn read(input: &mut Reader, Draft { store, .. }: &mut Draft) -> Result<()> {
    let mut rules = PathRules::default();
    rules.costs.extend(input.list("costs", limits::PATH_RULES, |input| {
        let (table, tag, cost) = (input.u32()?, input.u32()?, f32::from_bits(input.u32()?));
        let [least, most] = limits::PATH_COST;
        if tag == 0 || !((least..=most).contains(&cost) || cost == f32::INFINITY) {
            fail!(BadSnapshot, "the tag {tag} has the cost {cost}");
        }
        Ok(((table, tag), cost))
    })?);
    rules.ledges.extend(input.list("ledges", limits::PATH_RULES, |input| {
        Ok((input.u32()?, input.choice("direction of a ledge", &Dir::ALL[..4])?))
    })?);
    let links = input.list("links", limits::PATH_RULES, |input| {
        let (key, from, to) = (input.u32()?, point(input, limits::SPACE)?, point(input, limits::SPACE)?);
        let cost = input.float("the cost of a link", limits::MOVE as f32)?;
        if cost.is_sign_negative() || from == to {
            fail!(BadSnapshot, "the link {key} has a negative cost, or ends where it starts");
        }
        let (both_ways, mask) = (input.choice("sort of link", &[false, true])?, input.u32()?);
        Ok((key, Link { from: from.into(), to: to.into(), cost, both_ways, mask }))
    })?;
    links.into_iter().for_each(|(key, link)| rules.put_link(key, Some(link)));
    store.navigation.rules = Arc::new(rules);
    Ok(())
}
