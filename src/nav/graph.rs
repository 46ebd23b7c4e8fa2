//! What is known of one lattice for one sort of body. Nodes are added as searches meet them and are never taken
//! out, so their numbers hold; an edit only makes some of them forget their edges.
//!
//! An [`Edge`] has an end, a cost and a kind. Nearly all lead to a neighbour on the lattice, and are kept as one bit.
//! The special ones (hops, links, and walks to and from nodes between the lattice's points) are kept whole.

use super::lattice::{COMPASS, CellRect, Cost, Lattice, Point, SPECIAL, Site, WAYS, Way, Ways, stepped};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EdgeKind {
    /// One leg along the ground, and perhaps a drop.
    Walk,
    /// Two legs, which meet at this point.
    Bend(Point),
    Ladder,
    Hop,
    Link,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub end: u32,
    pub cost: Cost,
    pub kind: EdgeKind,
}

/// Whether all the floors of a cell have been listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Floors {
    Unknown,
    Listed,
    /// They have, but a ladder there can hold a body at any height.
    WithLadder,
}

/// A place at which a path may turn: a cell and a floor.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    pub site: Site,
    /// How far it is past the point of its cell. Only the end of a special edge is past it at all.
    pub offset: [u16; 2],
    /// Another node of the same cell.
    next: u32,
    /// Its entry among the jump points.
    jump_point: u32,
    /// Its entry among the heights, if an edge has ever changed height.
    heights: u32,
    /// Its entry among the lists of special edges, if it has ever had any.
    special: u32,
    pub edges: Ways,
    /// The edges that end as high as they start, on ground of the same weight.
    pub level: u8,
    pub known: Known,
    /// What its ground costs, once any of its edges are known.
    pub weight: u16,
    /// Whether it is on its cell's list of floors.
    pub is_listed: bool,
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
///
/// The fields keep this order so that an offer of a cost, which reads all but the rays, touches one cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
pub(super) struct JumpPoint {
    /// Which search the cost, the parent and the ways are of.
    pub search: u64,
    pub cost: Cost,
    pub parent: u32,
    pub site: Site,
    pub node: u32,
    /// A copy of the node's, which saves a search from reading that.
    pub weight: u16,
    /// The ways on that have been asked for, and those of them that are still to be taken.
    pub wanted: Ways,
    pub waiting: Ways,
    pub rays: [Ray; WAYS],
}

#[derive(Debug)]
pub(super) struct Graph {
    pub lattice: Lattice,
    pub step_costs: [Cost; WAYS],
    pub nodes: Vec<Node>,
    pub jump_points: Vec<JumpPoint>,
    pub regions: Regions,
    /// How far from its node any hop has looked, in pixels.
    pub longest_hop: i32,
    /// Whether any node is so near the edge of space that the body's attached sensors may matter.
    pub nears_edge: bool,
    /// By the cell of a link's exit, the cells of its entrances, whose edges depend on there being room at the exit.
    pub entrances: HashMap<[i32; 2], Vec<[i32; 2]>>,
    /// Lists of special edges, and the room that they all take.
    special: Vec<Vec<Edge>>,
    special_room: usize,
    /// By way, the z at which each edge of a node ends.
    heights: Vec<[i32; WAYS]>,
    /// By tile, its page of `columns`.
    pages: Vec<u32>,
    /// By cell, its first node. Page 0 stays empty.
    columns: Vec<u32>,
    /// By cell, as `columns` is.
    listed: Vec<Floors>,
    /// The nodes that are not the first of their cell, by site and offset.
    upstairs: HashMap<(Site, [u16; 2]), u32>,
    /// The tiles whose rays are out of date.
    stale_tiles: Vec<[i32; 2]>,
}

/// Adds an entry to a table, and returns its number.
fn append<T>(table: &mut Vec<T>, entry: T) -> Result<u32> {
    table.try_reserve(1)?;
    table.push(entry);
    Ok(table.len() as u32 - 1)
}

pub(super) fn bytes_of<T>(table: &Vec<T>) -> usize {
    table.capacity() * size_of::<T>()
}

