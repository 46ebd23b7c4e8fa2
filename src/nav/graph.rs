//! What is known of one lattice for one sort of body. Nodes are added as searches meet them and are never taken
//! out, so their numbers hold; an edit only makes some of them forget their edges.

use super::lattice::{COMPASS, CellRect, Cost, Lattice, Site, WAYS, Way, Ways, stepped};
use super::regions::Regions;
use crate::error::Result;
use std::collections::HashMap;

/// The side of a tile, in cells. Nodes are filed by tile, and no ray runs on past the edge of one.
pub(super) const TILE: i32 = 32;
const TILE_AREA: usize = (TILE * TILE) as usize;

/// No node, jump point or list of heights: entry 0 of each table is unused.
pub(super) const NONE: u32 = 0;

/// How many of a node's edges have been tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Known {
    #[default]
    Nothing,
    /// Those along x and y.
    Sides,
    All,
}

/// A cell and a floor.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    pub site: Site,
    /// Another floor of the same cell.
    next: u32,
    /// Its entry among the jump points.
    jump_point: u32,
    /// Its entry among the heights, if an edge has ever changed height.
    heights: u32,
    pub edges: Ways,
    /// The edges that end as high as they start.
    pub level: u8,
    pub known: Known,
}

/// A run of edges along one way, which a search takes at once.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ray {
    /// The jump point that it ends at, or [`NONE`] if no cheapest path goes on from there.
    pub end: u32,
    /// In steps, and 0 until it is known.
    pub length: u16,
    /// The ways on from its end that a cheapest path may take.
    pub onward: Ways,
}

/// A node at which a ray ends or a path starts, with what the latest search to reach it found.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct JumpPoint {
    pub site: Site,
    pub node: u32,
    /// Which search the rest is of.
    pub search: u64,
    pub cost: Cost,
    pub parent: u32,
    /// The ways on that have been asked for, and those of them that are still to be taken.
    pub wanted: Ways,
    pub waiting: Ways,
    pub rays: [Ray; WAYS],
}

#[derive(Debug)]
pub(super) struct Graph {
    pub lattice: Lattice,
    pub nodes: Vec<Node>,
    pub jump_points: Vec<JumpPoint>,
    pub regions: Regions,
    /// By way, the z at which each edge of a node ends.
    heights: Vec<[i32; WAYS]>,
    /// By tile, its page of `columns`.
    pages: Vec<u32>,
    /// By cell, its first node. Page 0 stays empty.
    columns: Vec<u32>,
    /// The nodes that are not the first of their cell.
    upstairs: HashMap<Site, u32>,
    /// The tiles whose rays are out of date.
    stale_tiles: Vec<[i32; 2]>,
}

/// Adds an entry to a table, and returns its number.
fn append<T>(table: &mut Vec<T>, entry: T) -> Result<u32> {
    table.try_reserve(1)?;
    table.push(entry);
    Ok(table.len() as u32 - 1)
}

fn tiles_along(cells: i32) -> usize {
    (cells as usize).div_ceil(TILE as usize)
}

impl Graph {
    pub fn new(lattice: Lattice) -> Self {
        Self {
            lattice,
            nodes: vec![Node::default()],
            jump_points: vec![JumpPoint::default()],
            regions: Regions::default(),
            heights: vec![[0; WAYS]],
            pages: vec![0; tiles_along(lattice.count[0]) * tiles_along(lattice.count[1])],
            columns: vec![NONE; TILE_AREA],
            upstairs: HashMap::new(),
            stale_tiles: Vec::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.nodes)
            + size_of_val(&*self.jump_points)
            + size_of_val(&*self.heights)
            + size_of_val(&*self.pages)
            + size_of_val(&*self.columns)
            + self.upstairs.capacity() * size_of::<(Site, u32)>()
            + self.regions.bytes()
    }

    /// How many cells it has room for.
    pub fn area(&self) -> u64 {
        self.columns.len() as u64
    }

    #[inline]
    fn tile_of(&self, [x, y]: [i32; 2]) -> usize {
        y as usize / TILE as usize * tiles_along(self.lattice.count[0]) + x as usize / TILE as usize
    }

    #[inline]
    fn column_of(&self, cell: [i32; 2]) -> usize {
        let [x, y] = cell.map(|v| v as usize % TILE as usize);
        self.pages[self.tile_of(cell)] as usize * TILE_AREA + y * TILE as usize + x
    }

    /// The nodes that a cell of the lattice has so far, in no order.
    pub fn floors(&self, cell: [i32; 2]) -> impl Iterator<Item = u32> {
        let first = self.columns[self.column_of(cell)];
        std::iter::successors(Some(first), |&node| Some(self.nodes[node as usize].next))
            .take_while(|&node| node != NONE)
    }

