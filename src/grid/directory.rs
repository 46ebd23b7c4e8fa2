//! Where a grid keeps its chunks.

use super::Chunk;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The most chunks that get a table entry each, whether they exist or not.
const DENSE: usize = 4096;

/// Chunks by number. Only chunks that hold something exist, and copies of a grid share them.
#[derive(Clone, Debug)]
pub(super) struct Directory {
    /// One of the two is always empty. This one is as long as its last chunk needs.
    dense: Vec<Option<Arc<Chunk>>>,
    sparse: BTreeMap<usize, Arc<Chunk>>,
    pub is_sparse: bool,
}

impl Directory {
    pub fn new(chunks: usize) -> Self {
        Self { dense: Vec::new(), sparse: BTreeMap::new(), is_sparse: chunks > DENSE }
    }

    #[inline(always)]
    pub fn get(&self, number: usize) -> Option<&Chunk> {
        match self.dense.get(number) {
            Some(chunk) => chunk.as_deref(),
            None => self.search(number),
        }
    }

    #[cold]
    #[inline(never)]
    fn search(&self, number: usize) -> Option<&Chunk> {
        self.sparse.get(&number).map(|chunk| &**chunk)
    }

    /// Changes a chunk, copying it first if it is shared, and drops it if it ends up empty.
    pub fn edit(&mut self, number: usize, change: impl FnOnce(&mut Chunk)) {
        let apply = |chunk: Option<Arc<Chunk>>| {
            let mut chunk = chunk.unwrap_or_default();
            change(Arc::make_mut(&mut chunk));
            (!chunk.is_empty()).then_some(chunk)
        };
        if self.is_sparse {
            let chunk = apply(self.sparse.remove(&number));
            self.sparse.extend(chunk.map(|chunk| (number, chunk)));
        } else {
            crate::memory::reach(&mut self.dense, number);
            self.dense[number] = apply(self.dense[number].take());
        }
    }

    /// What editing a chunk copies. `is_shared` says that the whole directory is, and so every chunk in it.
    pub fn bytes_to_unshare(&self, number: usize, is_shared: bool) -> usize {
        let chunk = self.dense.get(number).map_or_else(|| self.sparse.get(&number), Option::as_ref);
        let copied = chunk.filter(|&chunk| is_shared || Arc::strong_count(chunk) > 1);
        copied.map_or(0, |chunk| Chunk::memory_for(1, chunk.runs().map_or(0, |runs| runs.shapes.len())))
    }

    /// The most that a copy of it takes, without the chunks.
    pub fn bytes(&self) -> usize {
        (self.dense.len() + self.sparse.len()) * 48
    }

    /// Whether walking the chunks that exist beats looking up `count` numbers.
    pub fn is_shorter_than(&self, count: usize) -> bool {
        self.is_sparse && self.sparse.len() < count
    }

    /// The chunks that exist, by rising number.
    pub fn iter(&self) -> impl Iterator<Item = (usize, &Chunk)> {
        let dense =
            self.dense.iter().enumerate().filter_map(|(number, chunk)| Some((number, chunk.as_deref()?)));
        dense.chain(self.sparse.iter().map(|(&number, chunk)| (number, &**chunk)))
    }
}
