//! What searches that failed have proved. A region is a set of nodes that no edge leaves, and a pocket is one that no
//! edge enters. A goal outside the start's region, or in a pocket that lacks the start, needs no search.

use super::lattice::CellRect;

/// How many regions and how many pockets a graph keeps.
const KEPT: usize = 8;
const KEPT_POCKETS: usize = 16;

#[derive(Debug)]
pub(super) struct Pocket {
    /// Sorted.
    pub members: Vec<u32>,
    /// The least allowance with which a flood finds all of it.
    pub size: usize,
    /// An edit of any of these cells may open it.
    pub depends_on: CellRect,
}

impl Pocket {
    pub fn has(&self, node: u32) -> bool {
        self.members.binary_search(&node).is_ok()
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Region {
    /// A bit for each node.
    members: Vec<u64>,
    size: usize,
    /// The members whose edges may lead out: those that are new, and those that an edit has touched.
    pub frontier: Vec<u32>,
}

impl Region {
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn has(&self, node: u32) -> bool {
        self.members.get(node as usize / 64).is_some_and(|word| word >> (node % 64) & 1 == 1)
    }

    pub fn add(&mut self, node: u32) {
        if !self.has(node) {
            self.members.resize(self.members.len().max(node as usize / 64 + 1), 0);
            self.members[node as usize / 64] |= 1 << (node % 64);
            self.size += 1;
            self.frontier.push(node);
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Regions {
    /// The most recently used comes first.
    pub kept: Vec<Region>,
    /// The newest comes first.
    pub pockets: Vec<Pocket>,
}

impl Regions {
    pub fn bytes(&self) -> usize {
        let regions =
            self.kept.iter().map(|region| region.members.capacity() * 8 + region.frontier.capacity() * 4);
        regions.chain(self.pockets.iter().map(|pocket| pocket.members.capacity() * 4)).sum()
    }

    /// Notes that a node has forgotten its edges.
    pub fn reopen(&mut self, node: u32) {
        for region in self.kept.iter_mut().filter(|region| region.has(node)) {
            region.frontier.push(node);
            // A door that opens and shuts between searches would otherwise grow the list without end.
            if region.frontier.len() > 2 * region.size {
                region.frontier.sort_unstable();
                region.frontier.dedup();
            }
        }
    }

    pub fn keep_pocket(&mut self, pocket: Pocket) {
        self.pockets.truncate(KEPT_POCKETS - 1);
        self.pockets.insert(0, pocket);
    }

    pub fn keep(&mut self, region: Region) {
        debug_assert!(region.frontier.is_empty(), "only a closed region proves anything");
        self.kept.truncate(KEPT - 1);
        self.kept.insert(0, region);
    }
}