/// A hash table keeps an eighth of its buckets free, and a byte beside each.
fn bytes_of_map<K, V>(map: &HashMap<K, V>) -> usize {
    map.capacity() * (size_of::<(K, V)>() + 1) * 8 / 7
}

fn tiles_along(cells: i32) -> usize {
    (cells as usize).div_ceil(TILE as usize)
}

impl Graph {
    pub fn new(lattice: Lattice) -> Self {
        Self {
            lattice,
            step_costs: lattice.step_costs(),
            nodes: vec![Node::default()],
            jump_points: vec![JumpPoint::default()],
            regions: Regions::default(),
            longest_hop: 0,
            nears_edge: false,
            entrances: HashMap::new(),
            special: vec![Vec::new()],
            special_room: 0,
            heights: vec![[0; WAYS]],
            pages: vec![0; tiles_along(lattice.count[0]) * tiles_along(lattice.count[1])],
            columns: vec![NONE; TILE_AREA],
            listed: vec![Floors::Unknown; TILE_AREA],
            upstairs: HashMap::new(),
            stale_tiles: Vec::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        bytes_of(&self.nodes)
            + bytes_of(&self.jump_points)
            + bytes_of(&self.heights)
            + bytes_of(&self.pages)
            + bytes_of(&self.columns)
            + bytes_of(&self.listed)
            + bytes_of(&self.stale_tiles)
            + bytes_of_map(&self.upstairs)
            + bytes_of(&self.special)
            + bytes_of_map(&self.entrances)
            + self.entrances.values().map(bytes_of).sum::<usize>()
            + self.special_room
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
        self.node_past(site, [0, 0])
    }

    /// The node at any point, unless that is outside the lattice's cells.
    pub fn node_at(&mut self, point: Point) -> Result<Option<u32>> {
        let (site, offset) = (self.lattice.site(point), self.lattice.offset(point).map(|v| v as u16));
        self.lattice.has(site).then(|| self.node_past(site, offset)).transpose()
    }

    #[inline]
    pub fn point(&self, node: u32) -> Point {
        let Node { site, offset, .. } = self.nodes[node as usize];
        let [x, y, z] = self.lattice.point(site);
        [x + i32::from(offset[0]), y + i32::from(offset[1]), z]
    }

    #[inline(always)]
    fn node_past(&mut self, site: Site, offset: [u16; 2]) -> Result<u32> {
        debug_assert!(self.lattice.has(site), "{site:?} is off the lattice");
        let first = self.columns[self.column_of([site[0], site[1]])];
        let node = &self.nodes[first as usize];
        if first != NONE && node.site[2] == site[2] && node.offset == offset {
            return Ok(first);
        }
        self.other_node(site, offset, first)
    }

    /// Finds or adds a node that is not yet the first of its cell. `first` is the one that is, if any.
    #[inline(never)]
    fn other_node(&mut self, site: Site, offset: [u16; 2], first: u32) -> Result<u32> {
        let new = Node { site, offset, next: self.nodes[first as usize].next, ..Node::default() };
        if first == NONE {
            let column = self.own_column([site[0], site[1]])?;
            self.columns[column] = append(&mut self.nodes, new)?;
            return Ok(self.columns[column]);
        }
        // Most cells have at most two floors, so the newest of the others is worth a look before the table.
        let second = &self.nodes[new.next as usize];
        if new.next != NONE && (second.site, second.offset) == (site, offset) {
            return Ok(new.next);
        }
        if let Some(&node) = self.upstairs.get(&(site, offset)) {
            return Ok(node);
        }
        self.upstairs.try_reserve(1)?;
        let node = append(&mut self.nodes, new)?;
        self.nodes[first as usize].next = node;
        self.upstairs.insert((site, offset), node);
        Ok(node)
    }

    /// A tile gets its page when it is first written to, so a huge grid costs only as much as is searched.
    fn own_column(&mut self, cell: [i32; 2]) -> Result<usize> {
        let (tile, length) = (self.tile_of(cell), self.columns.len());
        if self.pages[tile] == 0 {
            self.columns.try_reserve(TILE_AREA)?;
            self.listed.try_reserve(TILE_AREA)?;
            self.columns.resize(length + TILE_AREA, NONE);
            self.listed.resize(length + TILE_AREA, Floors::Unknown);
            self.pages[tile] = (length / TILE_AREA) as u32;
        }
        Ok(self.column_of(cell))
    }

    /// The jump point at a site on the lattice.
    pub fn jump_point(&mut self, site: Site) -> Result<u32> {
        let node = self.node(site)?;
        self.jump_point_of(node)
    }

    /// The jump point at a node whose edges are known.
    pub fn jump_point_of(&mut self, node: u32) -> Result<u32> {
        let Node { site, mut jump_point, weight, known, .. } = self.nodes[node as usize];
        debug_assert!(known == Known::All, "the weight of {site:?} is not known");
        if jump_point == NONE {
            jump_point = append(&mut self.jump_points, JumpPoint { site, node, ..JumpPoint::default() })?;
            self.nodes[node as usize].jump_point = jump_point;
        }
        // An edit that changes the weight also forgets every ray that ends here, so no search reads an old one.
        self.jump_points[jump_point as usize].weight = weight;
        Ok(jump_point)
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

    /// Records an edge that ends at the height `z`, on ground of this weight.
    pub fn add_edge(&mut self, node: u32, way: Way, z: i32, weight: u16) -> Result<()> {
        let node = &mut self.nodes[node as usize];
        debug_assert!(node.known != Known::All, "a node's edges are tried once");
        debug_assert!(way < COMPASS || z != node.site[2], "a ladder's edge changes height");
        if z == node.site[2] && weight == node.weight {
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

    pub fn special_edges(&self, node: u32) -> &[Edge] {
        &self.special[self.nodes[node as usize].special as usize]
    }

    pub fn set_special_edges(&mut self, node: u32, edges: Vec<Edge>) -> Result<()> {
        if !edges.is_empty() {
            let node = &mut self.nodes[node as usize];
            if node.special == NONE {
                node.special = append(&mut self.special, Vec::new())?;
            }
            self.special_room += bytes_of(&edges);
            self.special[node.special as usize] = edges;
            node.edges |= 1 << SPECIAL;
        }
        Ok(())
    }

    pub fn listed(&self, cell: [i32; 2]) -> Floors {
        self.listed[self.column_of(cell)]
    }

    pub fn set_listed(&mut self, cell: [i32; 2], floors: Floors) -> Result<()> {
        let column = self.own_column(cell)?;
        self.listed[column] = floors;
        Ok(())
    }

    /// Forgets the edges of every floor of these cells. [`Self::forget_stale_rays`] must follow.
    pub fn forget(&mut self, cells: CellRect) {
        self.forget_nodes(cells);
        if !self.entrances.is_empty() {
            for entrance in
                cells.iter().filter_map(|cell| self.entrances.remove(&cell)).flatten().collect::<Vec<_>>()
            {
                self.forget_nodes(CellRect { first: entrance, last: entrance });
            }
        }
    }

    fn forget_nodes(&mut self, cells: CellRect) {
        let mut forgot = false;
        self.regions.pockets.retain(|pocket| !pocket.depends_on.overlaps(&cells));
        for cell in cells.iter() {
            let column = self.column_of(cell);
            let mut number = self.columns[column];
            self.listed[column] = Floors::Unknown;
            while number != NONE {
                let node = &mut self.nodes[number as usize];
                if node.known != Known::Nothing {
                    self.regions.reopen(number);
                    forgot = true;
                }
                self.special_room -= bytes_of(&std::mem::take(&mut self.special[node.special as usize]));
                node.is_listed = false;
                (node.edges, node.level, node.known, number) = (0, 0, Known::Nothing, node.next);
            }
        }
        if forgot {
            // A ray ends up to a cell outside its tile, and looks at the neighbours of that cell.
            let CellRect { first, last } = self.lattice.clipped(cells.grown(2));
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
