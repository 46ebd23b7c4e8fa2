//! Sets of nodes that no edge leaves. A goal outside one cannot be reached from inside it, and needs no search.

/// How many regions a graph keeps.
const KEPT: usize = 8;

#[derive(Debug, Default)]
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
}

impl Regions {
    pub fn bytes(&self) -> usize {
        self.kept.iter().map(|region| region.members.capacity() * 8 + region.frontier.capacity() * 4).sum()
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

    pub fn keep(&mut self, region: Region) {
        debug_assert!(region.frontier.is_empty(), "only a closed region proves anything");
        self.kept.truncate(KEPT - 1);
        self.kept.insert(0, region);
    }
}
