//! A world's numbered shapes.

use super::box_index::BoxIndex;
use super::{Role, Shape, bits};
use crate::error::{Result, fail};
use crate::geom::{Aabb, Dir, View, each, limits};
use crate::memory::require_memory;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

/// A checked shape, with the z of its boxes as the view dictates.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stencil {
    pub boxes: Vec<Aabb>,
    index: BoxIndex,
    /// By axis, the longest cell that every box goes through from end to end, or 0.
    through: [i32; 3],
    pub role: Role,
    pub tag: u32,
}

impl Stencil {
    /// The most memory that a shape of so many boxes asks for. Its index has a page for each 64 of them.
    pub fn memory_for(boxes: usize) -> usize {
        (boxes.min(limits::SHAPE_BOXES) / 64 + 1) * (8 << 10)
    }

    pub fn new(view: View, shape: &Shape) -> Result<Self> {
        if shape.boxes.len() > limits::SHAPE_BOXES {
            fail!(Limit, "boxes: a shape has at most {}, not {}", limits::SHAPE_BOXES, shape.boxes.len());
        }
        if view == View::Side && matches!(shape.role, Role::OneWay(Dir::PosZ | Dir::NegZ)) {
            fail!(InvalidArgument, "role: a one-way in a side world cannot face along z");
        }
        let cell = Aabb { lo: [0; 3], hi: [limits::SPACE; 3] };
        let mut boxes = Vec::with_capacity(shape.boxes.len());
        for (index, given) in shape.boxes.iter().enumerate() {
            let mut part = Aabb::of(*given);
            // A layered cell starts one pixel under its level: that pixel is the floor, the rest the wall.
            (part.lo[2], part.hi[2]) = match view {
                View::Side => (0, 1),
                View::Layered if shape.role == Role::OneWay(Dir::PosZ) => (0, 1),
                View::Layered => (1, limits::SPACE),
                View::TopDown => (part.lo[2], part.hi[2]),
            };
            if part.is_empty() {
                fail!(InvalidArgument, "boxes[{index}]: the size {} is empty", given.size);
            }
            boxes.extend(Some(part.clipped(&cell)).filter(|part| !part.is_empty()));
        }
        let (role, tag) = if boxes.is_empty() { (Role::Solid, 0) } else { (shape.role, shape.tag) };
        let through = each(|a| match role {
            Role::OneWay(face) if face.index() == a => 0,
            _ => boxes.iter().map(|part| if part.lo[a] == 0 { part.hi[a] } else { 0 }).min().unwrap_or(0),
        });
        Ok(Self { index: BoxIndex::new(&boxes), boxes, through, role, tag })
    }

    /// The boxes that overlap `region`, which reaches into the cell.
    #[inline(always)]
    pub fn overlapping<'a>(&'a self, region: &'a Aabb) -> impl Iterator<Item = &'a Aabb> {
        (0..self.pages()).flat_map(|page| {
            let (boxes, found) = self.overlapping_on_page(page, region);
            bits(found).map(|number| &boxes[number])
        })
    }

    /// Boxes come in pages of 64.
    #[inline(always)]
    pub fn pages(&self) -> usize {
        self.boxes.len().div_ceil(64)
    }

    /// The boxes from one page on, and the bits of those on it that overlap `region`.
    #[inline(always)]
    pub fn overlapping_on_page(&self, page: usize, region: &Aabb) -> (&[Aabb], u64) {
        let boxes = &self.boxes[page * 64..];
        (boxes, self.index.find(page, boxes, region))
    }

    /// Whether its boxes join up with those of an equal neighbour along an axis, in cells this long.
    #[inline(always)]
    pub(super) fn joins(&self, axis: usize, cell_size: i32) -> bool {
        self.through[axis] >= cell_size
    }

    pub fn to_shape(&self) -> Shape {
        Shape::new(self.boxes.iter().map(|part| part.to_box()).collect::<Vec<_>>(), self.role, self.tag)
    }
}

/// Equal shapes share a number, so that loading a map again and again never fills the palette.
#[derive(Clone, Debug, Default)]
pub(crate) struct Palette {
    stencils: Vec<Arc<Stencil>>,
    numbers: HashMap<Arc<Stencil>, u16>,
    /// Numbers below the last that have no shape, and hold the empty one meanwhile. The least is used first.
    free: BTreeSet<u16>,
    /// Those that only loading has asked for, which go with the last map that has them.
    only_for_maps: BTreeSet<u16>,
    pub has_sensors: bool,
    pub has_ladders: bool,
    pub has_one_ways: bool,
}

