//! Draw order for free sprites.

use super::depth::Depth;
use super::overlaps::Overlaps;
use super::stacking::Stacking;
use super::{Area, Rect, make_room, push_within_limit};
use crate::error::{Result, fail};
use crate::geom::{Aabb, Box3, View, limits};

/// Something to draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Sprite {
    /// The space that it takes in the world. A size may be 0, as the height of a shadow or a rug is.
    pub bounds: Box3,
    /// The pixels that its picture covers.
    pub screen: Rect,
}

impl Sprite {
    /// A sprite from its box and its rectangle.
    pub const fn new(bounds: Box3, screen: Rect) -> Self {
        Self { bounds, screen }
    }

    /// Its box as the view takes it, if the sprite makes sense.
    fn checked_box(&self, view: View, index: usize) -> Result<Aabb> {
        let mut aabb = Aabb::of(self.bounds);
        let mut size = <[i32; 3]>::from(self.bounds.size);
        if view == View::Side {
            (aabb.lo[2], aabb.hi[2], size[2]) = (0, 1, 1);
        }
        if size.iter().any(|&extent| extent < 0) || self.screen.width < 0 || self.screen.height < 0 {
            fail!(InvalidArgument, "sprites[{index}]: its box or its rectangle has a negative size");
        }
        if !Aabb::SPACE.contains(&aabb) {
            fail!(Limit, "sprites[{index}]: its box is outside space, which ends at {}", limits::SPACE);
        }
        Ok(aabb)
    }
}

/// The result of [`World::sort_sprites`](crate::World::sort_sprites). Keep one and reuse it, so that a sort
/// allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct DrawOrder {
    stacking: Stacking,
    overlaps: Overlaps,
    /// These three number the sprites from the top of the screen down, so that neighbours are near in memory.
    /// Each of the first holds a top edge and, in its low half, the caller's index.
    by_top: Vec<u64>,
    areas: Vec<Area>,
    depths: Vec<Depth>,
    /// The one to draw first, then the other.
    pairs: Vec<[u32; 2]>,
}

impl DrawOrder {
    /// An order of no sprites.
    pub fn new() -> Self {
        Self::default()
    }

    /// The index of each sprite, in the order to draw them.
    pub fn order(&self) -> &[u32] {
        &self.stacking.order
    }

    /// Where cycles were broken. In each pair of indices the first sprite is behind the second, yet is drawn
    /// after it. Every other pair of sprites is drawn rightly.
    pub fn cycles(&self) -> &[[u32; 2]] {
        &self.stacking.broken
    }

    pub(crate) fn sort(&mut self, view: View, sprites: &[Sprite]) -> Result<()> {
        self.arrange(view, sprites).inspect_err(|_| self.stacking.clear())
    }

    fn arrange(&mut self, view: View, sprites: &[Sprite]) -> Result<()> {
        self.read(view, sprites)?;
        let Self { stacking, overlaps, by_top, areas, depths, pairs } = self;
        let index = |rank: u32| by_top[rank as usize] as u32;
        pairs.clear();
        overlaps.find(areas, |a, b| {
            let a_first = depths[a as usize].is_drawn_before(&depths[b as usize], index(a) < index(b));
            push_within_limit(pairs, if a_first { [a, b] } else { [b, a] }, "sprites", "overlapping pairs")
        })?;
        stacking.stack(sprites.len(), pairs, |rank| (depths[rank as usize].tie_key(), index(rank)))?;
        stacking
            .order
            .iter_mut()
            .chain(stacking.broken.as_flattened_mut())
            .for_each(|rank| *rank = index(*rank));
        stacking.broken.sort_unstable();
        Ok(())
    }

    fn read(&mut self, view: View, sprites: &[Sprite]) -> Result<()> {
        if sprites.len() > limits::FOUND {
            fail!(Limit, "sprites: {} are more than the limit of {}", sprites.len(), limits::FOUND);
        }
        make_room(&mut self.by_top, sprites.len())?;
        make_room(&mut self.areas, sprites.len())?;
        make_room(&mut self.depths, sprites.len())?;
        // Counted from i32::MIN, a top edge sorts as an unsigned number.
        let top = |sprite: &Sprite| u64::from(sprite.screen.y.abs_diff(i32::MIN));
        self.by_top.extend(sprites.iter().zip(0..).map(|(sprite, index)| top(sprite) << 32 | index));
        self.by_top.sort_unstable();
        for index in self.by_top.iter().map(|&key| key as u32 as usize) {
            self.depths.push(Depth::of(view, &sprites[index].checked_box(view, index)?));
            self.areas.push(Area::of(sprites[index].screen));
        }
        Ok(())
    }
}
