//! Disjoint sets of cells (union-find), with path halving.

/// An entry is the index of its parent or, for a root, minus the number of cells in its set.
#[derive(Default)]
pub(crate) struct UnionFind(Vec<i32>);

impl UnionFind {
    /// This many sets of one cell each.
    pub(crate) fn singletons(count: usize) -> Self {
        Self(vec![-1; count])
    }

    /// Adds a set of this many cells, and returns its index.
    pub(super) fn add(&mut self, cells: usize) -> usize {
        self.0.push(-(cells as i32));
        self.0.len() - 1
    }

    pub(super) fn roots(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.iter().enumerate().filter(|&(_, &entry)| entry < 0).map(|(set, _)| set)
    }

    /// The number of cells in the set that has this root.
    pub(super) fn size(&self, root: usize) -> u32 {
        self.0[root].unsigned_abs()
    }

    pub(super) fn root(&mut self, mut set: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.0[set]) {
            let Ok(grandparent) = usize::try_from(self.0[parent]) else { return parent };
            self.0[set] = grandparent as i32;
            set = grandparent;
        }
        set
    }

    /// Returns whether the two were apart. The earlier root stays the root, which keeps roots in order.
    pub(crate) fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            let (earlier, later) = (a.min(b), a.max(b));
            self.0[earlier] += self.0[later];
            self.0[later] = earlier as i32;
        }
        a != b
    }
}