impl Palette {
    pub fn new(view: View) -> Self {
        let mut palette = Self::default();
        for shape in [Shape::new([], Role::Solid, 0), Shape::full(Role::Solid, 0)] {
            palette.push(Arc::new(Stencil::new(view, &shape).expect("the built-in shapes are valid")));
        }
        palette
    }

    pub fn len(&self) -> usize {
        self.stencils.len()
    }

    /// How many numbers have a shape.
    pub fn count(&self) -> usize {
        self.numbers.len()
    }

    #[inline]
    pub fn has(&self, number: u16) -> bool {
        usize::from(number) < self.len() && !self.free.contains(&number)
    }

    pub fn free_numbers(&self) -> impl ExactSizeIterator<Item = u16> {
        self.free.iter().copied()
    }

    pub fn is_only_for_maps(&self, number: u16) -> bool {
        self.only_for_maps.contains(&number)
    }

    pub fn set_only_for_maps(self: &mut Arc<Self>, number: u16, is_so: bool) {
        if is_so {
            Arc::make_mut(self).only_for_maps.insert(number);
        } else if self.is_only_for_maps(number) {
            Arc::make_mut(self).only_for_maps.remove(&number);
        }
    }

    #[inline]
    pub fn get(&self, number: u16) -> &Stencil {
        &self.stencils[usize::from(number)]
    }

    pub fn find(&self, stencil: &Stencil) -> Option<u16> {
        self.numbers.get(stencil).copied()
    }

    /// Whether each number that both palettes have is the same shape in both.
    pub fn agrees_with(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
            || self.stencils.iter().zip(&other.stencils).all(|(one, other)| one == other)
    }

    /// The shape's number, which is then the game's for good. The palette is copied only if it is shared and the shape is new.
    pub fn intern(self: &mut Arc<Self>, stencil: Stencil) -> Result<u16> {
        if let Some(number) = self.find(&stencil) {
            self.set_only_for_maps(number, false);
            return Ok(number);
        }
        if self.numbers.len() == limits::SHAPES {
            fail!(Limit, "a world has at most {} shapes", limits::SHAPES);
        }
        // A shared palette is copied, and a full one grows.
        let is_full = self.len() == self.stencils.capacity() || self.numbers.len() == self.numbers.capacity();
        if is_full || Arc::strong_count(self) > 1 {
            require_memory(self.memory_to_grow())?;
        }
        Ok(Arc::make_mut(self).push(Arc::new(stencil)))
    }

    /// The most memory that its lists ask for when they grow, or are copied. The shapes themselves are shared.
    pub fn memory_to_grow(&self) -> usize {
        self.len() * 128
    }

    /// Frees shapes that no cell holds.
    pub fn remove(&mut self, numbers: impl IntoIterator<Item = u16>) {
        for number in numbers {
            debug_assert!(number > Shape::FULL && self.has(number));
            let empty = self.stencils[usize::from(Shape::EMPTY)].clone();
            self.numbers.remove(&std::mem::replace(&mut self.stencils[usize::from(number)], empty));
            self.only_for_maps.remove(&number);
            self.free.insert(number);
        }
        while self.free.remove(&((self.len() - 1) as u16)) {
            self.stencils.pop();
        }
        // A restored world works these out from the shapes that it has, and must be the same as this one.
        (self.has_sensors, self.has_ladders, self.has_one_ways) = (false, false, false);
        for number in 0..self.len() {
            self.note_role(self.stencils[number].role);
        }
    }

    /// The same shapes in the same order, numbered so as to skip `free`, which is sorted.
    pub fn with_gaps(&self, free: &[u16]) -> Self {
        let mut palette = Self::default();
        for stencil in &self.stencils {
            while free.binary_search(&(palette.len() as u16)).is_ok() {
                palette.stencils.push(self.stencils[usize::from(Shape::EMPTY)].clone());
            }
            palette.push(stencil.clone());
        }
        palette.free.extend(free);
        palette
    }

    fn push(&mut self, stencil: Arc<Stencil>) -> u16 {
        self.note_role(stencil.role);
        let number = self.free.pop_first().unwrap_or(self.len() as u16);
        self.numbers.insert(stencil.clone(), number);
        match self.stencils.get_mut(usize::from(number)) {
            Some(place) => *place = stencil,
            None => self.stencils.push(stencil),
        }
        number
    }

    fn note_role(&mut self, role: Role) {
        self.has_sensors |= role.senses();
        self.has_ladders |= role == Role::Ladder;
        self.has_one_ways |= matches!(role, Role::OneWay(_));
    }
}
