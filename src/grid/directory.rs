//! Where a grid keeps its chunks.

use super::Chunk;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The most chunks that get a table entry each, whether they exist or not.
const DENSE: usize = 4096;

/// Chunks by number. Only chunks that hold something exist, and copies of a grid share them.
#[derive(Clone, Debug)]
pub(super) enum Directory {
    /// It is as long as its last chunk needs.
    Dense(Vec<Option<Arc<Chunk>>>),
    Sparse(BTreeMap<usize, Arc<Chunk>>),
}

impl Directory {
    pub fn new(chunks: usize) -> Self {
        if chunks <= DENSE { Self::Dense(Vec::new()) } else { Self::Sparse(BTreeMap::new()) }
    }

    #[inline(always)]
    pub fn get(&self, number: usize) -> Option<&Chunk> {
        match self {
            Self::Dense(chunks) => chunks.get(number)?.as_deref(),
            Self::Sparse(chunks) => Self::search(chunks, number),
        }
    }

    #[inline(never)]
    fn search(chunks: &BTreeMap<usize, Arc<Chunk>>, number: usize) -> Option<&Chunk> {
        chunks.get(&number).map(|chunk| &**chunk)
    }

    /// Changes a chunk, copying it first if it is shared, and drops it if it ends up empty.
    pub fn edit(&mut self, number: usize, change: impl FnOnce(&mut Chunk)) {
        let apply = |chunk: Option<Arc<Chunk>>| {
            let mut chunk = chunk.unwrap_or_default();
            change(Arc::make_mut(&mut chunk));
            (!chunk.is_empty()).then_some(chunk)
        };
        match self {
            Self::Dense(chunks) => {
                crate::memory::reach(chunks, number);
                chunks[number] = apply(chunks[number].take());
            }
            Self::Sparse(chunks) => {
                let chunk = apply(chunks.remove(&number));
                chunks.extend(chunk.map(|chunk| (number, chunk)));
            }
        }
    }

    #[inline]
    pub fn is_sparse(&self) -> bool {
        matches!(self, Self::Sparse(_))
    }

    /// Whether walking the chunks that exist beats looking up `count` numbers.
    #[inline]
    pub fn is_shorter_than(&self, count: usize) -> bool {
        matches!(self, Self::Sparse(chunks) if chunks.len() < count)
    }

    /// The chunks that exist, by rising number.
    pub fn iter(&self) -> impl Iterator<Item = (usize, &Chunk)> {
        let (dense, sparse) = match self {
            Self::Dense(chunks) => (&chunks[..], None),
            Self::Sparse(chunks) => (&[][..], Some(chunks)),
        };
        let dense = dense.iter().enumerate().filter_map(|(number, chunk)| Some((number, chunk.as_deref()?)));
        dense.chain(sparse.into_iter().flatten().map(|(&number, chunk)| (number, &**chunk)))
    }
}