    /// The node at a site on the lattice.
    #[inline(always)]
    pub fn node(&mut self, site: Site) -> Result<u32> {
        debug_assert!(self.lattice.has(site), "{site:?} is off the lattice");
        let first = self.columns[self.column_of([site[0], site[1]])];
        if first != NONE && self.nodes[first as usize].site[2] == site[2] {
            return Ok(first);
        }
        self.other_node(site, first)
    }

    /// Finds or adds a node that is not yet the first of its cell. `first` is the one that is, if any.
    #[inline(never)]
    fn other_node(&mut self, site: Site, first: u32) -> Result<u32> {
        let (cell, next) = ([site[0], site[1]], self.nodes[first as usize].next);
        if first != NONE {
            if let Some(&node) = self.upstairs.get(&site) {
                return Ok(node);
            }
            self.upstairs.try_reserve(1)?;
            let node = append(&mut self.nodes, Node { site, next, ..Node::default() })?;
            self.nodes[first as usize].next = node;
            self.upstairs.insert(site, node);
            return Ok(node);
        }
        let (tile, length) = (self.tile_of(cell), self.columns.len());
        // A tile gets its page with its first node, so a huge grid costs only as much as is searched.
        if self.pages[tile] == 0 {
            self.columns.try_reserve(TILE_AREA)?;
            self.columns.resize(length + TILE_AREA, NONE);
            self.pages[tile] = (length / TILE_AREA) as u32;
        }
        let (node, column) =
            (append(&mut self.nodes, Node { site, ..Node::default() })?, self.column_of(cell));
        self.columns[column] = node;
        Ok(node)
    }

    /// The jump point at a site on the lattice.
    pub fn jump_point(&mut self, site: Site) -> Result<u32> {
        let node = self.node(site)?;
        if self.nodes[node as usize].jump_point == NONE {
            self.nodes[node as usize].jump_point =
                append(&mut self.jump_points, JumpPoint { site, node, ..JumpPoint::default() })?;
        }
        Ok(self.nodes[node as usize].jump_point)
    }

    /// Where an edge that has been tried ends, if there is one.
    #[inline]
    pub fn edge(&self, node: &Node, way: Way) -> Option<Site> {
        let mut end = stepped(node.site, way, 1);
        if u32::from(node.level) >> way & 1 == 0 {
            end[2] = self.heights[node.heights as usize][way];
        }
        (node.edges >> way & 1 == 1).then_some(end)
    }

    /// Records an edge that ends at the height `z`.
    pub fn add_edge(&mut self, node: u32, way: Way, z: i32) -> Result<()> {
        let node = &mut self.nodes[node as usize];
        debug_assert!(node.known != Known::All, "a node's edges are tried once");
        debug_assert!(way < COMPASS || z != node.site[2], "a ladder's edge changes height");
        if z == node.site[2] {
            node.level |= 1 << way;
        } else {
            if node.heights == NONE {
                node.heights = append(&mut self.heights, [0; WAYS])?;
            }
            self.heights[node.heights as usize][way] = z;
        }
        node.edges |= 1 << way;
        Ok(())
    }

    /// Forgets the edges of every floor of these cells. [`Self::forget_stale_rays`] must follow.
    pub fn forget(&mut self, cells: CellRect) {
        let mut forgot = false;
        for cell in cells.iter() {
            let mut number = self.columns[self.column_of(cell)];
            while number != NONE {
                let node = &mut self.nodes[number as usize];
                if node.known != Known::Nothing {
                    self.regions.reopen(number);
                    forgot = true;
                }
                (node.edges, node.level, node.known, number) = (0, 0, Known::Nothing, node.next);
            }
        }
        if forgot {
            // A ray ends up to a cell outside its tile, and looks at the neighbours of that cell.
            let near = CellRect { first: cells.first.map(|v| v - 2), last: cells.last.map(|v| v + 2) };
            let CellRect { first, last } = self.lattice.clipped(near);
            self.stale_tiles
                .extend(CellRect { first: first.map(|v| v / TILE), last: last.map(|v| v / TILE) }.iter());
        }
    }

    /// Forgets the rays that may have run through the cells that were forgotten, a whole tile at a time.
    pub fn forget_stale_rays(&mut self) {
        self.stale_tiles.sort_unstable();
        self.stale_tiles.dedup();
        while let Some(tile) = self.stale_tiles.pop() {
            let start = self.column_of(tile.map(|v| v * TILE));
            for mut number in self.columns[start..][..TILE_AREA].iter().copied() {
                while number != NONE {
                    let node = &self.nodes[number as usize];
                    self.jump_points[node.jump_point as usize].rays = Default::default();
                    number = node.next;
                }
            }
        }
    }
}
